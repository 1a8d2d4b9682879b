import { isAmong, scaled, type Amount, type KnownIngredient, type UnitSystem } from '@montagu/foods';

/** Scaled as a metric cook would have it: oil in milliliters, and 10 g of rocket where half a cup weighs 11. */
export function forKitchen(line: KnownIngredient, times: number, units: UnitSystem): Amount {
  const amount = scaled(line, times, units);
  if (amount.unit !== 'gram' || line.unit === 'gram') return amount;
  const { quantity, unit, food } = line;
  if (isAmong(['oil'], food)) return scaled({ quantity, unit }, times, units);
  return amount.quantity! > 7 ? { ...amount, quantity: 5 * Math.round(amount.quantity! / 5) } : amount;
}

const MOST_SPOONS = 8;

/** Some of a component that is made by the batch. Nothing tells what a cup of a slaw weighs, so it stays a volume. */
export function spooned({ quantity, unit }: Amount, times: number, units: UnitSystem): Amount {
  const amount = scaled({ quantity, unit }, times, units);
  const spoons = amount.unit === 'milliliter' ? Math.round(amount.quantity! / 15) : Infinity;
  return spoons <= MOST_SPOONS ? { quantity: spoons, unit: 'tablespoon' } : amount;
}
