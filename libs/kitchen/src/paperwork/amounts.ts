import {
  isMeasure,
  isMetric,
  scaled,
  writeAmount,
  writeLine,
  type Amount,
  type Ingredient,
  type Measurable,
  type UnitSystem,
} from '@montagu/foods';

/** A recipe stays in the measures that it was written in. */
export const unitsOf = (amounts: readonly Measurable[]): UnitSystem =>
  amounts.some(({ unit, size }) => isMetric(unit) || isMetric(size?.unit)) ? 'metric' : 'us';

/** As `scaled`. A measure with a size of its own, such as a British pint, goes by that, and a count is kept short. */
export function multiplied(amount: Measurable, times: number, units: UnitSystem): Amount {
  const { size, unit, quantity = 1, food } = amount;
  const isSized = size?.quantity !== undefined && (isMeasure(unit) || (!unit && !food?.name.endsWith('juice')));
  const total = isSized ? scaled({ ...size, food }, quantity * times, units) : scaled(amount, times, units);
  return { quantityMax: undefined, ...total };
}

/** An ingredient's line with another amount, keeping all else that it says. */
export function lineWith(ingredient: Ingredient, amount: Amount): string {
  const { food, missingRecipe, size, note, optional, garnish, alternatives } = ingredient;
  const ownName = missingRecipe ?? ingredient.ownName;
  const keptSize = isMeasure(amount.unit) ? undefined : size;
  const isPlain = food && !ingredient.prep && !missingRecipe;
  const line = isPlain
    ? writeLine({ ...amount, food, ownName, size: keptSize })
    : `${writeAmount(amount)} ${ownName}`.trim();
  return [
    line,
    keptSize && amount.unit && ` (${writeAmount(keptSize)} each)`,
    ...(/ or /.test(ownName) ? [] : alternatives.map(({ name }) => ` or ${name}`)),
    note && `, ${note}`,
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

/** A total as it is, unrounded but for its last digits: "1.63 kg", "24 slices". */
export function writeTotal({ quantity = 1, unit }: Amount): string {
  const step = { gram: 'kilogram', milliliter: 'liter' }[unit ?? ''];
  if (step && quantity >= 1000) return writeTotal({ quantity: quantity / 1000, unit: step });
  if (unit === 'centiliter') return writeTotal({ quantity: quantity * 10, unit: 'milliliter' });
  if (quantity < 1 && (unit === 'kilogram' || unit === 'liter'))
    return writeTotal({ quantity: quantity * 1000, unit: unit === 'liter' ? 'milliliter' : 'gram' });
  return writeAmount({ quantity: quantity < 1000 ? Number(quantity.toPrecision(3)) : Math.round(quantity), unit });
}

/** Some packs or batches, in what one is measured in. */
export const writeTimes = ({ quantity = 1, unit, size }: Measurable, times: number): string =>
  writeTotal({ quantity: quantity * (size?.quantity ?? 1) * times, unit: size?.unit ?? unit });
