import type { Product, Recipe } from '@montagu/core';

/** A stored recipe. Its prose is left out, to keep a house small. */
export type HouseRecipe = Omit<Recipe, 'instructions' | 'description' | 'source'> & { id: string };

/** What a house is made from. It is plain data, so it can be stored and sent to a thread. */
export interface HouseRecords {
  /** The recipes that a line may point to, in the order of their ids. */
  recipes: readonly HouseRecipe[];
  products: readonly Product[];
  /** The recipes are all that the collection has. */
  isWhole?: boolean;
}

export const NO_RECORDS: HouseRecords = { recipes: [], products: [] };

const PREP_LABEL =
  /^((house|bar|kitchen)[ -])?(prep|preparation|sub[ -]?recipe|component|batch|batche|base recipe|mise( en place)?|house[ -]?made)s?([ -](recipe|item|list)s?)?$/i;

/** Whether its category or a tag says that it is made to go into other recipes. "Meal prep" does not. */
export const isMarkedAsPrep = ({ tags = [], mealType = '' }: Pick<Recipe, 'tags' | 'mealType'>): boolean =>
  PREP_LABEL.test(mealType) || tags.some((tag) => PREP_LABEL.test(tag.trim()));

/** Without a label in front, which no line would repeat: "Prep: Aioli". */
export const titleOf = ({ title }: HouseRecipe): string =>
  title.replace(/^(prep|batch|sub[ -]?recipe)\s*[:–-]\s+(?=\S)/i, '');
