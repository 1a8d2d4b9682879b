import { foldedTitle, foldedWords, invalid } from '@montagu/core';
import {
  allergensIn,
  forbiddenBy,
  isAmong,
  isProduct,
  leftOutBy,
  type KnownIngredient,
  type LineReader,
} from '@montagu/foods';
import type { Original } from '../learning/originals.js';
import { classicNamed } from './classics.js';
import { figuresIn, type Figure } from './figures.js';
import { allergyTo, openingWishesOf, SWAPS, wishAgainst, wishNamed } from './lexicon.js';
import { isNearAFood, refusalOf, refuseIfDiet } from './misspellings.js';
import { isAboutAllergy, isAboutQuality, isMeaningful, negationsOf } from './negations.js';
import { phrasesOf, type BriefSources, type BriefPhrase } from './phrases.js';
import { inPlainWords } from './rewordings.js';
import { refuseIfStrength, strengthsIn } from './strengths.js';
import { refuseWarnings } from './warnings.js';
import type { Wish } from './wish.js';

/** What some free text asks for. */
export interface Brief {
  foods: KnownIngredient[];
  without: KnownIngredient[];
  wishes: Wish[];
  shunned: Wish[];
  originals: Original[];
  figures: Figure[];
  /** The words that were not understood, as typed. */
  unknown: string[];
  notes: string[];
}

export const emptyBrief = (): Brief => ({
  foods: [],
  without: [],
  wishes: [],
  shunned: [],
  originals: [],
  figures: [],
  unknown: [],
  notes: [],
});

export const isWishful = ({ wishes, shunned, originals, without, figures }: Brief): boolean =>
  wishes.length + shunned.length + originals.length + without.length + figures.length > 0;

/** The allergens that come in kinds. Whoever reacts to almonds or to crab is told to avoid them all. */
const ALLERGEN_KINDS = ['tree nut', 'fish', 'shellfish', 'milk', 'egg'];

const allergiesTo = ({ food }: KnownIngredient): Wish[] =>
  isAmong(ALLERGEN_KINDS, food) ? allergensIn(food.contains).flatMap((allergen) => allergyTo(allergen) ?? []) : [];

/** Adds a phrase that `negation` covers. What isn't understood is refused, since it may be an allergy. */
function addUnwanted(brief: Brief, phrase: BriefPhrase, negation: BriefPhrase, reader: LineReader): void {
  const { kind, key, text } = phrase;
  const isAllergy = isAboutAllergy(negation);
  const isSwapped = kind === 'foods' && SWAPS.has(negation.key);
  const wish = (isAllergy ? allergyTo(key) : undefined) ?? (isSwapped ? undefined : wishAgainst(key, reader.domain));
  // "No citris" is as near to "citric" as to a food, and the food is what could do harm.
  const isGuess = phrase.kind === 'wish' && Boolean(phrase.notes?.length);
  const mayBeFood = isGuess || kind === 'title' || (phrase.kind === 'wish' && phrase.wish.called?.includes(key));
  const isFood = kind === 'foods' || kind === 'subject' || (mayBeFood && reader.tryNamed(text));
  if (wish) {
    brief.wishes.push(wish);
    brief.notes.push(...(phrase.notes ?? []));
  } else if (isFood) {
    // Whoever reacts to a juice reacts to its fruit.
    const fruit = isAllergy ? text.replace(/ juice$/i, '') : text;
    const items = leftOutBy([reader.tryNamed(fruit) ? fruit : text], reader, (note) => brief.notes.push(note));
    brief.without.push(...items);
    if (isAllergy) brief.wishes.push(...items.flatMap(allergiesTo));
  } else if (
    phrase.kind === 'wish' &&
    !(isAllergy && phrase.wish.called) &&
    (!isGuess || (isAboutQuality(negation) && !isNearAFood(text, reader)))
  ) {
    brief.shunned.push(phrase.wish);
    brief.notes.push(...(phrase.notes ?? []));
  } else if (kind === 'title' && classicNamed(text) && !isAllergy) brief.unknown.push(`${negation.text} ${text}`);
  else {
    const error = invalid(`"${text}" is to be left out, but is not a known food or flavor.`);
    throw refusalOf(error, [text], reader, 'Try a more common name.');
  }
}

