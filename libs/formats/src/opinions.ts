import { invalid, type Rating, type Review } from '@montagu/core';
import { checkList, checkText, withoutAbsent } from './check.js';
import { isJson, jsonEntries } from './json/json.js';
import { type Fields, Schema } from './fields/layout.js';
import { LIMITS } from './limits.js';
import { onOneScale, ratingOf } from './fields/rating-scale.js';
import { labelsOf } from './fields/recipe-fields.js';
import { attempt, converted, type Entry, isKeyed, quoted, type ReadOptions } from './source.js';
import { checkCells, findTable, type Needs, tableRows } from './tables/table.js';
import type { FileReader, TextFile } from './files/unpack.js';
import { decimalOf, textOf } from './fields/values.js';

/** A rating, with whatever else the user said when giving it. */
export interface DetailedRating extends Rating {
  reasons?: string[];
  tags?: string[];
  favorite?: boolean;
  context?: { timeOfDay?: string; season?: string; weather?: string };
}

const SUBJECT = {
  user: 'user userid username authorid author reviewer reviewerid memberid customerid',
  recipeId: 'recipeid recipe itemid item cocktailid drinkid',
};

const REVIEW_HEADERS = { ...SUBJECT, text: 'text review reviewtext reviewbody comment commenttext body content' };

const RATING_HEADERS = {
  ...SUBJECT,
  rating: 'rating ratingvalue stars score',
  reasons: 'reasons reason',
  tags: 'tags tag',
  favorite: 'favorite favourite isfavorite',
  context: 'context',
  timeOfDay: 'timeofday',
  season: 'season',
  weather: 'weather',
};

function recordsOf<Field extends string, T>(
  file: TextFile,
  { schema, needs, list }: { schema: Schema<Field>; needs: Needs<Field>; list: string },
  recordOf: (fields: Fields<Field>) => T,
): AsyncGenerator<Entry<T>[]> {
  if (!isJson(file)) {
    const rows = tableRows(file, findTable(file, schema, needs, true)!);
    return converted(rows, (fields, row) => attempt(row, () => recordOf(checkCells(fields))));
  }
  return converted(jsonEntries(file, { keys: [list, 'data', 'items', 'results'] }), (value, row) =>
    attempt(row, () => {
      if (!isKeyed(value)) throw invalid(`A record must be an object, not ${quoted(value)}.`);
      return recordOf(schema.fieldsOf(value));
    }),
  );
}

function subjectOf<Field extends string>(fields: Fields<Field | keyof typeof SUBJECT>): Omit<Review, 'text'> {
  const user = fields.get('user');
  return {
    user: checkText(isKeyed(user) ? (user.id ?? user.name) : user, 'The user', LIMITS.idLength),
    recipeId: checkText(fields.get('recipeId'), 'The recipeId', LIMITS.idLength),
  };
}

export function reviewReader({ columns }: ReadOptions): FileReader<Review> {
  const kind = { schema: new Schema(REVIEW_HEADERS, columns), needs: [['text']] as const, list: 'reviews' };
  return (file) =>
    recordsOf(file, kind, (fields) => {
      const text = checkText(fields.literal('text'), 'The text', LIMITS.proseLength);
      if (!text) throw invalid('The review has no text.');
      return withoutAbsent({ text, ...subjectOf(fields) });
    });
}

function isYes(value: unknown): boolean | undefined {
  if (value === undefined || typeof value === 'boolean') return value;
  if (/^(true|t|yes|y|x|1)$/i.test(textOf(value))) return true;
  if (/^(false|f|no|n|0)$/i.test(textOf(value))) return false;
  throw invalid(`"favorite" must be true or false, not ${quoted(value)}.`);
}

function detailedRatingOf(fields: Fields<keyof typeof RATING_HEADERS>, scale?: number): DetailedRating {
  const { user, recipeId } = subjectOf(fields);
  if (!user || !recipeId) throw invalid(`The rating has no ${user ? 'recipeId' : 'user'}.`);
  const given = fields.get('rating');
  const rating = ratingOf(given, fields.column('rating')?.header, scale);
  if (given === undefined) throw invalid('The rating itself is missing.');
  // The bottom of a longer scale falls below 1, and is raised to it.
  if (!rating || decimalOf(given) < 1) throw invalid(`The rating must be from 1 to 5, not ${quoted(given)}.`);
  const labels = (field: 'reasons' | 'tags'): string[] | undefined =>
    checkList(labelsOf(fields.get(field)), field, LIMITS.tags, LIMITS.labelLength);
  const nested = fields.get('context');
  const circumstance = (field: 'timeOfDay' | 'season' | 'weather'): string | undefined =>
    checkText(isKeyed(nested) ? nested[field] : fields.get(field), `"${field}"`, LIMITS.labelLength);
  const context = withoutAbsent({
    timeOfDay: circumstance('timeOfDay'),
    season: circumstance('season'),
    weather: circumstance('weather'),
  });
  return withoutAbsent({
    user,
    recipeId,
    rating: Math.max(1, rating),
    reasons: labels('reasons'),
    tags: labels('tags'),
    favorite: isYes(fields.get('favorite')),
    context: Object.keys(context).length > 0 ? context : undefined,
  });
}

export function ratingReader({ columns, ratingScale }: ReadOptions): FileReader<DetailedRating> {
  const needs = [['user'], ['recipeId'], ['rating']] as const;
  const kind = { schema: new Schema(RATING_HEADERS, columns), needs, list: 'ratings' };
  return (file) => onOneScale(recordsOf(file, kind, (fields) => detailedRatingOf(fields, ratingScale)));
}
