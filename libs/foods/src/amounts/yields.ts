import type { Reader } from '../ingredient.js';
import { amountOf, type Measurable } from './measures.js';
import { unitNamed } from './units.js';

/** The amount in a yield or a pack size: "850 ml", "makes about 2 cups", "serves 4", "6 x 330ml". */
export function amountIn(text: string | undefined, reader: Reader): Measurable | undefined {
  const amount = text?.replace(/^(serves|feeds)\s+(\d+).*/i, '$2 servings').replace(/^[\p{L}\s:~.]*(?=\p{N})/u, '');
  // With no food after them, "40 cloves" and "40 rashers" would be foods themselves.
  const readings = amount ? [amount, `${amount} of garlic`].map((line) => reader.read(line).at(0)) : [];
  const read = readings.find((each) => each?.unit ?? each?.size) ?? readings.at(0);
  return read?.quantity || (read?.unit && read.quantity === undefined) ? amountOf(read) : undefined;
}

/** How many a yield serves. "600 g" is one batch. */
export function servingsIn(text: string | undefined, reader: Reader): number | undefined {
  const { quantity, unit, size } = amountIn(text, reader) ?? {};
  const kind = unitNamed(unit)?.kind;
  return size || kind === 'volume' || kind === 'weight' ? undefined : quantity;
}