function addWanted(brief: Brief, phrase: BriefPhrase, before: BriefPhrase | undefined, reader: LineReader): void {
  if (phrase.kind === 'foods') {
    brief.foods.push(...phrase.foods);
    // Whoever asks for alcohol-free gin wants none from another bottle either.
    brief.wishes.push(...openingWishesOf(phrase.text).filter(({ diets }) => diets?.includes('alcohol-free')));
  } else if (phrase.kind === 'wish') brief.wishes.push(phrase.wish);
  else if (phrase.kind === 'title') {
    brief.originals.push(phrase.original);
    // A riff on a Spicy Margarita is still spicy, one on Jerk Chicken still jerk, and one on a Virgin Mary still has no alcohol.
    brief.wishes.push(
      ...foldedWords(phrase.text)
        .slice(0, -1)
        .flatMap((word) => wishNamed(word, reader.domain) ?? [])
        .filter(({ name, diets, called }) => diets ?? called ?? name === 'spicy'),
    );
  } else {
    refuseIfDiet(phrase.text);
    refuseIfStrength(phrase.text);
    if (before?.kind === 'unknown') brief.unknown[brief.unknown.length - 1] += ` ${phrase.text}`;
    else brief.unknown.push(phrase.text);
  }
}

/** "Chicken or turkey" is a wish for either, and no request for both. Returns whether the phrase at `at` was taken so. */
function addAlternative(brief: Brief, phrases: readonly BriefPhrase[], at: number): boolean {
  const [first, or, second] = [phrases[at - 2] as BriefPhrase | undefined, phrases[at - 1], phrases[at]];
  if (first?.kind !== 'foods' || or.key !== 'or' || second.kind !== 'foods') return false;
  const both = [...first.foods, ...second.foods];
  if (brief.foods.at(-1) !== both[0] || both.some(isProduct)) return false;
  brief.foods.pop();
  brief.wishes.push({ name: `${first.text} or ${second.text}`, foods: both.map(({ food }) => food.name) });
  return true;
}

/** "Coronation chicken but vegan" is a riff on the dish, since the food of that name can't be had. */
function riffOnForbidden(brief: Brief, { originalNamed }: BriefSources): void {
  const forbidden = forbiddenBy(brief.wishes.flatMap(({ diets }) => diets ?? []));
  for (const { ownName, name, contains } of brief.originals.length > 0 ? [] : brief.foods) {
    const original = contains & forbidden && name.includes(' ') ? originalNamed(name) : undefined;
    if (!original || foldedTitle(original.title) !== foldedTitle(name)) continue;
    brief.originals.push(original);
    brief.foods = brief.foods.filter((food) => food.ownName !== ownName);
    return;
  }
}

function read(text: string, sources: BriefSources, isServed: (brief: Brief) => boolean): Brief {
  const { reader } = sources;
  const { figures, rest } = figuresIn(text);
  const { strengths, others } = strengthsIn(rest);
  const brief: Brief = { ...emptyBrief(), figures, wishes: strengths };
  const phrases = phrasesOf(inPlainWords(others), sources);
  const negations = negationsOf(phrases, reader);
  phrases.forEach((phrase, at) => {
    const negation = negations[at];
    if (negation) return addUnwanted(brief, phrase, negation, reader);
    brief.notes.push(...(phrase.notes ?? []));
    // "No meat, but fish is fine" doesn't ask for fish.
    const isOnlyAllowed = phrase.kind === 'foods' && phrases.at(at + 1)?.kind === 'consent' && negations.some(Boolean);
    if (isMeaningful(phrase) && !isOnlyAllowed && !addAlternative(brief, phrases, at))
      addWanted(brief, phrase, phrases[at - 1], reader);
  });
  const refusal = brief.wishes.find((wish) => wish.refusal)?.refusal;
  if (refusal) throw invalid(refusal);
  if (isServed(brief)) refuseWarnings(phrases, negations);
  riffOnForbidden(brief, sources);
  return brief;
}

/** Reads a wish in plain words. */
export const readBrief = (text: string, sources: BriefSources): Brief => read(text, sources, () => true);

/** A seed with an unknown word and no wish is left to be refused as an unknown food: "unicorn meat". */
export const readSeed = (text: string, sources: BriefSources): Brief => read(text, sources, isWishful);
