import { invalid, type Recipe } from '@montagu/core';
import {
  costingOf,
  dietFactsOf,
  inSentence,
  partsOf,
  readCreated,
  readRecipe,
  servingsIn,
  UNKNOWN,
  type Contents,
  type Costing,
  type DietFacts,
  type Ingredient,
  type LineReader,
  type WrittenRecipe,
} from '@montagu/foods';

/** An item of a menu, stored or created, read against the house as it is now. */
export interface Served {
  title: string;
  description?: string;
  section?: string;
  lines: readonly string[];
  ingredients: readonly Ingredient[];
  /** What its remarks name. It counts only for allergens and diets. */
  mentioned: readonly Ingredient[];
  instructions: readonly string[];
  method?: string;
  glass?: string;
  /** How many its lines make. */
  servings: number;
  /** How many will be served. */
  portions: number;
  price?: number;
}

export interface ItemFacts extends DietFacts {
  title: string;
  unknown: string[];
  cost?: Costing;
}

export function servedStored(recipe: Recipe & { id: string }, reader: LineReader): Served {
  const { title, description, mealType, tags = [], instructions = [], method, glass, price } = recipe;
  const { lines, byLine, mentioned, servings } = readRecipe(recipe.ingredients, reader.within(recipe.id));
  // The reader passes over the word, but a measured float must stay out of a batch.
  const ingredients = byLine.flatMap((own, at) =>
    /\bfloat(ed)?\W*$/i.test(lines[at]) ? own.map((each) => ({ ...each, note: each.note ?? 'float' })) : own,
  );
  return {
    title,
    description,
    section: mealType || (tags.length === 1 ? tags[0] : undefined),
    lines: recipe.ingredients,
    ingredients,
    mentioned,
    instructions,
    method,
    glass,
    servings: servingsIn(recipe.yield, reader) ?? servings ?? 1,
    portions: 1,
    price,
  };
}

type Created = WrittenRecipe & Pick<Served, 'description' | 'method' | 'glass' | 'servings'> & { name: string };

export function checkItem({ recipeId, created }: { recipeId: string; created?: Created }): void {
  if (Boolean(recipeId) === Boolean(created)) throw invalid("A menu's item is either a recipeId or a created recipe.");
  if (created && !(created.name.trim() && created.ingredients.length > 0))
    throw invalid('A created recipe needs a name and ingredients.');
  const hasLines = (parts: WrittenRecipe['ingredients']): boolean =>
    parts.every(({ line, madeFrom = [] }) => line.trim() && hasLines(madeFrom));
  if (created && !hasLines([...created.ingredients, ...created.extras]))
    throw invalid(`Each ingredient of "${created.name}" needs a line.`);
}

export const servedCreated = (recipe: Created, reader: LineReader): Served => ({
  title: recipe.name,
  description: recipe.description,
  lines: [...recipe.ingredients, ...recipe.extras].map(({ line }) => line),
  ingredients: readCreated(recipe, reader),
  mentioned: [],
  instructions: recipe.instructions,
  method: recipe.method,
  glass: recipe.glass,
  servings: recipe.servings || 1,
  portions: 1,
});

/** What a sheet calls it. */
export const nameOf = (each: Ingredient): string =>
  each.missingRecipe ?? (each.product ? inSentence(each) : each).ownName;

/** What an ingredient holds that none of its own parts accounts for. */
export const ownContents = (ingredient: Ingredient, key: 'contains' | 'mayContain'): Contents =>
  (ingredient.prep?.parts ?? []).reduce((bits, part) => bits & ~part[key], ingredient[key]);

/** The ingredients that could hold anything, those inside preps too. */
export function unknownIn({
  ingredients,
  mentioned,
  title,
}: Pick<Served, 'ingredients' | 'mentioned' | 'title'>): string[] {
  if (ingredients.length === 0) return [title];
  const unknown = partsOf([...ingredients, ...mentioned]).filter((each) => ownContents(each, 'mayContain') & UNKNOWN);
  return [...new Set(unknown.map(nameOf))];
}

export const dietsOf = ({ ingredients, mentioned }: Served): DietFacts => dietFactsOf([...ingredients, ...mentioned]);

export function factsOf(item: Served, { house }: LineReader): ItemFacts {
  const { title, ingredients, price, servings } = item;
  return {
    title,
    ...dietsOf(item),
    unknown: unknownIn(item),
    cost: house.hasPrices ? costingOf(ingredients, { price, servings }) : undefined,
  };
}
