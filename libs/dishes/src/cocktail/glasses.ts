import { isAmong, type KnownIngredient, type UnitSystem } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import { balanceOf } from './balance/balance.js';
import { METRIC_OUNCE_ML } from './balance/measures.js';
import { poursOf } from './balance/pours.js';
import type { Formula } from './formula.js';
import GLASSWARE from './generated/glasses.js';
import { stageOf } from './steps.js';

/** What the air in a shaken egg or aquafaba adds. */
const FOAM_ML = 30;

/** The milliliters of a finished drink, without its ice. `drink` has each part's measure. */
export function servedMl(drink: readonly KnownIngredient[], parts: readonly Part[], form: Formula): number {
  const { method, ice } = form;
  const mlOf = (some: readonly KnownIngredient[], how = method): number => balanceOf(poursOf(some).pours, how).volumeMl;
  const foam = parts.some(({ job, item }) => job === 'foam' || isAmong(['egg'], item.ingredient.food)) ? FOAM_ML : 0;
  if (!ice) return mlOf(drink) + foam;
  // What melts in the glass only takes the place of its ice.
  const inGlass = drink.filter((_, at) => method === 'built' || stageOf(parts[at], form) === 'topped');
  const mixed = drink.filter((each) => !inGlass.includes(each));
  // What goes on crushed ice is shaken half as long.
  const strained = ice === 'crushed ice' ? (mlOf(mixed) + mlOf(mixed, 'none')) / 2 : mlOf(mixed);
  return strained + mlOf(inGlass, 'none') + foam;
}

/** The formula's glass, or the next larger that holds this much beside the ice. Nothing, if none does. */
export function glassFor(ml: number, { glass, ice }: Formula): string | undefined {
  const { ml: cube, share } = ice ? GLASSWARE.ice[ice] : { ml: 0, share: 0 };
  let name: string | undefined = glass;
  while (name && ml + cube > GLASSWARE.glasses[name].holds * (1 - share)) name = GLASSWARE.glasses[name].next;
  return name;
}

/** As a step calls for it. "Large" says little, so "large coupe" is a "270 ml coupe". */
export function sizedGlass(glass: string, units: UnitSystem): string {
  const { size } = GLASSWARE.glasses[glass];
  return size ? glass.replace('large', units === 'us' ? `${size} oz` : `${size * METRIC_OUNCE_ML} ml`) : glass;
}
