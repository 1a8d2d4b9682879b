import { type Food, portionOf, type Amount } from '@montagu/foods';
import { ByKind } from '../kinds.js';
import { layerOf, ownLayerOf } from './parts.js';

const tablespoons = (quantity: number): Amount => ({ quantity, unit: 'tablespoon' });
const TEASPOON = { quantity: 1, unit: 'teaspoon' };
const PINCH = { quantity: 1, unit: 'pinch' };

/** For foods that have no portion in a sandwich, or whose portion is meant for a glass. */
const AMOUNTS = new ByKind<Amount>([
  [
    'broth, soup, canned tomato, tomato puree, wine, beer, cola, pasta, noodle, grain, crouton, shredded coconut',
    tablespoons(4),
  ],
  ['flour, bread crumb, cornmeal, matzo meal, baking mix, cracker, buttermilk, oat, pomegranate', tablespoons(2)],
  [
    'milk, plant milk, evaporated milk, cream, water, tomato paste, starch, marinade, soup mix, gravy mix',
    tablespoons(1),
  ],
  ['sugar, ginger, bouillon, cocoa powder, citrus peel', TEASPOON],
  ['bitters, tincture, extract, liquid smoke, flower water', { quantity: 2, unit: 'drop' }],
  ['ice', { quantity: 1, unit: 'cube' }],
]);

/** One person's amount. */
export function amountOf(food: Food): Amount {
  const layer = layerOf(food);
  const portion = portionOf(food);
  const isPoured = food.composition && ['ounce', 'milliliter', 'dash', 'barspoon'].includes(portion?.unit ?? '');
  const amount = AMOUNTS.of(food) ?? (!isPoured && (ownLayerOf(food) || layer !== 'seasoning') ? portion : undefined);
  if (amount) return amount;
  if (layer === 'filling') return { quantity: 4, unit: 'ounce' };
  if (layer !== 'seasoning') return tablespoons(layer === 'spread' ? 1 : 2);
  return food.composition || food.traits.has('wet') || food.group !== 'seasoning' ? TEASPOON : PINCH;
}
