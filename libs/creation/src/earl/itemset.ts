import type { Rows } from '@montagu/corpus';
import type { WorkBudget } from './effort.js';
import type { Lattice } from './lattice.js';

/** A frequent itemset, from which the larger ones can be reached. */
export interface Itemset {
  readonly foods: readonly number[];
  readonly count: number;
  /** This set plus a food that it lacks, if that is frequent too. */
  with(food: number): Itemset | undefined;
  /** Visits each food that `with` accepts, with the larger set's count. */
  forEachExtension(visit: (food: number, count: number) => void): void;
}

/** What it costs to make and keep an itemset, which also bounds a request's memory. */
const ITEMSET_EFFORT = 1000;

/** Supports over the whole collection, as mined in training. */
export class MinedItemset implements Itemset {
  readonly count: number;

  constructor(
    private readonly lattice: Lattice,
    private readonly effort: WorkBudget,
    private readonly number = 0,
    readonly foods: readonly number[] = [],
  ) {
    this.count = lattice.counts[number];
    effort.spend(ITEMSET_EFFORT);
  }

  with(food: number): Itemset | undefined {
    const { lattice, effort, number } = this;
    const { starts, values } = lattice.supersets;
    effort.spend(1 + starts[number + 1] - starts[number]);
    for (let at = starts[number]; at < starts[number + 1]; at++) {
      if (lattice.addedFoods[at] === food) return new MinedItemset(lattice, effort, values[at], [...this.foods, food]);
    }
    return undefined;
  }

  forEachExtension(visit: (food: number, count: number) => void): void {
    const { supersets, addedFoods, counts } = this.lattice;
    const end = supersets.starts[this.number + 1];
    for (let at = supersets.starts[this.number]; at < end; at++) visit(addedFoods[at], counts[supersets.values[at]]);
  }
}

interface Counting {
  recipes: Rows;
  minCount: number;
  effort: WorkBudget;
  /** A zero for each food, between uses. */
  tally: Uint32Array;
}

/**
 * Supports over some of the recipes, counted when asked for. Mining them would be hopeless for a rare seed, since every
 * subset of its few recipes is frequent, while a creation needs only the subsets of what it has chosen.
 */
export class LocalItemset implements Itemset {
  readonly count: number;

  constructor(
    private readonly counting: Counting,
    private readonly holders: readonly number[],
    readonly foods: readonly number[] = [],
  ) {
    this.count = holders.length;
    counting.effort.spend(ITEMSET_EFFORT);
  }

  with(food: number): Itemset | undefined {
    const { recipes, minCount, effort } = this.counting;
    const { starts, values } = recipes;
    const holders: number[] = [];
    let steps = 0;
    for (const recipe of this.holders) {
      const end = starts[recipe + 1];
      let at = starts[recipe];
      while (at < end && values[at] < food) at++;
      if (at < end && values[at] === food) holders.push(recipe);
      steps += end - starts[recipe];
    }
    effort.spend(steps);
    return holders.length < minCount ? undefined : new LocalItemset(this.counting, holders, [...this.foods, food]);
  }

  forEachExtension(visit: (food: number, count: number) => void): void {
    const { recipes, minCount, effort, tally } = this.counting;
    const { starts, values } = recipes;
    const met: number[] = [];
    let steps = 0;
    for (const recipe of this.holders) {
      for (let at = starts[recipe], end = starts[recipe + 1]; at < end; at++) {
        if (tally[values[at]]++ === 0) met.push(values[at]);
      }
      steps += starts[recipe + 1] - starts[recipe];
    }
    effort.spend(steps);
    for (const food of met) {
      if (tally[food] >= minCount && !this.foods.includes(food)) visit(food, tally[food]);
      tally[food] = 0;
    }
  }
}
