import type { Food } from '../vocabulary/food.js';
import { isAmong, rowFor } from '../vocabulary/kinds.js';
import TRIMMINGS from './generated/trimmings.js';
import { countOf, gramsOf, type Measurable } from './measures.js';

/** The grams of zest on one fruit. */
export const zestOf = (fruit: Food): number | undefined => rowFor(TRIMMINGS.produce, fruit)?.zest;

/** The grams of a bought fruit or herb that an amount of its cuts or peel uses up, which is more than they weigh. */
export function gramsUsedUp(amount: Measurable, bought: Food): number | undefined {
  const row = rowFor(TRIMMINGS.produce, bought);
  const grams = row?.grams ?? bought.grams;
  if (!row || !grams) return undefined;
  const { food, unit, size } = amount;
  const isPeel = food !== undefined && isAmong(['citrus peel'], food);
  // "1 orange peel" is one twist, where "zest of 1 orange" has its weight.
  const cuts = size ? undefined : row.cuts[isPeel && (unit ?? 'piece') === 'piece' ? 'twist' : (unit ?? '')];
  if (cuts) return (countOf(amount) * grams) / cuts;
  const zest = isPeel ? gramsOf(amount) : undefined;
  return zest && row.zest && (zest / row.zest) * grams;
}
