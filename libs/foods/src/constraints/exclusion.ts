import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { isOfBrand } from '../lines/brand.js';
import { contentsOf, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import SOURCES from './generated/sources.js';

/** What leaving out a food rules out. */
export interface Exclusion {
  /** Its kinds, and whatever is made from one of them. */
  foods: ReadonlySet<Food>;
  /** What it or a kind of it is the source of: `egg` for egg, and both `peanut` and `tree nut` for nut. */
  contents: Contents;
}

const exclusions = new WeakMap<Food, Exclusion>();

export function exclusionOf(food: Food, vocabulary: Vocabulary): Exclusion {
  let exclusion = exclusions.get(food);
  if (!exclusion) {
    const isKind = (other: Food): boolean => isKindOf(other, food);
    const sourced = Object.entries(SOURCES).flatMap(([name, names]) => (isKind(vocabulary.get(name)) ? names : []));
    const foods = new Set(vocabulary.foods.filter((other) => isKind(other) || other.from.some(isKind)));
    exclusions.set(food, (exclusion = { foods, contents: contentsOf(sourced) }));
  }
  return exclusion;
}

/** Whether it is one product, such as a brand or a house recipe, so that leaving it out spares the rest of its food. */
export const isProduct = ({ brand, madeFrom }: Ingredient): boolean => brand !== undefined || madeFrom.length > 0;

/** Whether an ingredient is that product, or a house recipe made with it. */
export function holdsProduct(ingredient: Ingredient, product: KnownIngredient): boolean {
  if (ingredient.prep?.parts.some((part) => holdsProduct(part, product))) return true;
  if (product.prep) return ingredient.prep?.id === product.prep.id;
  if (product.brand === undefined || product.madeFrom.length > 0) return ingredient.name === product.name;
  return isOfBrand(ingredient, product.brand);
}
