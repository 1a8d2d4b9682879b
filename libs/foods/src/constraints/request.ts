import { advised, impossible, type Allergen, type Diet } from '@montagu/core';
import { inStock } from '../house/in-stock.js';
import type { LineReader, Note } from '../lines/line-reader.js';
import { Constraints } from './constraints.js';
import { leftOutBy } from './left-out.js';

/** The fields by which a request constrains its answer. The server has checked the names of diets and allergens. */
export interface ConstrainedRequest {
  diets?: readonly string[];
  avoidAllergens?: readonly string[];
  without?: readonly string[];
  only?: readonly string[];
}

/** Each respelling of a food is told to `note`, for the answer. */
export const constraintsOf = (
  { diets = [], avoidAllergens = [], without = [], only = [] }: ConstrainedRequest,
  reader: LineReader,
  note?: Note,
): Constraints =>
  new Constraints(
    {
      diets: diets as Diet[],
      avoidAllergens: avoidAllergens as Allergen[],
      without: leftOutBy(without, reader, note),
      only: reader.named(only, note),
    },
    reader.vocabulary,
  );

/** A request's constraints, and the notes for its answer, to which reading its other boxes adds through `note`. */
export function readRequest(
  request: ConstrainedRequest & { fromStock?: boolean },
  reader: LineReader,
): { constraints: Constraints; notes: string[]; note: Note } {
  const notes: string[] = [];
  const note = (sentence: string): void => void (notes.includes(sentence) || notes.push(sentence));
  const constraints = constraintsOf(request, reader, note);
  if (!request.fromStock) return { constraints, notes, note };
  const only = inStock(reader.house);
  if (only.length === 0)
    throw advised(
      impossible('The collection has nothing in stock.'),
      'no-stock',
      'Add some with SetProduct, or import a sheet of it.',
    );
  return { constraints: new Constraints({ ...constraints.limits, only }, reader.vocabulary), notes, note };
}
