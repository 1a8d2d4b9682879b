import { rowFor, type Food } from '@montagu/foods';
import COOKING from './generated/cooking.js';
import type { CookingRow } from './schemas.js';

/** How to cook a food by a method of `cooking.yaml`. */
export const cookingOf = (method: string, food: Food): CookingRow | undefined => rowFor(COOKING[method] ?? [], food);
