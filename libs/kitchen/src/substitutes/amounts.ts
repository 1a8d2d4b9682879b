import { isDecoration, measureOf, SMALLEST_POUR_ML } from '@montagu/dishes';
import {
  type Food,
  gramsOf,
  millilitersOf,
  portionOf,
  rounded,
  unitNamed,
  type Amount,
  type Ingredient,
} from '@montagu/foods';

const METRIC = /liter$|gram$/;

/** For a food with no stated density, which is most often a powder. */
const GRAMS_PER_ML = 0.6;

/** A weight of a food in the first of these units that takes at least its stated quantity. */
function expressed(grams: number, food: Food, units: [unit: string, least: number][]): Amount {
  const amounts = units.map(([unit, least]) => {
    const each = gramsOf({ quantity: 1, unit, food }) ?? unitNamed(unit)!.milliliters! * GRAMS_PER_ML;
    return { quantity: grams / each, unit, least };
  });
  const { quantity, unit } = amounts.find((amount) => amount.quantity >= amount.least)!;
  return { quantity: rounded(quantity, unit), unit };
}

const MOST_COUNTED = 8;

/** Nobody cuts finer than a half. */
const counted = (count: number): number => (count < 0.7 ? 0.5 : Math.round(count));

const SPOONS_AND_CUPS: [string, number][] = [
  ['cup', 0.45],
  ['tablespoon', 0.95],
  ['teaspoon', 0],
];
const POUNDS_AND_OUNCES: [string, number][] = [
  ['pound', 0.95],
  ['ounce', 0],
];

/** Whether a line would count it ("2 limes") rather than measure it. */
const isCounted = (food: Food): boolean =>
  !!food.grams && food.grams >= 10 && (food.group === 'fruit' || food.group === 'vegetable');

/** Slices for slices, and two slices for a bagel: as many of the new food's portions as there were of the old. */
function inPortions({ food: old, quantity = 1, unit }: Ingredient, food: Food): Amount | undefined {
  const [theirs, own] = [old && portionOf(old), portionOf(food)];
  if (!own || (own.unit && unitNamed(own.unit)?.kind !== 'piece')) return undefined;
  if (own.unit === unit) return unit || !isCounted(food) ? { quantity, unit } : undefined;
  const isSameJob = food.roles[0] === 'bread' && theirs?.unit === unit;
  return isSameJob
    ? { quantity: counted((quantity / (theirs?.quantity ?? 1)) * own.quantity!), unit: own.unit }
    : undefined;
}

/** How much of `food` replaces an ingredient, in the line's own unit wherever that makes sense. */
export function amountFor(ingredient: Ingredient, food: Food, ratio: number, isDrink: boolean): Amount {
  const { quantity, quantityMax, unit, size } = ingredient;
  const kind = unitNamed(unit)?.kind;
  const isMeasure = kind === 'volume' || kind === 'weight';
  const isGesture = quantity === undefined || kind === 'touch' || unit === 'dash' || unit === 'drop';
  if (isGesture || (isDrink && isDecoration(ingredient)) || (isMeasure && ratio === 1 && !size)) {
    return { quantity, quantityMax, unit };
  }
  const portions = !isMeasure && !size && ratio === 1 ? inPortions(ingredient, food) : undefined;
  if (portions) return portions;
  const grams = (gramsOf(ingredient) ?? 0) * ratio;
  if (!grams)
    return isMeasure || kind === 'share' ? { quantity: rounded(quantity * ratio, unit), unit } : { quantity, unit };
  const isMetric = METRIC.test(size?.unit ?? unit ?? '');
  const ml = millilitersOf({ quantity: grams, unit: 'gram', food }) ?? 0;
  if (isDrink && food.composition && ml >= SMALLEST_POUR_ML) return measureOf(ml, isMetric ? 'milliliter' : 'ounce');
  if (isMetric) return { quantity: rounded(grams, 'gram'), unit: 'gram' };
  if (!isMeasure && isCounted(food) && grams <= food.grams! * Math.max(MOST_COUNTED, quantity))
    return { quantity: counted(grams / food.grams!) };
  const isSolid = (food.group === 'protein' || food.roles[0] === 'cheese') && ratio > 0.5 && !food.composition;
  const isWeighed = (kind === 'weight' || !!size || (!isMeasure && (isSolid || isCounted(food)))) && grams >= 25;
  return expressed(grams, food, isWeighed ? POUNDS_AND_OUNCES : SPOONS_AND_CUPS);
}
