import { invalid, type Recipe } from '@montagu/core';
import { count, LIMITS } from './limits.js';
import { isKeyed, quoted } from './source.js';

const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

/** Text that PostgreSQL can store, untouched. */
function storable(value: unknown, name: string, limit: number): string {
  if (typeof value !== 'string') throw invalid(`${name} must be text, not ${quoted(value)}.`);
  if (value.length > limit) {
    throw invalid(`${name} has ${count(value.length)} characters, and the limit is ${count(limit)}: ${quoted(value)}`);
  }
  if (value.includes('\0')) throw invalid(`${name} holds a NUL character. Remove it: ${quoted(value)}`);
  if (!value.isWellFormed()) throw invalid(`${name} holds half of a surrogate pair. Remove it: ${quoted(value)}`);
  return value;
}

/** Trimmed text, or nothing if it is blank. A number counts as text, since ids and yields often come as one. */
export function checkText(value: unknown, name: string, limit: number): string | undefined {
  if (isAbsent(value)) return undefined;
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw invalid(`${name} is too large a number to be read exactly. Put it in quotes.`);
  }
  return storable(typeof value === 'number' ? String(value) : value, name, limit).trim() || undefined;
}

/** The items that aren't blank, as written, or nothing if there are none. */
export function checkList(value: unknown, name: string, most: number, limit: number): string[] | undefined {
  if (isAbsent(value)) return undefined;
  if (!Array.isArray(value)) throw invalid(`"${name}" must be a list of text, not ${quoted(value)}.`);
  if (value.length > most) throw invalid(`"${name}" has ${count(value.length)} items, and the limit is ${most}.`);
  const itemName = `An item of "${name}"`;
  const items = value.filter(
    (item): item is string => !isAbsent(item) && storable(item, itemName, limit).trim() !== '',
  );
  return items.length > 0 ? items : undefined;
}

/** Zero is how apps and protocol buffers say "not given". */
function checkNumber(value: unknown, name: string, most: number): number | undefined {
  if (isAbsent(value)) return undefined;
  if (typeof value !== 'number' || !(value >= 0 && value <= most)) {
    throw invalid(`"${name}" must be a number from 0 to ${count(most)}, not ${quoted(value)}.`);
  }
  return value || undefined;
}

const checkWhole = (value: unknown, name: string): number | undefined =>
  Math.round(checkNumber(value, name, 2 ** 31 - 1) ?? 0) || undefined;

export function withoutAbsent<T extends object>(record: T): T {
  const present: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) present[key] = record[key];
  return present as T;
}

const lengthOf = (items: string[] = []): number => items.reduce((sum, item) => sum + item.length, 0);

/** The one validation of a recipe. Keys come out in a fixed order; unknown keys and empty values are left out. */
export function checkRecipe(value: unknown): Recipe {
  if (!isKeyed(value))
    throw invalid(`A recipe must be an object with "title" and "ingredients", not ${quoted(value)}.`);
  const title = checkText(value.title, 'The title', LIMITS.titleLength);
  if (!title) throw invalid('The recipe has no title.');
  const ingredients = checkList(value.ingredients, 'ingredients', LIMITS.lines, LIMITS.lineLength);
  if (!ingredients) throw invalid(`${quoted(title)} has no ingredients.`);
  const instructions = checkList(value.instructions, 'instructions', LIMITS.steps, LIMITS.proseLength);
  const tags = checkList(value.tags, 'tags', LIMITS.tags, LIMITS.labelLength);
  if (lengthOf(ingredients) + lengthOf(instructions) + lengthOf(tags) > LIMITS.recipeLength) {
    throw invalid(`${quoted(title)} is longer than the limit of ${count(LIMITS.recipeLength)} characters.`);
  }
  return withoutAbsent({
    id: checkText(value.id, 'The id', LIMITS.idLength),
    title,
    ingredients,
    instructions,
    description: checkText(value.description, 'The description', LIMITS.proseLength),
    tags,
    source: checkText(value.source, 'The source', LIMITS.labelLength),
    yield: checkText(value.yield, 'The yield', LIMITS.labelLength),
    prepMinutes: checkWhole(value.prepMinutes, 'prepMinutes'),
    cookMinutes: checkWhole(value.cookMinutes, 'cookMinutes'),
    totalMinutes: checkWhole(value.totalMinutes, 'totalMinutes'),
    mealType: checkText(value.mealType, 'The meal type', LIMITS.labelLength),
    method: checkText(value.method, 'The method', LIMITS.labelLength),
    glass: checkText(value.glass, 'The glass', LIMITS.labelLength),
    rating: checkNumber(value.rating, 'rating', 5),
    ratingCount: checkWhole(value.ratingCount, 'ratingCount'),
    price: checkNumber(value.price, 'price', 1e9),
  });
}
