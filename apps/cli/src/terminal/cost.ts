import type { Cost } from '@montagu/contracts';
import { bold, dim, money, table, yellow } from './output.js';

/** Nothing in it has a price, so its total of 0 should not be shown. */
export const hasNoPrice = ({ total, unpriced }: Pick<Cost, 'total' | 'unpriced'>): boolean =>
  total === 0 && unpriced.length > 0;

export function describeCost(cost?: Cost): string {
  if (!cost) return '';
  const { total, unpriced, reasons, lines, servings = 1, price, margin, targetPrice } = cost;
  const rows = lines.map((line) => [
    line.name,
    (line.total > 0 || line.unpriced.length === 0 ? money(line.total) : '').padStart(6),
    line.unpriced.length > 0 ? yellow(line.total > 0 ? 'and more' : 'no price') : '',
  ]);
  const each = servings === 1 ? '' : `, or ${money(total / servings)} for each of ${servings}`;
  return [
    table(rows),
    bold(
      hasNoPrice(cost)
        ? 'Its cost is not known.'
        : `Costs ${unpriced.length > 0 ? 'at least ' : ''}${money(total)}${each}.`,
    ),
    price !== undefined && `Sells for ${money(price)}${margin === undefined ? '' : `, a margin of ${margin}%`}.`,
    targetPrice !== undefined && `The target margin needs a price of ${money(targetPrice)}.`,
    ...[...new Set(reasons)].map((reason) =>
      dim(`No price for ${unpriced.filter((_, at) => reasons[at] === reason).join(', ')}: ${reason}.`),
    ),
    margin === undefined &&
      unpriced.length > 0 &&
      price !== undefined &&
      dim('A margin is given once every line has a price.'),
  ]
    .filter(Boolean)
    .join('\n');
}
