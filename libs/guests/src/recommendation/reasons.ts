import phrases from './generated/phrases.js';

const MEANINGS = new Map<string, { aspect: string; side?: boolean }>();
for (const [aspect, sides] of Object.entries(phrases)) {
  for (const phrase of sides.for) MEANINGS.set(phrase, { aspect, side: true });
  for (const phrase of sides.against) MEANINGS.set(phrase, { aspect, side: false });
  for (const phrase of sides.neutral) MEANINGS.set(phrase, { aspect });
}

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
  const { aspect = about, side } = MEANINGS.get(about) ?? {};
  return { about: aspect, liked: praise || blame ? Boolean(praise) : side };
}
