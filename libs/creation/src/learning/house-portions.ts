import { remembered } from '@montagu/core';
import { gramsOf, isKnown, type Amount, type Food, type Ingredient, type KnownIngredient } from '@montagu/foods';

/** A kitchen's amount may be this many times the usual one, or as much less. Further off, it is for a platter or a batch. */
const MOST_APART = { bread: 3.2, other: 1.6 };

/** How much of each food a kitchen puts in one of its own dishes. */
export class HousePortions {
  private readonly lines = new Map<Food, KnownIngredient[]>();

  constructor(dishes: readonly (readonly Ingredient[])[]) {
    for (const line of dishes.flat().filter(isKnown)) {
      if (line.quantity && !line.quantityMax && !line.size && !line.garnish && gramsOf(line))
        remembered(this.lines, line.food, () => []).push(line);
    }
  }

  /** The median of its amounts that are near the usual one, in its own unit. */
  of(usual: KnownIngredient): Amount | undefined {
    const most = usual.food.roles[0] === 'bread' ? MOST_APART.bread : MOST_APART.other;
    const near = (this.lines.get(usual.food) ?? [])
      .filter(
        (line) => line.state === usual.state && Math.abs(Math.log(gramsOf(line)! / gramsOf(usual)!)) <= Math.log(most),
      )
      .sort((a, b) => gramsOf(a)! - gramsOf(b)!);
    const median = near.at((near.length - 1) >> 1);
    return median && { quantity: median.quantity, unit: median.unit };
  }
}
