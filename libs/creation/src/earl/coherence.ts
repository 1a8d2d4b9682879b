import type { Itemset } from './itemset.js';

/** The frequent itemsets to go by, and the paper's parameters. */
export interface CoherenceFormula {
  /** The empty set, whose count is the number of recipes. */
  empty: Itemset;
  alpha: number;
  beta: number;
  theta: number;
}

export interface Evidence {
  itemset: Itemset;
  relevance: number;
}

/** The relevance of "`rest` plus a food" to that food is this weight times the larger set's count. */
export function weightOf(rest: Itemset, { empty, alpha, beta, theta }: CoherenceFormula): number {
  return alpha ** (theta - rest.foods.length - 1) / (rest.count / empty.count) ** beta / empty.count;
}

/** Sums that differ only in the order of their terms can differ in their last bits, and must still tie. */
export const isHigher = (score: number, other: number): boolean => score > other * (1 + 1e-12);

/**
 * A recipe in the making, with every food's coherence. Adding a food only adds terms to those sums: one for each
 * extension of each subset that the food completes.
 */
export class PartialRecipe {
  /** By food id. It means nothing for the foods already added. */
  readonly coherence: Float64Array;
  /** The frequent subsets of the foods so far that are smaller than theta. */
  private readonly subsets: { itemset: Itemset; weight: number }[] = [];

  constructor(
    private readonly formula: CoherenceFormula,
    foodCount: number,
  ) {
    this.coherence = new Float64Array(foodCount);
    this.include(formula.empty);
  }

  /** Returns the itemsets that made up the food's coherence. */
  add(food: number): Evidence[] {
    const evidence: Evidence[] = [];
    for (const subset of this.subsets) {
      const itemset = subset.itemset.with(food);
      if (itemset) evidence.push({ itemset, relevance: subset.weight * itemset.count });
    }
    for (const { itemset } of evidence) this.include(itemset);
    return evidence;
  }

  private include(itemset: Itemset): void {
    if (itemset.foods.length >= this.formula.theta) return;
    const { coherence } = this;
    const weight = weightOf(itemset, this.formula);
    this.subsets.push({ itemset, weight });
    itemset.forEachExtension((food, count) => {
      coherence[food] += weight * count;
    });
  }
}
