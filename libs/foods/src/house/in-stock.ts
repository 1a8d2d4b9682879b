import { providedBy } from '../constraints/provisions.js';
import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { builtInVocabulary } from '../vocabulary/built-in.js';
import type { Food } from '../vocabulary/food.js';
import type { House, Prep } from './house.js';

const productsIn = ({ stock }: House): House['stock'] =>
  stock.filter(({ product }) => product.amountOnHand?.quantity !== 0);

/** Tells whether an ingredient is a product that hasn't run out, a staple, or a prep that can be made from those. */
export function atHandIn(house: House): (ingredient: Ingredient) => boolean {
  const products = productsIn(house);
  const names = new Set(products.map(({ product }) => product.name));
  const foods = new Set(products.flatMap(({ food }) => providedBy(food, builtInVocabulary())).map(({ name }) => name));
  const has = ({ name, traits }: Food): boolean => traits.has('staple') || foods.has(name);
  const canMake = new Map<Prep, boolean>();
  const isAtHand = ({ prep, product, food, optional, missingRecipe, madeFrom }: Ingredient): boolean => {
    if (missingRecipe) return optional;
    if (prep && !canMake.has(prep)) canMake.set(prep, prep.parts.length > 0 && prep.parts.every(isAtHand));
    if (prep) return canMake.get(prep)!;
    return optional || (product ? names.has(product.name) : food !== undefined && [food, ...madeFrom].every(has));
  };
  return isAtHand;
}

/** What a kitchen can use today: each product that hasn't run out, and each prep that can be made from those. */
export const inStock = (house: House): KnownIngredient[] => [
  ...productsIn(house),
  ...house.preps.filter(atHandIn(house)),
];
