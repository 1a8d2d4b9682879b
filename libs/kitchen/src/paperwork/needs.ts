import { isFree, shareOf, shareUsedBy, type Ingredient, type Measurable, type Prep } from '@montagu/foods';
import { writeTotal } from './amounts.js';
import type { Served } from './served.js';

/** All the uses of one prep, or of one thing that is bought. */
export interface Need {
  /** As the first line has it. */
  ingredient: Ingredient;
  /** `times` counts that line over the whole service. It is absent below a prep whose batches can't be told. */
  uses: { ingredient: Ingredient; times?: number; within: string }[];
}

/** Two items may each bring their own copy of one created component. */
const keyOfPrep = ({ id, title, lines }: Prep): string => (id ? `id ${id}` : ['created', title, ...lines].join('\n'));

function keyOf({ prep, product, missingRecipe, food, brand, ownName, confidence }: Ingredient): string {
  if (prep) return keyOfPrep(prep);
  if (product) return `product ${product.name}`;
  return `name ${missingRecipe ?? (food && !brand && confidence === 1 ? food.name : ownName.toLowerCase())}`;
}

/** The batches or packs that some uses come to, and why any of them is left out of that. */
export function shareOfAll({ uses }: Need): { share?: number; gaps: string[] } {
  let share: number | undefined;
  const gaps = new Set<string>();
  for (const { ingredient, times, within } of uses) {
    const each = times === undefined ? 'its amount is not known' : shareUsedBy(ingredient);
    if (typeof each === 'number') share = (share ?? 0) + each * times!;
    else gaps.add(`${within}: ${each}`);
  }
  return { share, gaps: [...gaps] };
}

/** The sum of the lines' own amounts, with those that can't be added side by side: "600 g + 4 slices". */
export function totalsOf({ uses }: Need): Measurable[] {
  const totals: { amount: Measurable; count: number }[] = [];
  for (const { ingredient, times } of uses) {
    if (times === undefined || (ingredient.quantity ?? ingredient.unit) === undefined) continue;
    const one = { quantity: 1, unit: ingredient.unit, food: ingredient.food };
    const total = totals.find(({ amount }) => shareOf(ingredient, amount) !== undefined);
    if (total) total.count += shareOf(ingredient, total.amount)! * times;
    else totals.push({ amount: one, count: (shareOf(ingredient, one) ?? ingredient.quantity ?? 1) * times });
  }
  return totals.map(({ amount, count }) => ({ ...amount, quantity: count }));
}

export const writeTotals = (need: Need): string => totalsOf(need).map(writeTotal).join(' + ');

/** What a service takes. Each prep comes after all that go into it. */
export function needsOf(items: readonly Served[]): { preps: Need[]; purchases: Need[] } {
  const served = items.filter(({ portions }) => portions > 0);
  const needs = new Map<string, Need>();
  const preps: Need[] = [];
  function find(ingredient: Ingredient): void {
    if (needs.has(keyOf(ingredient))) return;
    const need = { ingredient, uses: [] };
    needs.set(keyOf(ingredient), need);
    ingredient.prep?.parts.forEach(find);
    if (ingredient.prep ?? ingredient.missingRecipe) preps.push(need);
  }
  const use = (ingredients: readonly Ingredient[], times: number | undefined, within: string): void => {
    for (const ingredient of ingredients) needs.get(keyOf(ingredient))!.uses.push({ ingredient, times, within });
  };
  for (const { ingredients, portions, servings, title } of served) {
    ingredients.forEach(find);
    use(ingredients, portions / servings, title);
  }
  // Going backward, a prep has all its uses before its own lines are counted.
  for (const need of preps.toReversed()) {
    const { prep } = need.ingredient;
    if (!prep) continue;
    const { share, gaps } = shareOfAll(need);
    if (share !== undefined) use(prep.parts, share, prep.title);
    if (gaps.length > 0) use(prep.parts, undefined, prep.title);
  }
  const isBought = ({ ingredient }: Need): boolean => !ingredient.prep?.parts.length && !isFree(ingredient);
  return { preps, purchases: [...needs.values()].filter(isBought) };
}
