import type { PartialMenu } from './search.js';
import { FOOD_GROUPS } from './food-groups.js';
import type { MenusSection } from './section.js';
import type { MenuTarget } from './target.js';

/** A recipe's balance in the target's groups, or zeros if it can't be weighed. */
export function sharesOf({ shares }: MenusSection, recipe: number, { groups, slots }: MenuTarget): number[] {
  const sums = groups.map(() => 0);
  slots.forEach((slot, group) => (sums[slot] += shares[recipe * FOOD_GROUPS.length + group]));
  const total = sums.reduce((sum, share) => sum + share) || 1;
  return sums.map((share) => share / total);
}

/** Each food that two recipes of a menu share, on average, costs as much as being this far from the target. */
const SAMENESS = 0.01;

/**
 * A menu of food, whose cost is the squared distance from its recipes' mean balance to the target. A large collection has
 * many menus that all but meet it, so a slight cost on repeated foods picks a varied one.
 */
export class Plate implements PartialMenu {
  private readonly width: number;
  /** Each candidate's shares less the target's, and the sum of those on the menu. */
  private readonly gaps: Float64Array;
  private readonly sum: Float64Array;
  /** How many recipes on the menu use each food, and how many times a pair of them shares one. */
  private readonly uses = new Uint8Array(2 ** 16);
  private repeats = 0;

  constructor(
    private readonly dishes: readonly { shares: readonly number[]; foods: Uint16Array }[],
    target: MenuTarget,
  ) {
    this.width = target.groups.length;
    this.sum = new Float64Array(this.width);
    this.gaps = Float64Array.from(
      dishes.flatMap(({ shares }) => shares.map((share, group) => share - target.shares[group])),
    );
  }

  add(candidate: number): void {
    for (let group = 0; group < this.width; group++) this.sum[group] += this.gaps[candidate * this.width + group];
    for (const food of this.dishes[candidate].foods) this.repeats += this.uses[food]++;
  }

  remove(candidate: number): void {
    for (let group = 0; group < this.width; group++) this.sum[group] -= this.gaps[candidate * this.width + group];
    for (const food of this.dishes[candidate].foods) this.repeats -= --this.uses[food];
  }

  /** Both terms are sums where means are meant. For n recipes the first is n² too large, and the second about half that. */
  costWith(candidate: number): number {
    const { foods } = this.dishes[candidate];
    let [cost, repeats] = [0, this.repeats];
    for (let group = 0; group < this.width; group++) {
      const gap = this.sum[group] + this.gaps[candidate * this.width + group];
      cost += gap * gap;
    }
    for (let at = 0; at < foods.length; at++) repeats += this.uses[foods[at]];
    return cost + 2 * SAMENESS ** 2 * repeats;
  }
}
