import { timestampDate, type Timestamp } from '@bufbuild/protobuf/wkt';

export const figure = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const timeOf = (time?: Timestamp): string =>
  time ? timestampDate(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' }) : '';

/** With no sign, since Montagu knows no currency. */
export const money = (sum: number): string =>
  sum.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** A sum that leaves something out is never shown as if it were whole. */
export function sumOf({ total, unpriced }: { total: number; unpriced: readonly string[] }): string {
  if (unpriced.length === 0) return money(total);
  return total > 0 ? `at least ${money(total)}` : 'no price';
}
