import { remembered } from '@montagu/core';
import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { isOfBrand } from '../lines/brand.js';
import { contentsOf, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import { isAmong, perFood } from '../vocabulary/kinds.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import RELATIVES from './generated/relatives.js';
import SOURCES from './generated/sources.js';

/** What leaving out a food rules out. */
export interface Exclusion {
  /** Whether a food is a kind of it, or one that a cook counts as it. */
  counts: (food: Food) => boolean;
  /** All that counts, and whatever is made from that. */
  foods: ReadonlySet<Food>;
  /** What it or a kind of it is the source of: `egg` for egg, and both `peanut` and `tree nut` for nut. */
  contents: Contents;
  /** The words that give it away in a name, whatever the food. */
  words: readonly string[];
}

const exclusions = new WeakMap<Food, Exclusion>();

export const exclusionOf = (food: Food, vocabulary: Vocabulary): Exclusion =>
  remembered(exclusions, food, () => {
    const rowsIn = <Row>(table: Record<string, Row>): Row[] =>
      Object.entries(table).flatMap(([name, row]) => (isKindOf(vocabulary.get(name), food) ? [row] : []));
    const relatives = rowsIn(RELATIVES);
    const counts = perFood(
      (other) =>
        isKindOf(other, food) ||
        relatives.some(({ foods = [], except = [] }) => isAmong(foods, other) && !isAmong(except, other)),
    );
    return {
      counts,
      foods: new Set(vocabulary.foods.filter((other) => counts(other) || other.from.some(counts))),
      contents: contentsOf(rowsIn(SOURCES).flat()),
      words: relatives.flatMap(({ called = [] }) => called),
    };
  });

/** Whether it is one product, such as a brand or a house recipe, so that leaving it out spares the rest of its food. */
export const isProduct = ({ brand, madeFrom }: Ingredient): boolean => brand !== undefined || madeFrom.length > 0;

/** Whether an ingredient is that product, or a house recipe made with it. */
export function holdsProduct(ingredient: Ingredient, product: KnownIngredient): boolean {
  if (ingredient.prep?.parts.some((part) => holdsProduct(part, product))) return true;
  if (product.prep) return ingredient.prep?.id === product.prep.id;
  if (product.brand === undefined || product.madeFrom.length > 0) return ingredient.name === product.name;
  return isOfBrand(ingredient, product.brand);
}
