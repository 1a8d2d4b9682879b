import type { Choice } from '../knowledge.js';

// What a recipe costs a kitchen in purchases, in marks of appeal.

/** For a second purchase. A third counts four times as much. */
const SHOPPING = 0.3;
/** For each thing past two, however small. */
const LONG_LIST = 0.75;

/** A jar of spice or a bottle of vinegar lasts, and counts as half a purchase. */
function purchasesFor({ toBuy }: Choice): number {
  let purchases = 0;
  for (const { roles, group } of toBuy) purchases += group === 'seasoning' || roles[0] === 'seasoning' ? 0.5 : 1;
  return purchases;
}

/** The penalty for all that some ingredients need bought, with each candidate for the last of them. */
export function shoppingBeside(others: readonly Choice[]): (last: Choice) => number {
  let [purchases, things] = [0, 0];
  for (const other of others) {
    purchases += purchasesFor(other);
    things += other.toBuy.length;
  }
  return (last) =>
    SHOPPING * Math.max(0, purchases + purchasesFor(last) - 1) ** 2 +
    LONG_LIST * Math.max(0, things + last.toBuy.length - 2);
}
