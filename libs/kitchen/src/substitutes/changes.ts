import { isKindOf, type Food } from '@montagu/foods';
import type { EncodedSentence } from './sentences.js';

/** A replacement has both foods, an addition only `to`, and an omission only `from`. */
export interface Change {
  from?: Food;
  to?: Food;
}

// The letters are those of review-phrases.yaml. Every repetition is bounded, so matching is linear.
const ONE = '[Ta]{0,2}w{0,2}F';
/** One food or two. A food that starts the next change is not part of it, and commas too often part two changes. */
const LIST = `${ONE}(?:&${ONE}(?![w,]{0,2}[(]?[IftRe]))?`;
const FROM = `(?<from>${LIST})(?!w)`;
const TO = `(?<to>${LIST})`;
/** The food that ends where the pattern goes on: a list only if a verb shows where it starts. */
const LEADING_TO = `(?:[USXA]i?(?<to>${ONE}(?:&${ONE})?)|(?<![it]T|[it]Tw)(?<one>F))`;
const ASIDE = '(?:[(][^()]{0,12}[)])?';

/** The first pattern to claim a food has it. */
const REPLACEMENTS = [
  // "kale instead of spinach"
  `${LEADING_TO}${ASIDE}[(,]?b?U?I${FROM}`,
  // "I had kale, so I used that instead of spinach"
  `c[aw]{0,2}(?<one>F),?[s&]c?Up(?:I|f)${FROM}`,
  // "Instead of spinach, I used kale"
  `(?:^|[,;(&chs])I(?<from>${LIST})${ASIDE},?c{0,2}[USA]i?(?:ww)?${TO}`,
  // "kale is a good substitute for spinach"
  `(?<one>F)c?w?b{1,2}aw{0,2}R${FROM}`,
  // "kale subbed in for spinach"
  `(?<![it]T)(?<one>F)(?:R|(?:pc|b)?Si?f)${FROM}`,
  // "replaced the spinach with kale", "subbed the spinach with kale", "swapped spinach out for kale"
  `[PSX]o?(?<from>${LIST})${ASIDE}o?t${TO}(?![wF]{0,2}[If])`,
  `P(?<from>${LIST})f${TO}`,
  `[SX](?<from>${LIST})of${TO}`,
  // "swapped in kale for spinach". Otherwise "the" marks the recipe's own ingredient, whatever the verb.
  `[SX]i${TO}${ASIDE}f${FROM}`,
  `[SX](?!T)${TO}${ASIDE}if${FROM}`,
  `[SXU]o?(?!T)${TO}${ASIDE}f(?=T)${FROM}`,
  `[SX]o?(?=T)(?<from>${LIST})${ASIDE}f(?!T)${TO}`,
  `[SX]o(?<from>${LIST})f${TO}`,
  // With no such hint, one substitutes the new for the old, but swaps the old for the new.
  `S(?!T)${TO}${ASIDE}f${FROM}`,
  `X(?!T)(?<from>${LIST})f${TO}`,
  // "didn't have spinach, so I used kale", "skipped the spinach and used kale instead"
  `[Ln](?<from>${ONE})${ASIDE}[,;]?(?:s,?|&|c|[,;])c{0,2}(?:[US]i?|Xi|[PSX]po?[tf]|St)${TO}(?!w?[If])`,
  `[LO](?<from>${ONE}),?[s&c]c{0,2}[AUS]i?${TO}e`,
].map((pattern) => new RegExp(pattern, 'dg'));

// "Added the garlic" and "then add garlic" are steps of the recipe, and "added more garlic" brings nothing new.
const ADDITION = new RegExp(`(?<![TIn]|h[cw]?)Ai?(?<to>a?w?F(?:(?:,a?w?F){0,5},?&a?w?F)?)(?![wIe])`, 'dg');
const OMISSION = new RegExp(`O(?<from>${LIST})(?!w)`, 'dg');

/** A denial shortly before the words, with no pause between: "I would not use". */
const DENIED = /N[cwbUp]{0,3}[Ta]?w{0,2}$/;

function pairsOf(from: Food[], to: Food[]): Change[] {
  if (from.length === 0) return to.map((food) => ({ to: food }));
  if (to.length === 0) return from.map((food) => ({ from: food }));
  if (from.length === to.length) return from.map((food, at) => ({ from: food, to: to[at] }));
  if (from.length > 1 && to.length > 1) return [];
  return from.flatMap((old) => to.map((food) => ({ from: old, to: food })));
}

/** Every recipe adds salt, oil or water at some point, and "cheese instead of feta" names nothing new. */
function isReal({ from, to }: Change): boolean {
  if (!to) return true;
  return from ? from !== to && !(to.traits.has('vague') && isKindOf(from, to)) : !to.traits.has('staple');
}

/** The changes that one sentence tells of. */
export function changesIn({ letters, foods }: EncodedSentence): Change[] {
  if (!letters.includes('F') || !/[IRSPXUAO]/.test(letters)) return [];
  const changes: Change[] = [];
  const claimed = new Set<number>();
  const placesIn = ([start, end] = [0, 0]): number[] =>
    Array.from({ length: end - start }, (_, at) => start + at).filter((at) => letters[at] === 'F');
  for (const pattern of [...REPLACEMENTS, ADDITION, OMISSION]) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(letters); match; match = pattern.exec(letters)) {
      const spans = match.indices!.groups!;
      const [from, to] = [placesIn(spans.from), placesIn(spans.to ?? spans.one)];
      if ([...from, ...to].some((at) => claimed.has(at))) continue;
      for (const at of [...from, ...to]) claimed.add(at);
      if (DENIED.test(letters.slice(Math.max(0, match.index - 8), match.index))) continue;
      changes.push(
        ...pairsOf(
          from.map((at) => foods[at]!),
          to.map((at) => foods[at]!),
        ).filter(isReal),
      );
    }
  }
  return changes;
}
