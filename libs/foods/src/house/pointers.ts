import { wordsOf } from './names.js';

/** "house" and "our" say that the kitchen has a recipe. "homemade" only suggests it, as any cookbook may. */
const FIRM_WORDS = new Set(['house', 'housemade', 'our']);
const LEADING_WORDS = new Set([...FIRM_WORDS, 'homemade', 'own']);

/** The word starts a name, so that "Toll House cookies" points nowhere. */
const FIRM_WORD = /(?<!\b\p{Lu}\p{Ll}+ (?=House\b))\b(?:[Hh]ouse(?:[ -]?made)?|[Oo]ur|HOUSE|OUR)[ -](?=\p{L})/u;
const FIRM_REMARK =
  /\bsee\b[^(),;]{0,60}\b(recipe|prep)s?\b(?! (note|tip|card))|\((house([ -]?made)?|(house |our |sub-?)recipe|prep)\)|, house([ -]?made)?$/i;
const LOOSE = /\bhome[ -]?made\b|\brecipe (follows|below|above)\b|\b(recipes?|batch(es)?)\b/i;
/** A quick test that spares nearly every line the others. Starting with letters, not `\b`, makes it three times as fast. */
const ANY = /house|home|recipe|batch|prep\b|our\b(?<!\wour)/i;

export type Pointing = 'firmly' | 'loosely' | undefined;

export const hasFirmRemark = (line: string): boolean => FIRM_REMARK.test(line);

/** How a line points to another recipe, if it does. */
export function pointingOf(line: string): Pointing {
  if (!ANY.test(line)) return undefined;
  if (FIRM_WORD.test(line) || hasFirmRemark(line)) return 'firmly';
  return LOOSE.test(line) ? 'loosely' : undefined;
}

export const isFirmWord = (word: string | undefined): boolean => word !== undefined && FIRM_WORDS.has(word);

export const isPointingWord = (word: string | undefined): boolean => word !== undefined && LEADING_WORDS.has(word);

/** The words of a name without "house" or "our" in front. */
export function bareWordsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !isPointingWord(word)),
    ),
  );
}

export const withoutPointer = (text: string): string =>
  text.replace(/\b(?:(?:house|home)[ -]?made|house|our(?: own)?)[ -](?=\p{L})/giu, '');

/** Whether a title says that the recipe is the kitchen's own version of something. */
export const isHouseTitle = (title: string): boolean => /^(house|our)\b/i.test(title);
