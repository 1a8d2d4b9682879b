import type { Amount } from '../ingredient.js';
import { gramsOf, isPoured, millilitersOf, type Measurable } from './measures.js';
import { isMeasure, rounded } from './rounding.js';
import { unitNamed } from './units.js';

export const UNIT_SYSTEMS = ['us', 'metric'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** Units from the largest down, each with the least that is worth writing in it. */
type Ladder = readonly (readonly [unit: string, least: number])[];

// prettier-ignore
const LADDERS = {
  grams: [['kilogram', 1], ['gram', 0]],
  ounces: [['pound', 1], ['ounce', 0]],
  milliliters: [['liter', 10], ['milliliter', 0]],
  fluidOunces: [['fluid ounce', 0.25], ['teaspoon', 0]],
  spoons: [['tablespoon', 1], ['teaspoon', 0]],
  cups: [['quart', 4], ['cup', 0.25], ['tablespoon', 1], ['teaspoon', 0]],
} as const satisfies Record<string, Ladder>;

/** What a bar measures in. Multiples of these stay in ounces or milliliters, never cups. */
const BAR_UNITS = /^(fluid ounce|ounce|milliliter|centiliter|dash|drop|barspoon|shot|jigger|measure|splash|float)$/;
/** These coat one glass, so they are repeated rather than added up. */
const COATINGS = new Set(['rinse', 'spray']);
/** Nobody counts out more dashes or pinches than this. */
const MOST_GESTURES = 9;
/** Up to here, metric kitchens use spoons too. */
const MOST_SPOONED_ML = 58;
/** A larger unit is passed over when rounding in it would be out by more than this share. */
const MOST_ERROR = 0.06;

/** Grams or milliliters, in the largest unit of the ladder that measures them well. */
function onLadder(total: number, ladder: Ladder): Required<Pick<Amount, 'quantity' | 'unit'>> {
  const amounts = ladder.map(([unit, least]) => {
    const { milliliters, grams } = unitNamed(unit)!;
    const exact = total / (milliliters ?? grams!);
    const quantity = rounded(exact, unit);
    return { quantity, unit, fits: exact >= least * 0.98 && Math.abs(quantity / exact - 1) <= MOST_ERROR };
  });
  const { quantity, unit } = amounts.find(({ fits }) => fits) ?? amounts.at(-1)!;
  return { quantity, unit };
}

function volumeFor(ml: number, { food, unit = '' }: Measurable, units: UnitSystem): Amount {
  const isLiquid = !!food && isPoured(food);
  if (BAR_UNITS.test(unit) && (isLiquid || !food || unit === 'fluid ounce')) {
    const amount = onLadder(ml, units === 'us' ? LADDERS.fluidOunces : LADDERS.milliliters);
    return isLiquid && amount.unit === 'fluid ounce' ? { ...amount, unit: 'ounce' } : amount;
  }
  if (units === 'us') return onLadder(ml, LADDERS.cups);
  if (ml <= MOST_SPOONED_ML) return onLadder(ml, LADDERS.spoons);
  const grams = isLiquid ? undefined : gramsOf({ quantity: ml, unit: 'milliliter', food });
  return grams ? onLadder(grams, LADDERS.grams) : onLadder(ml, LADDERS.milliliters);
}

/**
 * An amount some number of times over, in the unit that a cook would then use. What is counted is never rounded: 24
 * sandwiches take 48 slices. Many dashes or pinches become a measure. Parts, a rinse and no amount stay as they are.
 */
export function scaled(ingredient: Measurable, times: number, units: UnitSystem): Amount {
  const { food, unit, quantityMax } = ingredient;
  const quantity = ingredient.quantity ?? (unit === undefined ? undefined : 1);
  const { kind, grams } = unitNamed(unit) ?? {};
  if (quantity === undefined || kind === 'share' || COATINGS.has(unit ?? '')) return { quantity, quantityMax, unit };

  const total = quantity * times;
  const isGesture = kind === 'touch' || unit === 'dash' || unit === 'drop';
  const isCounted = isGesture ? total <= MOST_GESTURES : !isMeasure(unit);
  const isWeighed = kind === 'weight' && !(unit === 'ounce' && food && isPoured(food));
  const amount = isCounted
    ? { quantity: isGesture ? Math.max(1, Math.round(total)) : rounded(total, unit), unit }
    : isWeighed
      ? onLadder(total * grams!, units === 'us' ? LADDERS.ounces : LADDERS.grams)
      : volumeFor(millilitersOf({ quantity: total, unit, food })!, ingredient, units);
  if (quantityMax === undefined || quantity === 0) return amount;
  const most = rounded((amount.quantity! * quantityMax) / quantity, amount.unit);
  return most > amount.quantity! ? { ...amount, quantityMax: most } : amount;
}
