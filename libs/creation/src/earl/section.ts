import { inverted, rowAt, rowCount, RowsBuilder, teachingSets, type Corpus, type Rows } from '@montagu/corpus';
import { invalid } from '@montagu/core';
import { minCountAbove, mineItemsets, SupportTooLow } from '../itemsets/mine.js';
import { latticeOf, type Lattice } from './lattice.js';

export interface EarlSection {
  /** The share of the recipes that a frequent itemset exceeds. */
  minSupport: number;
  /** The size of the largest frequent itemset. */
  theta: number;
  lattice: Lattice;
  /** For each food, the foods of the recipes that hold it, itself included. It ends at the last food in use. */
  companions: Rows;
  /** The foods of the recipes that teach. Only the variants read them. */
  recipes: Rows;
}

const PAPER_SUPPORT = 0.02;
const MAX_ITEMSETS = 500_000;

/**
 * A `minSupport` that gives too many itemsets is refused. With none given it is the paper's, raised if it must be: under
 * 50 recipes, 0.02 makes every subset of every recipe frequent, and one long recipe has millions.
 */
export function trainEarl(corpus: Corpus, minSupport?: number): EarlSection {
  if (minSupport !== undefined && !(minSupport >= 0 && minSupport <= 1)) {
    throw invalid(`The minimum support is a share of the recipes, from 0 to 1 (such as 0.02), not ${minSupport}.`);
  }
  const { sets } = teachingSets(corpus);
  try {
    return sectionOf(sets, minSupport ?? PAPER_SUPPORT);
  } catch (error) {
    if (minSupport === undefined && error instanceof SupportTooLow) return sectionOf(sets, error.fittingSupport);
    throw error;
  }
}

function sectionOf(recipes: Rows, minSupport: number): EarlSection {
  const lattice = latticeOf(mineItemsets(recipes, minCountAbove(minSupport, rowCount(recipes)), MAX_ITEMSETS));
  const { starts } = lattice.foods;
  const theta = lattice.counts.reduce((longest, _, set) => Math.max(longest, starts[set + 1] - starts[set]), 0);
  return { minSupport, theta, lattice, companions: companionsOf(recipes), recipes };
}

function companionsOf(recipes: Rows): Rows {
  const { starts, values } = recipes;
  const foodCount = values.reduce((count, food) => Math.max(count, food + 1), 0);
  const holders = inverted(recipes, foodCount);
  const lastMet = new Int32Array(foodCount).fill(-1);
  const companions = new RowsBuilder(Uint16Array);
  for (let food = 0; food < foodCount; food++) {
    const met: number[] = [];
    for (const recipe of rowAt(holders, food)) {
      for (let at = starts[recipe]; at < starts[recipe + 1]; at++) {
        if (lastMet[values[at]] !== food) met.push(values[at]);
        lastMet[values[at]] = food;
      }
    }
    companions.add(met);
  }
  return companions.finish();
}
