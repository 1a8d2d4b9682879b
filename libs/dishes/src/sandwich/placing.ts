import {
  flavorOf,
  isAmong,
  perFood,
  portionOf,
  rowFor,
  type Amount,
  type Food,
  type KnownIngredient,
  type Role,
} from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import HANDLING from './generated/handling.js';
import type { SandwichJob } from './jobs.js';

const LAYERS: readonly Role[] = ['bread', 'filling', 'cheese', 'spread', 'crunch', 'topping', 'seasoning'];

const layerOf = ({ roles }: Food): Role | undefined => roles.find((role) => LAYERS.includes(role));

function toppingJob(food: Food): SandwichJob {
  const { sour, salty, texture, intensity } = flavorOf(food);
  if (sour >= 2 || (salty >= 2 && food.group !== 'protein' && texture !== 'crisp')) return 'sharp';
  const isProduce = food.group === 'vegetable' || food.group === 'fruit';
  if (isProduce)
    return food.traits.has('needs cooking') || !['crisp', 'leafy', 'juicy'].includes(texture) ? 'partner' : 'fresh';
  return texture === 'crisp' || intensity === 3 ? 'finish' : 'partner';
}

/** Anything may be asked for. What has no layer of its own goes by its group, or is worked into the main. */
export const sandwichJobOf = perFood((food): SandwichJob => {
  const layer = layerOf(food);
  const { rich, texture } = flavorOf(food);
  if (layer === 'bread' || layer === 'cheese') return layer;
  if (layer === 'filling') return 'main';
  if (isAmong(['ice cream', 'custard'], food)) return 'creamy';
  if (layer === 'spread') return rich >= 2 ? 'creamy' : 'sauce';
  if (layer === 'crunch' || layer === 'topping') return toppingJob(food);
  if (food.traits.has('staple') || rowFor(HANDLING.seasonings, food)) return 'seasoning';
  if (layer === 'seasoning') return texture === 'leafy' ? 'fresh' : texture === 'crisp' ? 'finish' : 'seasoning';
  if (food.group === 'protein' && food.traits.has('savory')) return 'main';
  if (texture === 'liquid' || texture === 'fizzy' || texture === 'powder' || food.group === 'seasoning')
    return 'seasoning';
  return toppingJob(food);
});

const amount = (quantity: number, unit: string): Amount => ({ quantity, unit });

const USUAL: Record<SandwichJob, Amount> = {
  bread: amount(2, 'slice'),
  creamy: amount(1.5, 'tablespoon'),
  main: amount(4, 'ounce'),
  seasoning: amount(1, 'pinch'),
  cheese: amount(1.5, 'ounce'),
  partner: amount(2, 'ounce'),
  sauce: amount(1, 'tablespoon'),
  sharp: amount(2, 'tablespoon'),
  fresh: amount(1, 'handful'),
  finish: amount(1, 'teaspoon'),
};

/** One sandwich's amount of a food that came with none. */
export function usualAmount({ food, ownName }: KnownIngredient, job: SandwichJob): Amount {
  if (ownName.startsWith('shredded ') && portionOf(food)?.unit === 'leaf') return amount(0.5, 'cup');
  const layer = layerOf(food);
  // A portion won't do when it is meant for a glass, or is a topping's and the food is now the center.
  const isForGlass =
    food.composition && food.roles[0] !== layer && /ounce|milliliter|dash|barspoon/.test(food.portion ?? '');
  const isTooSlight =
    job === 'main' &&
    (!food.roles.includes('filling') || (food.roles[0] === 'topping' && food.portion?.endsWith('cup')));
  const portion = layer && !isForGlass && !isTooSlight ? portionOf(food) : undefined;
  return portion ?? (job === 'seasoning' && food.composition ? amount(1, 'teaspoon') : USUAL[job]);
}

/** In ounces: from this weight on, a portion is meant to fill a sandwich by itself. */
const FILLING = 4;

const isProtein = ({ item }: Part): boolean => item.ingredient.food.group === 'protein';

const amountIn = ({ job, item: { ingredient } }: Part): Amount =>
  ingredient.quantity === undefined ? usualAmount(ingredient, job as SandwichJob) : ingredient;

/** Whether its portion is meant to fill a sandwich by itself. */
function fills(part: Part): boolean {
  const { quantity, unit } = amountIn(part);
  if (unit === 'ounce') return quantity! >= FILLING;
  return unit === undefined && isAmong(['pork sausage'], part.item.ingredient.food) && quantity === 2;
}

/** How many portions of a part one sandwich takes: more of a cheese that is the center, and half of a second filling. */
export function shareOf(part: Part, parts: readonly Part[]): number {
  const { job, item } = part;
  const mains = parts.filter((other) => other.job === 'main' && other !== part);
  const { quantity, unit } = amountIn(part);
  if (job === 'cheese' && mains.length === 0 && !item.preparation) return unit === 'ounce' && quantity! < 2 ? 2 : 1.5;
  // Fish keeps its portion beside a vegetable, and chicken beside a few slices of bacon.
  const isLead = job === 'main' && isProtein(part) && !mains.some((other) => isProtein(other) && fills(other));
  const isSecond = (job === 'main' || job === 'partner') && mains.length > 0 && !isLead;
  return isSecond && fills(part) && !item.preparation?.makes ? 0.5 : 1;
}
