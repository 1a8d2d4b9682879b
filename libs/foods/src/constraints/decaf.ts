import type { Ingredient } from '../ingredient.js';
import { isAmong } from '../vocabulary/kinds.js';

export const isCoffee = ({ food }: Ingredient): boolean =>
  food !== undefined && isAmong(['coffee', 'coffee bean'], food);

/** "Decaf espresso" is espresso, made from decaf coffee. */
export const isDecaf = (ingredient: Ingredient): boolean =>
  isCoffee(ingredient) &&
  !ingredient.prep &&
  [ingredient.food!, ...ingredient.madeFrom].some(({ name }) => name === 'decaf coffee');
