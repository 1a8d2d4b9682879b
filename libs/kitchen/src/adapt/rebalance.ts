import { isChanged, judge, measureOf, poursOf, repairOf, unitOf, type Pour, type StyleRanges } from '@montagu/dishes';
import type { Method } from '@montagu/core';
import type { Food, Amount, Ingredient } from '@montagu/foods';

export interface Rebalancing {
  /** By the ingredient's place in the changed drink. */
  measures: Map<number, Amount>;
  added: (Amount & { food: Food })[];
  /** What is still wrong, if no measures could mend it. */
  faults: string[];
}

/** New measures that mend the faults that a change gave a drink. A fault that it had before was its author's taste. */
export function rebalance(
  before: readonly Ingredient[],
  after: readonly Ingredient[],
  { method, ranges }: { method?: Method; ranges?: StyleRanges },
  allows: (food: Food) => boolean,
): Rebalancing {
  const [original, changed] = [poursOf(before).pours, poursOf(after).pours];
  if (original.length === 0 || changed.length === 0) return { measures: new Map(), added: [], faults: [] };
  const [was, is] = [original, changed].map((pours) => judge(pours, { method, ranges }));
  // A drink that has lost its liquor on purpose is not too weak.
  const isSober = is.balance.abv < was.balance.abv / 2;
  const newFaultsOf = (pours: readonly Pour[]): typeof is.faults =>
    judge(pours, { method, ranges }).faults.filter(
      (fault) => !was.faults.includes(fault) && !(isSober && fault === 'too weak'),
    );
  const faults = newFaultsOf(changed);
  if (faults.length === 0) return { measures: new Map(), added: [], faults };
  const unit = unitOf(original);
  const goal = {
    method: is.method,
    ranges: isSober ? { ...is.ranges, abv: { ...is.ranges.abv, min: 0 } } : is.ranges,
    unit,
    accepts: (pours: Pour[]): boolean => newFaultsOf(pours).length === 0,
  };
  // Citrus would make another drink of one that had none.
  const isSour = (food: Food | undefined): boolean => food?.roles[0] === 'sour';
  const mayAdd = (food: Food): boolean => allows(food) && (!isSour(food) || original.some((pour) => isSour(pour.food)));
  const repair = repairOf(changed, faults, goal, mayAdd);
  if (!repair) return { measures: new Map(), added: [], faults };
  const moved = changed.flatMap((pour, at): [number, Amount][] =>
    isChanged(pour, repair.ml[at]) ? [[after.indexOf(pour.ingredient), measureOf(repair.ml[at], unit)]] : [],
  );
  const added = repair.added.map(({ food, ml }) => ({ ...measureOf(ml, unit), food: food! }));
  return { measures: new Map(moved), added, faults: [] };
}
