import type { Method } from '@montagu/core';
import { kcalOf, type Composition, type Food } from '@montagu/foods';

/** One measured ingredient of a drink. */
export interface Pour {
  /** Absent for something the vocabulary lacks but whose composition the caller gave. */
  readonly food?: Food;
  readonly ml: number;
  readonly composition: Composition;
  /** The solver leaves it as it is. */
  readonly fixed?: boolean;
}

/** Sippel's four shares, with `abv`, `acid` and `water` in percent and `sugar` in grams per 100 ml. */
export interface Balance extends Composition {
  volumeMl: number;
  water: number;
  /** For the whole drink. */
  kcal: number;
}

/** In percent. Lemon and lime have this much, and other juices less. */
export const CITRUS_ACID = 3;
export const WATER: Composition = { abv: 0, sugar: 0, acid: 0 };

/** A food with no known composition counts as water. */
export const pourOf = (food: Food, ml: number): Pour => ({ food, ml, composition: food.composition ?? WATER });

/** Dave Arnold's fits for the meltwater that a method adds, as a share of the volume. `abv` is before dilution. */
export function dilutionOf(method: Method, abv: number): number {
  const a = abv / 100;
  switch (method) {
    case 'stirred':
      return -1.21 * a * a + 1.246 * a + 0.145;
    case 'shaken':
      return -1.567 * a * a + 1.742 * a + 0.203;
    case 'built':
      return 0.24;
    case 'blended':
      return 0.9;
    case 'none':
      return 0;
  }
}

/** The drink as served. With the method `none`, that is the drink before dilution. */
export function balanceOf(pours: readonly Pour[], method: Method): Balance {
  let [poured, alcohol, sugar, acid, kcal] = [0, 0, 0, 0, 0];
  for (const { food, ml, composition } of pours) {
    poured += ml;
    alcohol += ml * composition.abv;
    sugar += ml * composition.sugar;
    acid += ml * composition.acid;
    kcal += kcalOf(food, composition, ml);
  }
  if (poured === 0) return { volumeMl: 0, ...WATER, water: 0, kcal: 0 };
  const volumeMl = poured * (1 + dilutionOf(method, alcohol / poured));
  return {
    volumeMl,
    abv: alcohol / volumeMl,
    sugar: sugar / volumeMl,
    acid: acid / volumeMl,
    // As in the paper, water is whatever the other three leave.
    water: Math.max(0, 100 - (alcohol + sugar + acid) / volumeMl),
    kcal,
  };
}
