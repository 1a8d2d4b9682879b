import { builtInVocabulary, type Food, isAmong, isKindOf, LineReader } from '@montagu/foods';
import { hasAmount, isMeasured, VERBS, wordCount } from './wording.js';

const SURE = 0.8;
const PHRASE_WORDS = 9;

const reader = new LineReader(builtInVocabulary());

export const foodsIn = (text: string): Food[] =>
  reader.read(text).flatMap(({ food, confidence }) => (food && confidence >= SURE ? food : []));

/** Whether text is a food's name and no more. */
export const isFoodName = (text: string): boolean =>
  foodsIn(text).some(({ name }) => wordCount(name) >= wordCount(text));

const ABBREVIATION = String.raw`\b(?:oz|lbs?|pts?|qts?|tsp|tbsp?|gal|do|no|st|mrs?|dr|fl|pkg|approx|(?<!['’])\p{L})\.`;
const SENTENCE_END = new RegExp(String.raw`(?<=[.!])(?<!${ABBREVIATION}) (?=[\p{L}\p{N}(])`, 'iu');

/** A period ends a sentence unless it shortens a unit or a name. */
export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);

const JOINTS =
  'and with into in on onto over off to until which that then from through for as so using while when if by at is ' +
  'are has have it them up full between about you would preferably slowly gently carefully';
/** These verbs are also foods, or pieces of them. */
const NOUNS = /^(slice|twist|drop|toast|roll|spread|roast|wrap|cut)$/;
const BREAK_WORDS = [...JOINTS.split(' '), ...VERBS.filter((verb) => !NOUNS.test(verb))].join('|');
const BREAK = new RegExp(String.raw`[;:()!]|, |\.$|(?<![\p{L}-])(?:${BREAK_WORDS})(?![\p{L}-])`, 'iu');

const AMOUNT_START = /(?<![\p{L}\p{N}/-])(?:\p{N}|(?:juice|rind|peel)s? of|one\b|two\b|three\b)/iu;
const VESSELS = 'glass(?:es)?|bowls?|mugs?|spoon|shaker|tumbler|goblet|pitcher|dish|cups?|pan|bottles?|measure|jar|box';
const VESSEL = new RegExp(String.raw`\b(?:${VESSELS}|straws?|mixture)(?: or| nearly| drop|$)`, 'i');

/** The stretches of a sentence that could each be an ingredient line. */
function phrasesOf(sentence: string): string[] {
  return sentence
    .split(BREAK)
    .map((piece) => piece.slice(Math.max(0, piece.search(AMOUNT_START))).trim())
    .map((piece) => piece.replace(/^(of|or|dash|twist|drop|spread|toast) (?!of )/i, ''))
    .filter((piece) => /\p{L}{3}/u.test(piece) && wordCount(piece) <= PHRASE_WORDS && !VESSEL.test(piece))
    .filter((piece) => !/^(the|this|these|your|its|all|twist$)\b/i.test(piece));
}

/** "Dress with fruit" names no ingredient, but a liqueur of unstated color still does. */
const isVague = (food: Food): boolean => food.traits.has('vague') && food.group !== 'alcohol';

/**
 * The ingredients that only the instructions name, as old books do: "add 1 jigger of Rum and fill up with Seltzer".
 * A phrase counts if it names a known food that is not yet listed, or measures out something unknown.
 */
export function linesInProse(steps: string[], listed: string[]): string[] {
  const known = listed.flatMap(foodsIn);
  const isNew = (food: Food): boolean => !known.includes(food);
  const isKnownKind = (food: Food): boolean => known.some((other) => isKindOf(other, food));
  return steps
    .flatMap(sentencesOf)
    .flatMap(phrasesOf)
    .filter((phrase) => {
      const foods = foodsIn(phrase);
      if (foods.length === 0) return isMeasured(phrase) && /^\d.* \p{Lu}/u.test(phrase);
      // Without an amount, "the whiskey" is the rye above, and ice is only there to chill.
      const adds = (food: Food): boolean =>
        hasAmount(phrase) ? isNew(food) : !isKnownKind(food) && !isAmong(['ice'], food) && !isVague(food);
      if (!foods.some(adds)) return false;
      known.push(...foods);
      return true;
    });
}
