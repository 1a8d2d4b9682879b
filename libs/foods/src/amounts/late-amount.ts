import type { Amount } from '../ingredient.js';
import { isPlural, type Line } from '../lines/words/line.js';
import { amountOf, isMeasure, readAmount, readMeasure, type StatedAmount } from './amount.js';

/** An amount after the food: "Dry vermouth 15 ml", "Eggs: 2", "limes x 3". */
export function readLateAmount(line: Line, from: number): { amount: StatedAmount; start: number } | undefined {
  const { tokens } = line;
  for (let at = from + 1; at < tokens.length - 1; at++) {
    if (tokens[at].role === 'plus' || tokens[at].word.text === 'or') return undefined;
    const measure = readMeasure(line, at);
    if (!measure) continue;
    const before = tokens[at - 1];
    const isSetOff =
      before.role === 'comma' || before.role === 'colon' || before.role === 'open' || before.word.text === 'x';
    const isLast = tokens[measure.end].role === 'edge' || tokens[measure.end].role === 'close';
    // A bare number after a drink's name is its age or its strength.
    const isCount = isLast && (isSetOff || (before.isNamed && isPlural(line, before)));
    if (measure.unit ? measure.unit.kind !== 'length' : isCount) return { amount: readAmount(line, at), start: at };
    at = measure.end - 1;
  }
  return undefined;
}

/** The size in a bracket after the food: "1 can tomatoes (14 oz)", "2 steaks (8 oz each)". "2 onions (1 lb)" gives a total. */
export function readLateSize(line: Line, { quantity, unit, end }: StatedAmount): Amount | undefined {
  if (unit && unit.kind !== 'container' && unit.kind !== 'piece') return undefined;
  const { tokens } = line;
  let at = end;
  while (tokens[at].role !== 'open') if (tokens[at++].role === 'edge') return undefined;
  const size = readAmount(line, at + 1);
  if (!isMeasure(size.unit) || size.quantity === undefined) return undefined;
  const isEach = tokens[size.end].word.text === 'each' || tokens[at + 1].word.text === 'each';
  const count = isEach || unit?.kind === 'container' ? 1 : (quantity ?? 1);
  return amountOf({
    ...size,
    quantity: size.quantity / count,
    quantityMax: size.quantityMax && size.quantityMax / count,
  });
}
