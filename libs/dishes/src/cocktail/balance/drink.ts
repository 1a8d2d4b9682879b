import { DRINK_ROLES, type Food, gramsOf, isPoured, type Ingredient } from '@montagu/foods';
import type { Pour } from './balance.js';
import { isDecoration, isMeasured } from './pours.js';

/** Of the volume: the least that must be something to drink, and the most that may belong on a plate. */
const LEAST_BEVERAGE = 0.15;
const MOST_FOOD = 0.15;

const isSyrup = (food: Food): boolean => food.group === 'sweet' && isPoured(food);

const belongsInGlass = (food: Food): boolean =>
  isSyrup(food) ||
  food.group === 'drink' ||
  food.group === 'alcohol' ||
  (!!food.composition && DRINK_ROLES.some((role) => food.roles.includes(role)));

/** Water alone doesn't make a drink, or a syrup and a brine would be drinks. */
function isBeverage({ food, composition }: Pour): boolean {
  if (!food) return composition.abv > 0;
  if (food.traits.has('staple')) return false;
  const isJuice = food.ancestors.some(({ name }) => name === 'juice');
  return isJuice || food.group === 'drink' || food.group === 'alcohol' || food.roles[0] === 'lengthener';
}

/** Whether ingredients, and the pours that they come to, make a drink. */
export function isDrink(ingredients: readonly Ingredient[], pours: readonly Pour[]): boolean {
  const volume = (some: readonly Pour[]): number => some.reduce((sum, { ml }) => sum + ml, 0);
  // A drink with far too much syrup is still a drink, though a syrup with a little liquor in it is not.
  const total = Math.max(volume(pours) / 2, volume(pours.filter(({ food }) => !food || !isSyrup(food))));
  const beverages = volume(pours.filter(isBeverage));
  const isSoft =
    pours.some(({ food }) => food?.roles[0] === 'sour') && pours.some(({ food }) => food?.name === 'water');
  if (beverages === 0 || beverages < total * LEAST_BEVERAGE * (isSoft ? 0.5 : 1)) return false;
  // Beside a good measure of liquor, an unmeasured oddity is a garnish.
  const liquor = volume(pours.filter(({ composition }) => composition.abv >= 15));
  const isCocktail = liquor >= total * LEAST_BEVERAGE;
  let plated = 0;
  for (const ingredient of ingredients) {
    const { food } = ingredient;
    if (!food || belongsInGlass(food) || isDecoration(ingredient)) continue;
    if (food.roles[0] === 'bread' || (food.traits.has('needs cooking') && food.group === 'protein')) return false;
    if (isMeasured(ingredient) || !isCocktail) plated += gramsOf(ingredient) ?? 0;
  }
  return plated <= total * MOST_FOOD + liquor / 2;
}
