import { type Food, portionOf, unitNamed, type Amount } from '@montagu/foods';
import { ByKind } from '../kinds.js';
import { partOf } from './parts.js';

const one = (unit: string): Amount => ({ quantity: 1, unit });
const DASHES = { quantity: 2, unit: 'dash' };
/** A portion of more than this is meant for a plate. */
const MOST_DASHED_ML = 2.5;

/** For foods whose portion won't do for a glass. */
const AMOUNTS = new ByKind<Amount>([
  ['ice', one('cup')],
  ['water, vinegar, ginger juice', one('barspoon')],
  ['brine, pickle brine', { quantity: 2, unit: 'barspoon' }],
  ['hot sauce, worcestershire sauce, soy sauce', DASHES],
  ['horseradish', { quantity: 0.5, unit: 'teaspoon' }],
  ['chocolate, coconut', one('pinch')],
  ['whipped cream, whipped topping', { quantity: 2, unit: 'tablespoon' }],
  ['olive', { quantity: 2 }],

  ['melon, pineapple', { quantity: 4, unit: 'cube' }],
  ['celery', one('stalk')],
]);

/** The amount of something that is dashed, counted or pinched, and so is not the solver's to change. */
export function fixedAmountOf(food: Food): Amount | undefined {
  const part = partOf(food);
  if (part === 'hot') return undefined;
  const listed = AMOUNTS.of(food);
  if (listed) return listed;
  const portion = portionOf(food);
  const { kind, milliliters = 0 } = unitNamed(portion?.unit) ?? {};
  const small = kind === 'weight' || milliliters > MOST_DASHED_ML ? undefined : portion;
  if (part === 'foam') return portion;
  if (part === 'cream') return small;
  if (part === 'muddled') return kind === 'weight' || !portion ? { quantity: 2, unit: 'tablespoon' } : portion;
  if (part === 'garnish')
    return small?.unit === 'slice' ? one('slice') : (small ?? one(food.density ? 'teaspoon' : 'piece'));
  if (part !== 'bitters' && part !== 'spice' && part !== 'accent') return undefined;
  return small ?? (food.composition || food.traits.has('wet') ? DASHES : one('pinch'));
}
