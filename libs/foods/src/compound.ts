import { gramsOf, millilitersOf, type Measurable } from './amounts/measures.js';
import type { Ingredient } from './ingredient.js';
import { possibleContentsOf } from './vocabulary/contents.js';
import type { Composition, Food } from './vocabulary/food.js';

export type Compound = Pick<Ingredient, 'contains' | 'mayContain' | 'madeFrom' | 'composition'>;

/** What a part brings by the time it has dissolved: milliliters times percent, or grams times a hundred. */
function totalOf(parts: readonly Ingredient[], key: keyof Composition): number {
  return parts.reduce((sum, part) => sum + (millilitersOf(part) ?? 0) * (part.composition?.[key] ?? 0), 0);
}

/** The milliliters of liquor in an infusion. What its filter holds back leaves the rest no stronger. */
function steepedIn(parts: readonly Ingredient[]): number {
  if (parts.some(({ food }) => food?.group === 'sweet')) return 0;
  return parts.reduce((sum, part) => sum + (part.food?.group === 'alcohol' ? (millilitersOf(part) ?? 0) : 0), 0);
}

/**
 * What something is, going by the parts that it is made from and how much they make. House recipes and created
 * components both get their allergens, diets and balance here. With no yield, the composition is unknown.
 */
export function compound(parts: readonly Ingredient[], makes?: Measurable): Compound {
  const yielded = makes && (millilitersOf(makes) ?? gramsOf(makes));
  const milliliters = yielded && Math.max(yielded, steepedIn(parts));
  const share = (key: keyof Composition): number => totalOf(parts, key) / milliliters!;
  const madeFrom = new Set<Food>();
  for (const part of parts) {
    if (part.food) madeFrom.add(part.food);
    for (const food of part.alternatives) madeFrom.add(food);
    for (const food of part.madeFrom) madeFrom.add(food);
  }
  return {
    contains: parts.reduce((bits, part) => bits | part.contains, 0),
    mayContain: possibleContentsOf(parts),
    madeFrom: [...madeFrom],
    composition: milliliters ? { abv: share('abv'), sugar: share('sugar'), acid: share('acid') } : undefined,
  };
}
