import { shareOf, unmatched, type StockedProduct } from '@montagu/foods';
import { writeTimes } from './amounts.js';
import { shareOfAll, totalsOf, writeTotals, type Need } from './needs.js';

export interface ShoppingLine {
  name: string;
  needed: string;
  onHand?: string;
  pack?: string;
  packs?: number;
  cost?: number;
  note: string;
}

export interface ShoppingList {
  lines: ShoppingLine[];
  total: number;
  unpriced: string[];
}

/** A shortfall of less than this share of a pack is only rounding. */
const SLACK = 1e-6;

const inCents = (money: number): number => Math.round(money * 100) / 100;

/** In packs. With no unit, the stock already counts those. */
function packsOnHand({ amountOnHand: amount, packAmount }: StockedProduct): number | undefined {
  if (!amount?.unit && !amount?.size) return amount?.quantity ?? 0;
  return packAmount && shareOf({ ...amount, food: packAmount.food }, packAmount);
}

/** Whether the amount on hand is enough, for a product with no pack size. */
function isCovered(need: Need, { amountOnHand: amount }: StockedProduct): boolean {
  const totals = totalsOf(need);
  if (!amount?.unit || totals.length === 0 || need.uses.some(({ times }) => times === undefined)) return false;
  return totals.reduce((sum, total) => sum + (shareOf(total, { ...amount, food: total.food }) ?? Infinity), 0) <= 1;
}

/** `isWhole` says that its cost leaves nothing out. */
function lineOf(need: Need, today: string): ShoppingLine & { isWhole: boolean } {
  const { product, prep, missingRecipe, ownName } = need.ingredient;
  if (!product || prep || missingRecipe) {
    const note = (prep ?? missingRecipe) ? 'It has no recipe to buy for.' : `It ${unmatched(need.ingredient)}.`;
    return { name: missingRecipe ?? ownName, needed: writeTotals(need), note, isWhole: false };
  }
  const { name, pack, packAmount, amountOnHand: amount, price, useBy } = product;
  const isLoose = packAmount?.quantity === 1 && !packAmount.unit && !packAmount.size;
  const isInPacks = amount?.quantity && !amount.unit && !amount.size && !isLoose;
  const onHand = isInPacks ? `${amount.quantity} pack${amount.quantity === 1 ? '' : 's'}` : product.onHand;
  const isExpired = useBy !== undefined && useBy < today && Boolean(amount?.quantity);
  const notes = isExpired ? [`What is on hand went out of date on ${useBy}.`] : [];
  if (!packAmount) {
    const line = { name, onHand, needed: writeTotals(need) };
    return !isExpired && isCovered(need, product)
      ? { ...line, packs: 0, cost: 0, note: '', isWhole: true }
      : { ...line, note: [...notes, 'It has no pack size.'].join(' '), isWhole: false };
  }
  const { share, gaps } = shareOfAll(need);
  const held = isExpired ? 0 : packsOnHand(product);
  const packs = share === undefined ? undefined : Math.max(0, Math.ceil(share - (held ?? 0) - SLACK));
  const cost = packs === 0 ? 0 : packs !== undefined && price !== undefined ? inCents(packs * price) : undefined;
  if (held === undefined) notes.push("What is on hand can't be compared with the pack size, and is not counted.");
  if (packs !== 0 && price === undefined) notes.push('It has no price.');
  notes.push(...gaps.map((gap) => `Not counted for ${gap}.`));
  const needed = share === undefined ? writeTotals(need) : writeTimes(packAmount, share);
  const isWhole = cost !== undefined && gaps.length === 0;
  return { name, needed, onHand, pack, packs, cost, note: notes.join(' '), isWhole };
}

/** What is in packs comes first, by name. */
export function shoppingListOf(purchases: readonly Need[], today: string): ShoppingList {
  const rankOf = ({ packs }: ShoppingLine): number => (packs === undefined ? 2 : packs === 0 ? 1 : 0);
  const all = purchases
    .map((need) => lineOf(need, today))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name, 'en'));
  return {
    lines: all.map(({ isWhole: _, ...line }) => line),
    total: inCents(all.reduce((sum, { cost = 0 }) => sum + cost, 0)),
    unpriced: all.filter(({ isWhole }) => !isWhole).map(({ name }) => name),
  };
}
