import {
  isMeasure,
  isMetric,
  scaled,
  unitNamed,
  writeAmount,
  writeLine,
  type Amount,
  type Ingredient,
  type Measurable,
  type UnitSystem,
} from '@montagu/foods';
import { nameOf } from './served.js';

/** A recipe stays in the measures that it was written in. */
export const unitsOf = (amounts: readonly Measurable[]): UnitSystem =>
  amounts.some(({ unit, size }) => isMetric(unit) || isMetric(size?.unit)) ? 'metric' : 'us';

/** In the unit that suits its size, and to the digits that a scale shows. */
function metric(quantity: number, unit: string): Amount {
  const { grams, milliliters } = unitNamed(unit)!;
  const total = quantity * (milliliters ?? grams!);
  const [small, large] = milliliters ? ['milliliter', 'liter'] : ['gram', 'kilogram'];
  if (total >= 999.5) return { quantity: Number((total / 1000).toPrecision(3)), unit: large };
  return { quantity: Number(total.toPrecision(total < 100 ? 2 : 3)), unit: small };
}

/** Halves of an egg or a clove are as fine as a cook goes, or quarters of very few. */
const counted = (count: number): number =>
  count < 0.25 ? count : count < 2 ? Math.round(count * 4) / 4 : Math.round(count * 2) / 2;

/** As `scaled`, but what was written in metric stays so, more finely. A British pint goes by its own size. */
export function multiplied(amount: Measurable, times: number, units: UnitSystem): Amount {
  const { size, unit, quantity = 1, quantityMax, food } = amount;
  const isSized =
    size?.quantity !== undefined && (isMeasure(unit) || (!unit && !/(juice|peel)$/.test(food?.name ?? '')));
  if (isSized) return multiplied({ ...size, food }, quantity * times, units);
  if (units === 'metric' && isMetric(unit) && quantityMax === undefined) return metric(quantity * times, unit!);
  const total = scaled(amount, times, units);
  const isCount = total.quantity !== undefined && !isMeasure(total.unit) && !Number.isInteger(times);
  return isCount ? { ...total, quantity: counted(total.quantity!) } : total;
}

/** An ingredient's line with another amount, keeping all else that it says. */
export function lineWith(ingredient: Ingredient, amount: Amount): string {
  const { food, missingRecipe, size, note, optional, garnish, alternatives } = ingredient;
  const ownName = nameOf(ingredient);
  const keptSize = isMeasure(amount.unit) ? undefined : size;
  const isPlain = food && !ingredient.prep && !missingRecipe;
  const line = isPlain
    ? writeLine({ ...amount, food, ownName, size: keptSize })
    : `${writeAmount(amount)} ${ownName}`.trim();
  return [
    line,
    keptSize && amount.unit && ` (${writeAmount(keptSize)} each)`,
    ...(/ or /.test(ownName) ? [] : alternatives.map(({ name }) => ` or ${name}`)),
    note && !(note === 'juiced' && line.includes('juice')) && `, ${note}`,
    garnish && amount.quantity === undefined && !note && ', to finish',
    optional && !note?.includes('optional') && ' (optional)',
  ]
    .filter(Boolean)
    .join('');
}

export const scaledLines = (
  ingredients: readonly Ingredient[],
  times: number,
  units = unitsOf(ingredients),
): string[] => ingredients.map((each) => lineWith(each, multiplied(each, times, units)));

/** A total, in a unit that suits its size: "1.63 kg", "24 slices". */
export function writeTotal(total: Measurable): string {
  const { quantity = 1, unit } = total;
  if (isMetric(unit)) return writeAmount(metric(quantity, unit!));
  if (isMeasure(unit)) return writeAmount(scaled(total, 1, 'us'));
  return writeAmount({
    quantity: quantity < 1 ? Number(quantity.toPrecision(2)) : Math.round(quantity * 10) / 10,
    unit,
  });
}

/** Some packs or batches, in what one is measured in. */
export const writeTimes = ({ quantity = 1, unit, size, food }: Measurable, times: number): string =>
  writeTotal({ quantity: quantity * (size?.quantity ?? 1) * times, unit: size?.unit ?? unit, food });
