import { nextQuantity, UNITS } from '@montagu/foods/units';
import { formatQuantity } from 'format-quantity';
import { numericQuantity } from 'numeric-quantity';

const MEASURE = /^(\d+ \d+\/\d+|\d+\/\d+|\d* ?[¼-¾⅐-⅞]|\d*\.\d+|\d+)(?! ?([-–,/.:%\d]|to |or ))/;

/** The unit that some text starts with. */
function unitAt(text: string): string | undefined {
  const word = /^\s*([a-z]+)/i.exec(text)?.[1].toLowerCase().replace(/^fl$/, 'oz');
  const isWord = (name?: string): boolean => !!name && [name, `${name}s`, `${name}es`].includes(word ?? '');
  return UNITS.find(({ name, symbol, spellings }) => [name, symbol, ...spellings].some(isWord))?.name;
}

/** The line with the measure at its start a step up or down. Undefined when it has none, or none would be left. */
export function stepped(line: string, direction: 1 | -1): string | undefined {
  const written = MEASURE.exec(line)?.[1];
  if (!written) return undefined;
  const rest = line.slice(written.length);
  const next = nextQuantity({ quantity: numericQuantity(written), unit: unitAt(rest) }, direction);
  return next > 0 && Number.isFinite(next) ? `${formatQuantity(next)}${rest}` : undefined;
}
