import { isDrink, poursOf } from '@montagu/dishes';
import type { Ingredient } from '@montagu/foods';
import type { UsedIn } from '../substitutes/job.js';

/** What kind of thing a recipe is, going by its own lines: a bar's collection may hold a sandwich. */
export function settingOf(ingredients: readonly Ingredient[]): UsedIn {
  if (ingredients.some(({ food }) => food?.roles[0] === 'bread')) return 'sandwich';
  return isDrink(ingredients, poursOf(ingredients).pours) ? 'drink' : 'other';
}
