import { singularOf, type KnownIngredient, type UnitSystem } from '@montagu/foods';
import PROSE from './generated/prose.js';

const PROPER_NAMES = new Map(PROSE.properNames.map((name) => [name.toLowerCase(), name]));
const LOWERED = new RegExp(`\\b(${[...PROPER_NAMES.keys()].join('|')})\\b`, 'g');

/** "english mustard" as "English mustard". */
export const withProperNames = (text: string): string => text.replace(LOWERED, (name) => PROPER_NAMES.get(name)!);

/** Half an avocado is "the avocado", though the shelf says avocados, and so are two slices of one. */
export function numberedName({ ownName, quantity, unit, brand, food }: KnownIngredient): string {
  const isOne = unit === undefined ? (quantity ?? 2) <= 1 : unit === 'slice' && food.group !== 'protein';
  return isOne && !brand && !food.name.endsWith('s') ? singularOf(ownName) : ownName;
}

/** As metric cookbooks round them. */
const METRIC: Partial<Record<string, string>> = {
  '1/4 inch': '5 mm',
  '1/3 inch': '8 mm',
  '1/2 inch': '1 cm',
  '3/4 inch': '2 cm',
  '1/4 cup': '60 ml',
  'minutes a pound': 'minutes for each 450 g',
};
const AMERICAN = new RegExp(Object.keys(METRIC).join('|'), 'g');

/** A step of the repertoire, which is written in American measures with Celsius in brackets, in a kitchen's own. */
export const stepIn = (units: UnitSystem, step: string): string =>
  units === 'us' ? step : step.replace(/\d+°F \((\d+°C)\)/g, '$1').replace(AMERICAN, (measure) => METRIC[measure]!);
