import { isAmong, scaled, type Amount, type KnownIngredient, type UnitSystem } from '@montagu/foods';

/** Scaled as a metric cook would have it: oil in milliliters, and 10 g of rocket where half a cup weighs 11. */
export function forKitchen(line: KnownIngredient, times: number, units: UnitSystem): Amount {
  const amount = scaled(line, times, units);
  const { quantity, unit, food } = line;
  if (amount.unit === unit) return amount;
  if (amount.unit === 'gram' && isAmong(['oil'], food)) return inRoundFigures(scaled({ quantity, unit }, times, units));
  return inRoundFigures(amount);
}

/** A cup is 240 ml in a metric recipe, and not 235. */
export function inRoundFigures(amount: Amount): Amount {
  const { quantity = 0, unit } = amount;
  if ((unit !== 'gram' && unit !== 'milliliter') || quantity <= 7) return amount;
  const step = quantity > 120 ? 10 : 5;
  return { ...amount, quantity: step * Math.round(quantity / step) };
}

const MOST_SPOONS = 8;

/** Some of a sauce that is made by the batch. */
export function spooned({ quantity, unit }: Amount, times: number, units: UnitSystem): Amount {
  const amount = scaled({ quantity, unit }, times, units);
  const spoons = amount.unit === 'milliliter' ? Math.round(amount.quantity! / 15) : Infinity;
  return spoons <= MOST_SPOONS ? { quantity: spoons, unit: 'tablespoon' } : inRoundFigures(amount);
}

/** Some of a slaw or a pickle. A metric cook weighs more than a few spoonfuls, where its weight is known. */
export function heaped(line: KnownIngredient, times: number, units: UnitSystem): Amount {
  const amount = forKitchen(line, times, units);
  return amount.unit === 'gram' ? amount : spooned(line, times, units);
}
