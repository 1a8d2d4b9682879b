import { millilitersOf } from '../amounts/measures.js';
import type { Ingredient } from '../ingredient.js';
import wording from './generated/wording.js';

const FLAVORS = wording.syrups.map((name) => name.replace(' ', '[ /-]')).join('|');
const POURED_FLAVOR = new RegExp(`^[^\\p{L}]+(?:ml|cl|oz)\\.? (?:${FLAVORS})$`, 'iu');
/** In milliliters. Less may be a teaspoon of the spice itself, and more is no single drink's. */
const SYRUP = { least: 7, most: 30 };
const LARGEST_POUR = 200;
const NOT_IN_DRINKS = new Set(['grain', 'fat', 'vegetable']);

/** Whether some recipe could make this line a syrup. */
export const mayBeSyrup = (line: string): boolean => POURED_FLAVOR.test(line.trim());

/** The places of a drink's lines that name a syrup by its flavor alone: "20 ml honey ginger", "1/2 oz cinnamon". */
export function syrupLines(lines: readonly string[], byLine: readonly (readonly Ingredient[])[]): number[] {
  const places = lines.flatMap((line, at) => {
    const own = byLine[at].at(0);
    if (!own || own.prep || !mayBeSyrup(line)) return [];
    const ml = millilitersOf({ ...own, unit: own.unit === 'ounce' ? 'fluid ounce' : own.unit }) ?? 0;
    return ml >= SYRUP.least && ml <= SYRUP.most ? at : [];
  });
  if (places.length === 0) return places;
  const others = byLine.filter((_, at) => !places.includes(at)).flat();
  const isDrink =
    others.some(({ food }) => food?.roles[0] === 'base spirit') &&
    !others.some(({ food, unit }) => unit && food?.traits.has('needs cooking')) &&
    others.every((each) => !NOT_IN_DRINKS.has(each.food?.group ?? '') && (millilitersOf(each) ?? 0) <= LARGEST_POUR);
  return isDrink ? places : [];
}
