import { rowCount } from '@montagu/corpus';
import { firstWhere, invalid, MontaguError } from '@montagu/core';
import type { Transactions } from './flat-rows.js';
import { CondensedTree, ItemsetTree, TreeFull } from './itemset-tree.js';
import type { Itemsets } from './itemsets.js';
import { ProjectionSearch } from './projection-search.js';

/** The result would not fit. Any threshold from `fittingSupport` up gives one that does. */
export class SupportTooLow extends MontaguError {
  constructor(
    maxItemsets: number,
    readonly fittingSupport: number,
  ) {
    super(
      'INVALID_ARGUMENT',
      `The minimum support is so low that more than ${maxItemsets.toLocaleString('en-US')} itemsets are frequent. ` +
        `Raise it: ${fittingSupport} would work.`,
    );
  }
}

/** The lowest count whose share of `total` exceeds `support`. Dividing decides, since the product may round either way. */
export function minCountAbove(support: number, total: number): number {
  let count = Math.max(1, Math.floor(support * total));
  while (count / total <= support) count++;
  return count;
}

/**
 * Every itemset that at least `minCount` transactions hold: Apriori's result, in an order that depends only on the
 * input. Items are numbers below 65,535, and no transaction holds one twice.
 */
export function mineItemsets(transactions: Transactions, minCount: number, maxItemsets: number): Itemsets {
  const tree = new ItemsetTree(rowCount(transactions), maxItemsets);
  if (fill(tree, transactions, minCount)) return tree.finish();
  throw new SupportTooLow(maxItemsets, fittingSupport(transactions, minCount, maxItemsets));
}

/** The size of the largest frequent itemset, or `undefined` if finding it means visiting more than `maxVisits` of them. */
export function longestItemset(transactions: Transactions, minCount: number, maxVisits: number): number | undefined {
  const tree = new CondensedTree(rowCount(transactions), maxVisits);
  return fill(tree, transactions, minCount) ? tree.longest() : undefined;
}

/** Whether the result fits the tree. The search stops the moment that it doesn't. */
function fill(tree: ItemsetTree, transactions: Transactions, minCount: number): boolean {
  if (!Number.isInteger(minCount) || minCount < 1) {
    throw invalid(`The minimum count must be a whole number from 1 up, not ${minCount}.`);
  }
  try {
    new ProjectionSearch(transactions, minCount, tree).run();
    return true;
  } catch (error) {
    if (error instanceof TreeFull) return false;
    throw error;
  }
}

const ROUND_SUPPORTS = [6, 5, 4, 3, 2, 1].flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e-${power}`)));

/** The lowest round threshold that fits, by bisection. Nothing exceeds a support of 1, so that always does. */
function fittingSupport(transactions: Transactions, failedCount: number, maxItemsets: number): number {
  const total = rowCount(transactions);
  const supports = [...ROUND_SUPPORTS.filter((support) => minCountAbove(support, total) > failedCount), 1];
  const fits = (at: number): boolean =>
    fill(new ItemsetTree(total, maxItemsets), transactions, minCountAbove(supports[at], total));
  return supports[firstWhere(0, supports.length - 1, fits)];
}
