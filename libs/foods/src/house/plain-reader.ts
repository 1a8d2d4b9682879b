import type { Domain } from '@montagu/core';
import type { Measurable } from '../amounts/measures.js';
import { unitNamed } from '../amounts/units.js';
import type { Ingredient } from '../ingredient.js';
import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';

/** How a collection's words are read before its house is consulted. */
export interface PlainReader {
  vocabulary: Vocabulary;
  domain?: Domain;
  read(text: string): readonly Ingredient[];
  /** The food that an operator has said this lower-case text is. */
  taught(text: string): Food | undefined;
}

export const amountOf = ({ quantity, quantityMax, unit, size }: Measurable): Measurable => ({
  quantity,
  quantityMax,
  unit,
  size,
});

export const isByVolume = ({ unit, size }: Measurable): boolean =>
  unitNamed(size?.unit ?? unit)?.milliliters !== undefined;

/** The amount in a yield or a pack size: "850 ml", "makes about 2 cups", "serves 4", "6 x 330ml". */
export function amountIn(text: string | undefined, reader: Pick<PlainReader, 'read'>): Measurable | undefined {
  const amount = text?.replace(/^(serves|feeds)\s+(\d+).*/i, '$2 servings').replace(/^[\p{L}\s:~.]*(?=\p{N})/u, '');
  // With no food after them, "40 cloves" and "40 rashers" would be foods themselves.
  const readings = amount ? [amount, `${amount} of garlic`].map((line) => reader.read(line).at(0)) : [];
  const read = readings.find((each) => each?.unit ?? each?.size) ?? readings.at(0);
  return read?.quantity || (read?.unit && read.quantity === undefined) ? amountOf(read) : undefined;
}
