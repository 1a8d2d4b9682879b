import { isHyphenated, type Line, type Token } from '../lines/words/line.js';

/** A number or a range, and the token after it. */
interface Quantity {
  readonly value: number;
  readonly max: number | undefined;
  readonly end: number;
}

/** The 7 of "7-Up" and the half of "half-and-half" are no numbers. */
export const isNumber = (token: Token): token is Token & { value: number } =>
  token.value !== undefined && !token.isNamed;

export const isArticle = ({ word, isNamed }: Token): boolean => (word.text === 'a' || word.text === 'an') && !isNamed;

const isSpelled = ({ word }: Token): boolean => word.value !== undefined;

/** The fraction of "1 1/2", "1-1/2" or "one and a half", if one follows the whole number at `at`. */
function fractionAfter(line: Line, at: number): Quantity | undefined {
  const { tokens, text } = line;
  const whole = tokens[at];
  const link = tokens[at + 1];
  const isJoined = link.role === 'and' || link.role === 'plus' || link.word.text === '-';
  const next = at + (isJoined ? (isArticle(tokens[at + 2]) ? 3 : 2) : 1);
  const fraction = tokens[next];
  if (!isNumber(fraction) || fraction.value >= 1 || text[fraction.start] === '.' || text[fraction.start] === '0')
    return undefined;
  // "Two ¼-ounce packets" and "2 3/4-inch steaks" are two of each.
  if (!isJoined && (isSpelled(whole) || isSpelled(fraction))) return undefined;
  const isThickness = isHyphenated(line, fraction) && tokens[next + 1].word.unit?.kind === 'length';
  if (isThickness && whole.value !== 1 && fraction.start > whole.end) return undefined;
  return { value: fraction.value, max: undefined, end: next + 1 };
}

function readNumber(line: Line, at: number): Quantity | undefined {
  const { tokens } = line;
  const first = tokens[at];
  if (!isNumber(first)) return undefined;
  const { value } = first;
  const second = tokens[at + 1];
  const bottom = second.word.text === '/' ? (tokens[at + 2].value ?? 0) : 0;
  if (bottom > value && value >= 1) return { value: value / bottom, max: undefined, end: at + 3 };
  if (isSpelled(first) && isSpelled(second) && isNumber(second) && second.value < (value >= 20 ? 10 : 1)) {
    // "three quarters", "twenty-four"
    return { value: second.value < 1 ? value * second.value : value + second.value, max: undefined, end: at + 2 };
  }
  const fraction = Number.isInteger(value) ? fractionAfter(line, at) : undefined;
  return { value: value + (fraction?.value ?? 0), max: undefined, end: fraction?.end ?? at + 1 };
}

/** The token after the "to", "or" or dash of a range. "6- to 8-ounce" has two. */
export function afterRangeMark({ tokens }: Line, at: number): number {
  const next = tokens[at].word.text === '-' ? at + 1 : at;
  return tokens[next].word.text === 'to' || tokens[next].word.text === 'or' ? next + 1 : next;
}

/** "2", "1 1/2", "2-3", "two or three", "half a dozen". */
export function readQuantity(line: Line, at: number): Quantity | undefined {
  const { tokens } = line;
  const first = tokens[at];
  if (!isNumber(first)) return undefined;
  // Nearly always, the next word shows that this number is all there is.
  const after = tokens[at + 1];
  if (after.isNamed || after.role === 'unit' || after.role === 'open')
    return { value: first.value, max: undefined, end: at + 1 };
  const low = readNumber(line, at);
  if (!low) return undefined;
  const next = afterRangeMark(line, low.end);
  const high = next > low.end ? readNumber(line, next) : undefined;
  const isRange = high !== undefined && high.value > low.value && !isSize(line, low.value, high);
  const quantity = isRange ? { value: low.value, max: high.value, end: high.end } : low;
  const dozen = isArticle(tokens[quantity.end]) ? quantity.end + 1 : quantity.end;
  if (tokens[dozen].word.text !== 'dozen') return quantity;
  return { value: quantity.value * 12, max: quantity.max && quantity.max * 12, end: dozen + 1 };
}

/** In "1 - 14 oz can" and "2 - 15 oz cans", the second number is the size of a can. */
function isSize({ tokens }: Line, count: number, { value, end }: Quantity): boolean {
  if (value <= 6 || !tokens[end].word.unit) return false;
  return count === 1 || (value > 2 * count && tokens[end + 1].word.unit?.kind === 'container');
}
