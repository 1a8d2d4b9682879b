import { withProperNames } from '@montagu/dishes';
import { dietFactsOf, portionOf, scaled, writeLine, type DietFacts, type KnownIngredient } from '@montagu/foods';
import { servingOf } from '../order.js';
import type { CreationRequest, Portion } from '../request.js';

const PLAIN_COLOR = '#d9cdb8';

export function portionFor(ingredient: KnownIngredient, role: string, remark = ''): Portion {
  const { food, ownName, quantity = 0, unit = '' } = ingredient;
  const line = withProperNames(writeLine(ingredient) + remark);
  return {
    food: food.name,
    name: withProperNames(ownName),
    line,
    quantity,
    unit,
    role: role || food.group,
    color: food.color ?? PLAIN_COLOR,
  };
}

/** Lines and diet facts for ingredients that were chosen some other way, in the order given. */
export function presented(
  chosen: readonly KnownIngredient[],
  options: Pick<CreationRequest, 'servings' | 'units'> = {},
): DietFacts & { ingredients: Portion[]; servings: number } {
  const { servings, units } = servingOf(options, 1);
  const ingredients = chosen.map((each) => {
    const { food } = each;
    const amount = scaled({ ...portionOf(food), food }, servings, units);
    return portionFor(
      { ...each, quantityMax: undefined, quantity: amount.quantity, unit: amount.unit },
      food.roles[0] ?? '',
    );
  });
  return { ingredients, servings, ...dietFactsOf(chosen) };
}
