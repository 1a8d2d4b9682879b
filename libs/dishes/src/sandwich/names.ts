import { isAmong, type KnownIngredient } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import NAMES from './generated/names.js';

const { before, after } = NAMES.shelfWords;
const SHELF_WORDS = new RegExp(`^((${before.join('|')}) )+| (${after.join('|')})$`, 'gi');
/** How a product is packed, at the end of its name: "(jar)", "2.5kg", '12"'. */
const PACKING = /(?<=\p{L}),? (\([^()]*\)|[\d.]+ ?("|inch|cm|k?g|ml|l|oz|lb))$/u;
/** A maker whom the vocabulary doesn't know, told by what follows. */
const CANNER = /^(\p{Lu}\S* )+(?=([Tt]inned|[Cc]anned|[Jj]arred) )/u;

/** "Cathedral City cheddar" is cheddar, and "Tabasco sauce" hot sauce. Philadelphia has no other name to go by. */
function unbranded(name: string, { brand, food }: KnownIngredient): string {
  if (!brand || !name.toLowerCase().startsWith(`${brand.toLowerCase()} `)) return name;
  const rest = name.slice(brand.length + 1);
  if (rest.toLowerCase().includes(food.name)) return rest;
  return food.name.endsWith(` ${rest.toLowerCase()}`) ? food.name : name;
}

/** A name without its maker, its packing or the words of a stock list: nobody orders "John West tinned tuna". */
export function offTheShelf(name: string, ingredient: KnownIngredient): string {
  if (NAMES.whole.includes(name.toLowerCase())) return name;
  const { food, product } = ingredient;
  const own = product ? name.replace(PACKING, '').replace(CANNER, '') : name;
  // "Walleye, fried" is fried walleye.
  const bare = unbranded(own, ingredient)
    .replace(/^(.+), (\p{L}+ed)$/u, '$2 $1')
    .replace(SHELF_WORDS, '');
  const isLeafy = isAmong(['herb', 'lettuce'], food) && !food.name.endsWith('leaf');
  return isLeafy ? bare.replace(/^fresh | leaves$/gi, '') : bare;
}

/** "Seared spinach" as spinach. Salted pistachios are bought so, and stay salted. */
export function untreated(name: string, { item: { preparation } }: Part): string {
  const way = NAMES.plainWays.find((each) => preparation?.way === `${each} {}`);
  return way ? name.replace(`${way} `, '') : name;
}

export const isDull = ({ item: { ingredient, preparation } }: Part): boolean =>
  isAmong(NAMES.dull, ingredient.food) &&
  ingredient.madeFrom.length === 0 &&
  !ingredient.missingRecipe &&
  !preparation?.makes;
