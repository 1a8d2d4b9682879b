import { ALLERGENS, DIETS, type Allergen, type Diet } from '@montagu/core';

/**
 * What a food can hold that matters to an allergy or a diet. `meat` is anything from a slaughtered land animal (gelatin,
 * lard and rennet too), `animal` is any other animal product that is no allergen (honey), and `unknown` stands for an
 * ingredient that could not be read, which rules out every diet.
 */
export const CONTENTS = [...ALLERGENS, 'meat', 'pork', 'animal', 'alcohol', 'unknown'] as const;
export type Content = (typeof CONTENTS)[number];

/** A set of contents as bits, so that a recipe's is the `|` of its ingredients'. */
export type Contents = number;

export const contentsOf = (names: readonly Content[]): Contents =>
  names.reduce((bits, name) => bits | (1 << CONTENTS.indexOf(name)), 0);

export const UNKNOWN: Contents = contentsOf(['unknown']);

/** All that may be in some foods or ingredients together. */
export const possibleContentsOf = (parts: readonly { mayContain: Contents }[]): Contents =>
  parts.reduce((bits, part) => bits | part.mayContain, 0);

const FLESH: Content[] = ['meat', 'pork', 'fish', 'crustacean', 'mollusc'];

export const RULED_OUT_BY: Record<Diet, Contents> = {
  vegetarian: contentsOf(FLESH),
  vegan: contentsOf([...FLESH, 'milk', 'egg', 'animal']),
  pescatarian: contentsOf(['meat', 'pork']),
  'gluten-free': contentsOf(['gluten']),
  'dairy-free': contentsOf(['milk']),
  'pork-free': contentsOf(['pork']),
  'alcohol-free': contentsOf(['alcohol']),
};

/** The contents that break these constraints. Test it against `mayContain`. */
export function forbiddenBy(diets: readonly Diet[], allergens: readonly Allergen[] = []): Contents {
  const forbidden = diets.reduce((bits, diet) => bits | RULED_OUT_BY[diet], contentsOf(allergens));
  return forbidden && forbidden | UNKNOWN;
}

export const allergensIn = (contents: Contents): Allergen[] => ALLERGENS.filter((_, bit) => contents & (1 << bit));

/** The diets that are certainly met by something that may hold these contents. */
export const dietsMet = (mayContain: Contents): Diet[] =>
  mayContain & UNKNOWN ? [] : DIETS.filter((diet) => !(mayContain & RULED_OUT_BY[diet]));

/** What can be said of a dish's allergens and diets. */
export interface DietFacts {
  allergens: Allergen[];
  /** The further allergens that some usual versions of the ingredients hold. */
  mayContain: Allergen[];
  diets: Diet[];
  /** The diets that it is known to break. One that is in neither list is in doubt. */
  brokenDiets: Diet[];
}

/** The facts for some foods or ingredients together. No diet is claimed for nothing at all. */
export function dietFactsOf(parts: readonly { contains: Contents; mayContain: Contents }[]): DietFacts {
  const contains = parts.reduce((bits, part) => bits | part.contains, 0);
  const mayContain = possibleContentsOf(parts);
  return {
    allergens: allergensIn(contains),
    mayContain: allergensIn(mayContain & ~contains),
    diets: parts.length > 0 ? dietsMet(mayContain) : [],
    brokenDiets: DIETS.filter((diet) => contains & RULED_OUT_BY[diet]),
  };
}

/** The alcohol, in percent, up to which a drink counts as having none. */
export const MOST_IN_ALCOHOL_FREE = 0.5;
