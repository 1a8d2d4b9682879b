import { MontaguError } from '@montagu/core';
import { preparedItem, type Item } from '@montagu/dishes';
import { flavorOf, isAmong, type Food, type KnownIngredient } from '@montagu/foods';
import type { Knowledge } from '../knowledge.js';
import { kinshipOf } from './profile.js';

/** The penalty for using a food as it comes where the palette has a way with it, and for a way meant for its relative. */
export const UNPREPARED = 0.8;
export const BORROWED_WAY = 0.3;

const isSmoked = (food: Food): boolean => flavorOf(food).aromas.includes('smoky');

/** Whether a way of preparing one food suits another: trout for salmon, but not ham for pork chops. */
const cooksLike = (food: Food, other: Food): boolean =>
  kinshipOf(food, other) >= 0.5 &&
  food.traits.has('needs cooking') === other.traits.has('needs cooking') &&
  // A fish finger has its crust already.
  !(food.group === 'protein' && food.traits.has('crisp') && !other.traits.has('crisp')) &&
  // A hot dog is cooked already, and can't be smashed or crumbled.
  isAmong(['hot dog'], food) === isAmong(['hot dog'], other) &&
  // Smoked fish is seasoned already, and is not flaked as tuna is.
  !(isAmong(['fish'], food) && isSmoked(food) && !isSmoked(other)) &&
  // Salami would only get saltier in a glaze.
  (flavorOf(food).salty < 3 || flavorOf(other).salty === 3) &&
  food.name.startsWith('ground ') === other.name.startsWith('ground ') &&
  (food.group === 'protein' || kinshipOf(food, other) >= 0.8);

/** These cook a thing from raw, or say that they do. */
const FROM_RAW =
  /roasted|grilled|fried|crusted|crumbed|battered|braised|brined|seared|tempura|poached|smashed|blackened|patty|salt-and-pepper/;

/** Roast chicken and cooked shrimp take the rubs and glazes of raw ones, and are only heated through. */
const isReheatedIn = (way: string, { food, state }: KnownIngredient, raw: Food): boolean =>
  state === 'cooked' &&
  !FROM_RAW.test(way) &&
  (food.name === 'rotisserie chicken'
    ? isAmong(['chicken thigh', 'chicken breast'], raw)
    : food === raw && isAmong(['shrimp'], food));

/** A food, prepared as the listed item is. It must still read as that food. */
export function preparedLike({ preparation }: Item, given: KnownIngredient, { craft }: Knowledge): Item | undefined {
  const { way, lines } = preparation ?? {};
  if (!way || given.madeFrom.length > 0) return undefined;
  const { food, state, quantity, unit } = lines![0];
  const isAsListed = (!given.state || given.state === state) && cooksLike(given.food, food);
  if (!isAsListed && !isReheatedIn(way, given, food)) return undefined;
  // A way with cooked shrimp would leave raw ones raw.
  if (state === 'cooked' && !given.state && given.food.traits.has('needs cooking')) return undefined;
  // The way's other lines suit this much, unless it is counted: a portobello is no measure for shiitakes.
  const isAlike = food === given.food || ((unit === 'ounce' || unit === 'cup') && !isAmong(['sausage'], given.food));
  const { written, reader } = craft.repertoire;
  try {
    const item = preparedItem(
      way,
      written.patterns[way],
      { ...given, quantity: isAlike ? quantity : undefined, unit: isAlike ? unit : undefined },
      given.ownName.replace(/^(raw|uncooked|cooked|canned|tinned) /i, ''),
      reader,
    );
    return item.ingredient.food === given.food ? item : undefined;
  } catch (error) {
    // The name doesn't read, or there is no safe way to cook this food so.
    if (error instanceof MontaguError) return undefined;
    throw error;
  }
}
