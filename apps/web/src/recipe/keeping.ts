import {
  CollectionService,
  ModelService,
  RecipeService,
  type CreatedIngredient,
  type CreatedRecipe,
  type Init,
  type Recipe,
  type RecipeSchema,
} from '@montagu/contracts';
import { foldedTitle, STARTERS } from '@montagu/core';
import { call, Refusal } from '../api/client.js';
import { refreshEverywhere } from '../api/hooks.js';

export type NewRecipe = Exclude<Init<typeof RecipeSchema>, { $typeName: string }>;

/** A recipe with the preps that its lines name. Without them, its allergens would be guessed from those names. */
export interface RecipeWithPreps {
  recipe: NewRecipe;
  preps?: NewRecipe[];
}

/** Long enough for a recipe and its preps to count as one change. */
const SETTLE_SECONDS = 5;

const prepsIn = (ingredients: readonly CreatedIngredient[]): NewRecipe[] =>
  ingredients
    .filter(({ madeFrom }) => madeFrom.length > 0)
    .flatMap(({ name, madeFrom, makes, minutes, quantity, unit }) => [
      ...prepsIn(madeFrom),
      {
        title: name,
        tags: ['prep'],
        ingredients: madeFrom.map(({ line }) => line),
        foods: madeFrom.map(({ food }) => food),
        // Lines with no stated yield make just what the recipe takes.
        yield: makes || (quantity ? `${Number(quantity.toFixed(2))} ${unit}`.trim() : ''),
        totalMinutes: minutes || undefined,
      },
    ]);

export function dishOf(created: CreatedRecipe): RecipeWithPreps {
  const { name: title, description, instructions, method, glass, servings } = created;
  const all = [...created.ingredients, ...created.extras];
  const ingredients = all.map(({ line }) => line);
  return {
    recipe: { title, description, ingredients, instructions, method, glass, yield: String(servings) },
    preps: prepsIn(all),
  };
}

/** The page only copies from a starter collection. */
export const isStarter = (collection: string): boolean => Object.values<string>(STARTERS).includes(collection);

/** Whoever makes a collection on the page shouldn't have to remember to train it. */
export const trainAfterChanges = (collection: string): Promise<unknown> =>
  call(ModelService.method.updateTrainingPlan, { collection, plan: { settleSeconds: SETTLE_SECONDS } });

export async function createCollection(collection: string, domain: string): Promise<void> {
  await call(CollectionService.method.createCollection, { collection, domain });
  await trainAfterChanges(collection);
}

/** An update replaces the whole recipe, so it starts from the recipe as it is now, not as the page last saw it. */
export async function amend(collection: string, id: string, changed: (now: NewRecipe) => NewRecipe): Promise<void> {
  const { $typeName, foods, ...now } = (await call(RecipeService.method.getRecipe, { collection, id })).recipe!;
  await call(RecipeService.method.updateRecipe, { collection, recipe: changed(now) });
  await refreshEverywhere();
}

const listed = (foods: readonly string[]): string => [...new Set(foods)].sort().join();

/** Two preps of one title would make every line that names it doubtful, so one of the same foods is shared. */
async function isMissing(collection: string, { title = '', foods = [] }: NewRecipe): Promise<boolean> {
  const { recipes } = await call(RecipeService.method.listRecipes, { collection, query: title, pageSize: 100 });
  const stored = recipes.find((each) => foldedTitle(each.title) === foldedTitle(title));
  if (!stored) return true;
  if (listed(stored.foods) === listed(foods)) return false;
  throw new Refusal(
    'ALREADY_EXISTS',
    `${collection} has its own “${stored.title}”, made of other foods, so the allergens would be wrong there. Save to another collection.`,
  );
}

/** The preps go first, so that the recipe is never there without them. */
export async function store(collection: string, { recipe, preps = [] }: RecipeWithPreps): Promise<Recipe> {
  const missing = await Promise.all(preps.map((prep) => isMissing(collection, prep)));
  for (const prep of preps.filter((_, at) => missing[at]))
    await call(RecipeService.method.createRecipe, { collection, recipe: { ...prep, foods: [] } });
  return (await call(RecipeService.method.createRecipe, { collection, recipe })).recipe!;
}
