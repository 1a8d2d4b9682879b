import { providedBy } from '../constraints/provisions.js';
import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { builtInVocabulary } from '../vocabulary/built-in.js';
import type { House, Prep } from './house.js';

/** What a kitchen can use today: each product that hasn't run out, and each prep that can be made from those. */
export function inStock({ stock, preps }: House): KnownIngredient[] {
  const products = stock.filter(({ product }) => product.amountOnHand?.quantity !== 0);
  const names = new Set(products.map(({ product }) => product.name));
  const foods = new Set(products.flatMap(({ food }) => providedBy(food, builtInVocabulary())).map(({ name }) => name));
  const canMake = new Map<Prep, boolean>();
  const isAtHand = ({ prep, product, food, optional }: Ingredient): boolean => {
    if (prep && !canMake.has(prep)) canMake.set(prep, prep.parts.length > 0 && prep.parts.every(isAtHand));
    if (prep) return canMake.get(prep)!;
    return (
      optional ||
      (product ? names.has(product.name) : food !== undefined && (food.traits.has('staple') || foods.has(food.name)))
    );
  };
  return [...products, ...preps.filter(isAtHand)];
}
