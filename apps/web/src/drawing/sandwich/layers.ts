import shapes from '../generated/shapes.js';
import { lookUp, type DrawnPortion } from '../portion.js';
import { BREADS, type Bread } from './breads.js';
import { FILLINGS } from './fillings.js';
import type { Shape } from './shape.js';
import { TOPPINGS } from './toppings.js';

const SHAPES = { ...TOPPINGS, ...FILLINGS };

/** For a food that no kind speaks for, in the order in which a cook stacks them. Honey and berries lead with their roles in a drink. */
const ROLES = new Map<string, Shape>([
  ['spread', TOPPINGS.spread],
  ['sweetener', TOPPINGS.drizzle],
  ['filling', FILLINGS.fillet],
  ['cheese', FILLINGS.slab],
  ['seasoning', TOPPINGS.specks],
  ['topping', FILLINGS.chunks],
  ['muddled', TOPPINGS.beads],
  ['garnish', TOPPINGS.beads],
  ['crunch', TOPPINGS.strips],
]);

export interface Layer extends DrawnPortion {
  shape: Shape;
}

/** Puts foods that were listed in no order as a cook would stack them. What has no role in a sandwich is left out. */
export const stacked = (portions: readonly DrawnPortion[]): DrawnPortion[] =>
  ['bread', ...ROLES.keys()].flatMap((role) => portions.filter((portion) => portion.role === role));

function shapeOf(portion: DrawnPortion): Shape {
  if (portion.role === 'bread') return BREADS.flat.top;
  const named = lookUp(shapes.layers, portion);
  return named ? SHAPES[named] : (ROLES.get(portion.role) ?? TOPPINGS.specks);
}

/** From the bottom to the top, with the bread on both sides unless it wraps around. */
export function layersOf(portions: readonly DrawnPortion[]): Layer[] {
  const bread = portions.find(({ role }) => role === 'bread');
  const inside = portions
    .filter((portion) => portion !== bread)
    .map((portion) => ({ ...portion, shape: shapeOf(portion) }));
  if (!bread) return inside;
  const { top, bottom }: Bread = BREADS[lookUp(shapes.breads, bread) ?? 'sliced'];
  return [{ ...bread, shape: bottom }, ...inside, ...(top ? [{ ...bread, shape: top }] : [])];
}
