import type { Domain } from '@montagu/core';
import type { Food } from '../../vocabulary/food.js';
import { isMeasure } from '../../amounts/amount.js';
import { portionOf } from '../../amounts/measures.js';
import { unitNamed, type Unit } from '../../amounts/units.js';

/** What a line says around a name, and where the line is from. */
export interface Setting {
  readonly unit: Unit | undefined;
  /** Whether it counts things: "2 peppers". */
  readonly isCounted: boolean;
  readonly domain: Domain | undefined;
}

const BAR_UNITS = new Set([
  'centiliter',
  'jigger',
  'shot',
  'pony',
  'measure',
  'wine glass',
  'gill',
  'part',
  'barspoon',
  'float',
  'rinse',
  'splash',
  'fluid ounce',
  'bottle',
]);
const POURING_UNITS = new Set(['ounce', 'milliliter', 'liter', 'dash']);

const isDrink = ({ group }: Food): boolean => group === 'alcohol' || group === 'drink';
export const isBread = ({ roles }: Food): boolean => roles[0] === 'bread';

function fitWithUnit(food: Food, { unit, isCounted }: Setting): number {
  const usual = unitNamed(portionOf(food)?.unit);
  const isSeasoning = food.group === 'seasoning' || food.roles[0] === 'seasoning' || food.group === 'other';
  const isSolid = !isDrink(food) && !isSeasoning;
  if (!unit) return isCounted && isSolid && food.grams !== undefined ? 3 : 0;
  if (BAR_UNITS.has(unit.name)) return isDrink(food) ? 4 : 0;
  if (POURING_UNITS.has(unit.name)) return isDrink(food) ? 1.5 : unit.name === 'ounce' && isSolid ? 1 : 0;
  // Bread is counted, so a cup or a pound of wheat is the grain.
  if (isBread(food) && isMeasure(unit)) return 1;
  if (unit.kind === 'piece' || unit.kind === 'weight') return (isSolid ? 3 : 0) + (unit === usual ? 1 : 0);
  const isSpoonful = (unit.milliliters ?? Infinity) < 20;
  return (isSpoonful ? isSeasoning : isSolid || food.group === 'drink') ? 1.5 : 0;
}

/** How likely each kind of dish is to mean a food. Dishes are built on the reader, so their preferences are kept here. */
const FIT_WITH_DOMAIN: Record<Domain, (food: Food) => number> = {
  cocktail: (food) => (isDrink(food) ? 2 : food.composition ? 1 : 0),
  sandwich: (food) => (isDrink(food) ? -2 : food.roles.length > 0 ? 0.25 : 0),
  general: (food) => (isBread(food) ? -0.125 : food.group === 'alcohol' ? -0.25 : food.group === 'drink' ? 0.25 : 0),
};

/** Of the foods that share a name, the one that best suits the unit and the domain: a slice of rye, an ounce of rye. */
export function settle(foods: readonly Food[], setting: Setting): Food {
  if (foods.length === 1) return foods[0];
  const fits = foods.map((food) => fitWithUnit(food, setting) + FIT_WITH_DOMAIN[setting.domain ?? 'general'](food));
  return foods[fits.indexOf(Math.max(...fits))];
}
