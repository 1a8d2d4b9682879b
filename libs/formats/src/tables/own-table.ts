import type { Recipe } from '@montagu/core';
import { printedList } from '../fields/cells.js';
import { checkRecipe } from '../check.js';
import { sellingPriceOf } from '../fields/money.js';
import { ratingOf } from '../fields/rating-scale.js';
import type { RecipeFields } from '../fields/recipe-headers.js';
import { LINE_BREAK } from '../files/text.js';
import { countOf, minutesOf } from '../fields/values.js';

/** The type of each key of Montagu's own record, in the order of its CSV columns. */
export const OWN_KEYS = {
  id: 'string',
  title: 'string',
  ingredients: 'list',
  instructions: 'list',
  description: 'string',
  tags: 'list',
  source: 'string',
  yield: 'string',
  prepMinutes: 'number',
  cookMinutes: 'number',
  totalMinutes: 'number',
  mealType: 'string',
  method: 'string',
  glass: 'string',
  rating: 'number',
  ratingCount: 'number',
  price: 'number',
} as const satisfies Record<keyof Recipe, string>;

export const OWN_HEADERS = Object.keys(OWN_KEYS) as (keyof Recipe)[];

/** What a spreadsheet would run. Apostrophes before it are matched too, so that one added can always be taken off. */
const FORMULA = /^'*[\s=+\-@＝＋－＠]/;

function listIn(cell: string, key: keyof Recipe): unknown[] {
  return printedList(cell) ?? (key === 'tags' ? cell.split(',').map((tag) => tag.trim()) : cell.split(LINE_BREAK));
}

function cellOf(value: Recipe[keyof Recipe], key: keyof Recipe): string {
  if (!Array.isArray(value)) return String(value ?? '');
  const cell = value.join(key === 'tags' ? ', ' : '\n');
  // The rare list that would not split back into the same items is written as JSON.
  const json = JSON.stringify(value);
  return JSON.stringify(listIn(cell, key)) === json ? cell : json;
}

export const cellsOf = (recipe: Recipe): string[] => OWN_HEADERS.map((key) => cellOf(recipe[key], key));

export const inert = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

/** Older exports have no price. */
export const isOwnTable = (headers: readonly string[]): boolean =>
  OWN_HEADERS.every((key) => key === 'price' || headers.includes(key));

/** The inverse of `cellsOf` and `inert`. Nothing is guessed, but numbers may be as a spreadsheet saved them. */
export function ownRecipeOf({ layout, cells }: RecipeFields, ratingScale?: number): Recipe {
  const valueOf = (key: keyof Recipe): unknown => {
    const written = (cells[layout.headers.indexOf(key)] as string | undefined) ?? '';
    const cell = written.startsWith("'") && FORMULA.test(written) ? written.slice(1) : written;
    if (OWN_KEYS[key] === 'string') return cell;
    if (OWN_KEYS[key] === 'list') return listIn(cell, key);
    if (key === 'price') return sellingPriceOf(cell);
    if (key === 'rating') return ratingOf(cell.trim(), '', ratingScale);
    return key === 'ratingCount' ? countOf(cell) : minutesOf(cell);
  };
  return checkRecipe(Object.fromEntries(OWN_HEADERS.map((key) => [key, valueOf(key)])));
}
