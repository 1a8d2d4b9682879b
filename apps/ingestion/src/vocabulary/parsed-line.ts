import type { IngredientSchema, Init, ParseRequest, ParseResponseSchema } from '@montagu/contracts';
import {
  checkAmount,
  gramsOf,
  millilitersOf,
  UNKNOWN,
  type Food,
  type Ingredient,
  type LineReader,
} from '@montagu/foods';

export const namesOf = (foods: readonly Food[] = []): string[] => foods.map(({ name }) => name);

const ingredientAnswer = (ingredient: Ingredient): Init<typeof IngredientSchema> => ({
  ...ingredient,
  food: ingredient.food?.name,
  kinds: namesOf(ingredient.food?.ancestors),
  alternatives: namesOf(ingredient.alternatives),
  madeFrom: namesOf(ingredient.madeFrom),
  milliliters: millilitersOf(ingredient),
  grams: gramsOf(ingredient),
  role: ingredient.food?.roles[0],
  color: ingredient.food?.color,
  partlyKnown: Boolean(ingredient.food && ingredient.mayContain & UNKNOWN),
});

export function parsedLine({ line }: ParseRequest, reader: LineReader): Init<typeof ParseResponseSchema> {
  const ingredients = reader.read(line);
  ingredients.forEach(checkAmount);
  return { ingredients: ingredients.map(ingredientAnswer) };
}
