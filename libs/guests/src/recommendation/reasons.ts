/** What a reason can be about, besides a food. They follow the reasons that Sippel reports in section 6. */
export const ASPECTS = ['combination', 'time', 'ease', 'health'] as const;
export type Aspect = (typeof ASPECTS)[number];

const PHRASES: [pattern: RegExp, aspect: Aspect, liked?: boolean][] = [
  [/^((takes |took )?too (long|slow|much time)|slow)$/, 'time', false],
  [/^(quick|fast)$/, 'time', true],
  [/^((prep|preparation|cooking) )?time$/, 'time'],
  [/^(too many ingredients|(too )?(hard|difficult|complicated|fussy))$/, 'ease', false],
  [/^((easy|simple)( preparation| to make)?|few ingredients)$/, 'ease', true],
  [/^(ease|effort|preparation)$/, 'ease'],
  [/^(unhealthy|not healthy|too (rich|heavy|greasy|fatty|many calories))$/, 'health', false],
  [/^(healthy|light)$/, 'health', true],
  [/^health$/, 'health'],
  [/^(bad|wrong|odd) combination$/, 'combination', false],
  [/^(good|great) combination$/, 'combination', true],
  [/^(the )?combination$/, 'combination'],
];

const FOR = /^(\+|(like|love)[ds]?\b( ingredient)?:?)/;
const AGAINST =
  /^(-|((dislike|hate)[ds]?|(don't|didn't) like|too (much|many)(?! (time|ingredients|calories)))\b( ingredient)?:?)/;

/**
 * Reads a reason in someone's own words: "too long", "liked gin", "-olives". `about` is an aspect, or else text that
 * should name a food. `liked` is absent when the words take no side.
 */
export function reasonIn(text: string): { about: string; liked?: boolean } {
  const words = text
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
  const [praise, blame] = [FOR.exec(words), AGAINST.exec(words)];
  const about = words.slice((praise ?? blame)?.[0].length ?? 0).trim();
  const [, aspect = about, side] = PHRASES.find(([pattern]) => pattern.test(about)) ?? [];
  return { about: aspect, liked: praise || blame ? Boolean(praise) : side };
}
