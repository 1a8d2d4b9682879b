import type { Food } from '@montagu/foods';
import COOKING from './generated/cooking.js';
import type { CookingRow } from './schemas.js';

/** How to cook a food by a method of `cooking.yaml`: the row of its nearest listed kind. */
export function cookingOf(method: string, food: Food): CookingRow | undefined {
  for (const { name } of [food, ...food.ancestors]) {
    const row = COOKING[method]?.find(({ foods }) => foods.includes(name));
    if (row) return row;
  }
  return undefined;
}
