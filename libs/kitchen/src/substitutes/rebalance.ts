import {
  balanceOf,
  faultsOf,
  isChanged,
  likelyMethod,
  measureOf,
  poursOf,
  rangesOf,
  repairOf,
  styleOf,
  unitOf,
  type Range,
  type StyleRanges,
} from '@montagu/dishes';
import type { Method } from '@montagu/core';
import type { Food, Amount, Ingredient } from '@montagu/foods';

export interface Rebalancing {
  /** By the ingredient's place in the changed drink. */
  measures: Map<number, Amount>;
  added: (Amount & { food: Food })[];
  /** What is still wrong, if no measures could mend it. */
  faults: string[];
}

const stretched = ({ min, max }: Range, value: number): Range => ({
  min: Math.min(min, value),
  max: Math.max(max, value),
});

/**
 * New measures that bring a changed drink back into its style's ranges. Where the original lay outside them, that was
 * its author's taste, and the ranges stretch to take it in.
 */
export function rebalance(
  before: readonly Ingredient[],
  after: readonly Ingredient[],
  { method: stated, ranges: learned }: { method?: Method; ranges?: StyleRanges },
  allows: (food: Food) => boolean,
): Rebalancing {
  const [original, changed] = [poursOf(before).pours, poursOf(after).pours];
  if (original.length === 0 || changed.length === 0) return { measures: new Map(), added: [], faults: [] };
  const style = styleOf(original, stated);
  const method = stated ?? likelyMethod(original, style);
  const [was, is] = [balanceOf(original, method), balanceOf(changed, method)];
  const usual = rangesOf(style, learned);
  const ranges = {
    // A drink that has lost its liquor on purpose is not too weak.
    abv: is.abv < was.abv / 2 ? { min: 0, max: was.abv } : stretched(usual.abv, was.abv),
    sugar: stretched(usual.sugar, was.sugar),
    acid: stretched(usual.acid, was.acid),
    ratio: usual.ratio && was.acid > 0 ? stretched(usual.ratio, was.sugar / was.acid) : undefined,
  };
  const faults = faultsOf(is, ranges);
  const unit = unitOf(original);
  const repair = faults.length > 0 ? repairOf(changed, faults, { method, ranges, unit }, allows) : undefined;
  if (!repair) return { measures: new Map(), added: [], faults };
  const moved = changed.flatMap((pour, at): [number, Amount][] =>
    isChanged(pour, repair.ml[at]) ? [[after.indexOf(pour.ingredient), measureOf(repair.ml[at], unit)]] : [],
  );
  const added = repair.added.map(({ food, ml }) => ({ ...measureOf(ml, unit), food: food! }));
  return { measures: new Map(moved), added, faults: [] };
}
