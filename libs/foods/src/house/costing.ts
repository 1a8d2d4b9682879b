import type { Ingredient } from '../ingredient.js';
import { recipeCostOf } from './cost.js';

/** A recipe's cost as answers give it: the `Cost` message. */
export interface Costing {
  total: number;
  unpriced: string[];
  lines: { name: string; total: number; unpriced: string[] }[];
  reasons: string[];
  servings?: number;
  price?: number;
  margin?: number;
  targetPrice?: number;
}

export interface Selling {
  /** Of one serving. */
  price?: number;
  /** In percent of the price. */
  targetMargin?: number;
  servings?: number;
}

/** Fine enough for a dash of bitters. */
const rounded = (money: number): number => Math.round(money * 1e4) / 1e4;

/** A margin is given only when all but slight staples have a price, since it would otherwise count the rest as free. */
export function costingOf(
  ingredients: readonly Ingredient[],
  { price, targetMargin, servings }: Selling = {},
): Costing {
  const { total, unpriced, lines } = recipeCostOf(ingredients);
  const each = unpriced.every(({ isSlight }) => isSlight) ? total / (servings ?? 1) : undefined;
  return {
    total: rounded(total),
    unpriced: unpriced.map(({ name }) => name),
    lines: lines.map((line) => ({
      ...line,
      total: rounded(line.total),
      unpriced: line.unpriced.map(({ name }) => name),
    })),
    reasons: unpriced.map(({ reason, isSlight }) =>
      isSlight ? `${reason}; the amount is too small to change the margin` : reason,
    ),
    servings,
    price,
    margin: each !== undefined && price ? Math.round(1000 * (1 - each / price)) / 10 : undefined,
    targetPrice:
      each !== undefined && targetMargin !== undefined
        ? Math.ceil(rounded((100 * each) / (1 - targetMargin / 100))) / 100
        : undefined,
  };
}
