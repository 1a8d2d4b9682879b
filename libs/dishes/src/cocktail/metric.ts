import type { Method } from '@montagu/core';
import type { KnownIngredient } from '@montagu/foods';
import { balanceOf, type Balance } from './balance/balance.js';
import { poursOf } from './balance/pours.js';

/** In milliliters. Up to here a jigger has marks between the fives. */
const FINELY_MARKED = 15;

/** The marks of a metric jigger on either side of a measure: fives, then tens and 75, and above 100 ml twenty-fives. */
function marksAround(ml: number): number[] {
  if (ml <= FINELY_MARKED || ml === 75) return [ml];
  const step = ml > 100 ? 25 : ml > 50 ? 10 : 5;
  return [...new Set([step * Math.floor(ml / step), step * Math.ceil(ml / step)])];
}

/** Each difference counts as a share, and the small constants keep a trace of sugar or acid from deciding. */
const distance = (one: Balance, other: Balance): number =>
  Math.abs(one.abv - other.abv) / (other.abv + 5) +
  Math.abs(one.sugar - other.sugar) / (other.sugar + 2) +
  Math.abs(one.acid - other.acid) / (other.acid + 0.2) +
  Math.abs(one.volumeMl / other.volumeMl - 1);

/** The ways to pour a drink with a metric jigger, from the nearest to it in taste. Equal parts stay equal. */
export function onMetricJigger(drink: readonly KnownIngredient[], method: Method): KnownIngredient[][] {
  const isPoured = ({ unit }: KnownIngredient): boolean => unit === 'milliliter';
  let ways = [[...drink]];
  for (const ml of new Set(drink.filter(isPoured).map(({ quantity }) => quantity!))) {
    const isThis = (at: number): boolean => isPoured(drink[at]) && drink[at].quantity === ml;
    ways = ways.flatMap((way) =>
      marksAround(ml).map((quantity) => way.map((each, at) => (isThis(at) ? { ...each, quantity } : each))),
    );
  }
  if (ways.length === 1) return ways;
  const tasteOf = (way: readonly KnownIngredient[]): Balance => balanceOf(poursOf(way).pours, method);
  const exact = tasteOf(drink);
  return ways
    .map((way) => ({ way, off: distance(tasteOf(way), exact) }))
    .sort((a, b) => a.off - b.off)
    .map(({ way }) => way);
}
