import type { Amount } from '../ingredient.js';
import { Cue } from '../lines/words/grammar.js';
import { Lexicon } from '../lines/words/lexicon.js';
import { isHyphenated, isPlural, type Line, type Token } from '../lines/words/line.js';
import { Tokenizer } from '../lines/words/tokenizer.js';
import { afterRangeMark, isArticle, readQuantity } from './quantity.js';
import { isMetric, ratioOf, SYSTEMS, unitIn, unitNamed, type Unit } from './units.js';

/** An amount as a line states it, and the token after it. */
export interface StatedAmount {
  quantity: number | undefined;
  quantityMax: number | undefined;
  unit: Unit | undefined;
  /** Whether the line says whose unit it is: "1 US pint". */
  hasSystem: boolean;
  size: Amount | undefined;
  end: number;
}

export const noAmount = (end: number): StatedAmount => ({
  quantity: undefined,
  quantityMax: undefined,
  unit: undefined,
  hasSystem: false,
  size: undefined,
  end,
});

export const isMeasure = (unit: Unit | undefined): boolean => unit?.kind === 'volume' || unit?.kind === 'weight';

/** Whether a unit's word is here part of the food: "4 cloves", "2 rib eye steaks", "1 pound cake". */
function belongsToFood(line: Line, at: number, quantity: number | undefined): boolean {
  const { tokens } = line;
  const token = tokens[at];
  if (!token.isNamed) return false;
  if (token.nameGoesOn) {
    let last = at;
    while (tokens[last].nameGoesOn) last++;
    // "100 gram flour" is flour, but "2 pound cakes" are cakes.
    const isCount =
      !isMeasure(token.word.unit) || (quantity ?? 1) <= 1 || isHyphenated(line, token) || isPlural(line, tokens[last]);
    return isCount && !isPlural(line, token);
  }
  // "2 cloves, minced garlic"
  let next = at + (tokens[at + 1].role === 'comma' ? 2 : 1);
  while (!tokens[next].isNamed && DESCRIBING.has(tokens[next].role)) next++;
  return !tokens[next].isNamed && tokens[next].role !== 'unknown' && tokens[next].role !== 'name';
}

const DESCRIBING = new Set(['size', 'plain', 'preparation', 'filler']);

const startsMeasure = (token: Token | undefined): boolean =>
  isMeasure(token?.word.unit) || token?.word.pairs !== undefined;

/** Takes the unit at the amount's end, if there is one. */
function takeUnit(line: Line, amount: StatedAmount): void {
  const { tokens, text } = line;
  let at = amount.end;
  while (tokens[at].word.cues & Cue.beforeUnit && !tokens[at].isNamed) at++;
  let systems: readonly string[] | undefined;
  if (tokens[at].word.cues & Cue.system) {
    // "U.S." is two words.
    const next = at + (text.startsWith('U.S', tokens[at].start) ? 2 : 1);
    if (startsMeasure(tokens.at(next))) [systems, at] = [SYSTEMS.get(tokens[at].word.text), next];
  }
  const { word, start, end } = tokens[at];
  const pair =
    word.pairs && !(word.unit && tokens[at + 1].nameGoesOn) ? word.pairs.get(tokens[at + 1].word) : undefined;
  const unit = pair ?? word.unit;
  if (!unit || (!pair && belongsToFood(line, at, amount.quantity))) return;
  // Without a number, "c" and "in" are not units, and "Dr" is a doctor.
  if (amount.quantity === undefined && end - start <= 2) return;
  amount.unit = word.text === 't' && text[start] === 'T' ? unitNamed('tablespoon') : unit;
  if (systems) amount.unit = unitIn(systems, amount.unit!);
  amount.hasSystem = systems !== undefined;
  amount.end = at + (pair ? 2 : 1);
  // "1 pint (imperial)"
  const later =
    line.cues & Cue.system &&
    tokens[amount.end].role === 'open' &&
    isMeasure(unit) &&
    SYSTEMS.get(tokens[amount.end + 1].word.text);
  if (later && tokens[amount.end + 2].role === 'close') {
    amount.unit = unitIn(later, amount.unit!);
    amount.hasSystem = true;
    amount.end += 3;
  }
  // "cans or bottles"
  const isEither = unit.kind === 'container' && tokens[amount.end].role === 'or';
  if (isEither && tokens[amount.end + 1].word.unit?.kind === 'container') amount.end += 2;
}

/** A quantity and its unit, with nothing around them. */
export function readMeasure(line: Line, at: number): StatedAmount | undefined {
  const quantity = readQuantity(line, at);
  if (!quantity || (line.cues & Cue.remark && line.tokens[quantity.end].word.text === '%')) return undefined;
  const amount = {
    quantity: quantity.value,
    quantityMax: quantity.max,
    unit: undefined,
    hasSystem: false,
    size: undefined,
    end: quantity.end,
  };
  takeUnit(line, amount);
  return amount;
}

export const amountOf = ({ quantity, quantityMax, unit }: StatedAmount): Amount => ({
  quantity,
  quantityMax,
  unit: unit?.name,
});

/** Passes over a bracket that names no food, and keeps the measure in it as the size: "(5 oz)", "(about 2 lb each)". */
function takeBracket(line: Line, amount: StatedAmount): boolean {
  const { tokens } = line;
  if (tokens[amount.end].role !== 'open') return false;
  let size: StatedAmount | undefined;
  let at = amount.end + 1;
  for (; tokens[at].role !== 'close'; at++) {
    const { role, isNamed } = tokens[at];
    if (role === 'edge' || role === 'open' || role === 'unknown' || isNamed) return false;
    if (!size?.unit) size = readMeasure(line, at);
  }
  if (!size?.unit && !tokens[at + 1].word.unit) return false;
  if (size?.unit && !isMeasure(amount.unit)) amount.size ??= amountOf(size);
  amount.end = at + 1;
  return true;
}

/** The size between a count and its unit: "2 x 400g", "one 14-ounce can", "1 (5 oz) can". */
function takeSize(line: Line, amount: StatedAmount): void {
  const { tokens } = line;
  while (tokens[amount.end].role === 'size' && tokens[amount.end + 1].role === 'open') amount.end++;
  if (tokens[amount.end].word.text === 'x' || tokens[amount.end].role === 'comma') amount.end++;
  const size = readMeasure(line, amount.end);
  if (size?.unit && (isMeasure(size.unit) || size.unit.kind === 'length')) {
    takeSecondMeasure(line, size);
    amount.size = amountOf(size);
    amount.end = size.end;
  }
  takeBracket(line, amount);
}

/** Whether a second measure, worth `value` of the first's unit, says the same again: "1 oz 30 ml", "1 cup 4 oz". */
function restates(unit: Unit, quantity: number, second: Unit, value: number): boolean {
  if (unit === second || !isMeasure(unit) || !isMeasure(second)) return false;
  const isWeighed = unit.name === 'cup' && second.name === 'ounce';
  const isOtherSystem = isMetric(unit.name) !== isMetric(second.name) && (value < 1.5 * quantity || value === 0);
  return isWeighed || isOtherSystem || Math.abs(value / quantity - 1) < 0.05;
}

/** Adds "plus 1 tsp" and the "2 oz" of "1 lb 2 oz"; ends the range of "200g-250g"; passes over the "/4oz" of "115g/4oz". */
function takeSecondMeasure(line: Line, amount: StatedAmount): void {
  for (let isRestated = false; ;) {
    const { role, word } = line.tokens[amount.end];
    const sign = role === 'plus' || role === 'and' ? 1 : word.text === 'minus' || word.text === 'less' ? -1 : 0;
    const at = sign || word.text === '/' ? amount.end + 1 : afterRangeMark(line, amount.end);
    const second = readMeasure(line, at);
    if (!second?.unit || amount.quantity === undefined || !amount.unit) return;
    const ratio = ratioOf(second.unit, amount.unit);
    const value = (second.quantity ?? 0) * (ratio ?? 0);
    isRestated ||= role === 'or' && (word.text === '/' || ratio !== 1);
    isRestated ||= !sign && restates(amount.unit, amount.quantity, second.unit, value);
    if (!isRestated && ratio !== undefined) {
      if (sign || (at === amount.end && ratio < 1))
        amount.quantity = Math.max(0, amount.quantity + (sign || 1) * value);
      else if (at > amount.end && value > amount.quantity) amount.quantityMax = value;
    } else if (!isRestated && at === amount.end && !isMeasure(amount.unit)) {
      amount.size ??= amountOf(second);
    }
    amount.end = second.end;
  }
}

/** What may come before an amount: "about", "top with", "a few", a bullet. */
function isLeading(token: Token): boolean {
  const { role, word } = token;
  if (token.isNamed || token.value !== undefined || word.unit) return false;
  return (
    role === 'size' || role === 'filler' || role === 'comma' || role === 'plus' || role === 'for' || role === 'with'
  );
}

/** The amount that starts at or soon after `from`. If there is none, it is empty and ends at `from`. */
export function readAmount(line: Line, from: number): StatedAmount {
  const { tokens } = line;
  let at = from;
  let article = false;
  for (; isLeading(tokens[at]); at++) article = isArticle(tokens[at]) || (article && tokens[at].role === 'size');
  const stated = readMeasure(line, at);
  const amount = stated ?? noAmount(at);
  if (!stated) {
    if (article && tokens[at - 1].word.text !== 'little') amount.quantity = 1;
    takeUnit(line, amount);
    if (!amount.unit) amount.end = from;
  } else if (!amount.unit) {
    takeSize(line, amount);
    takeUnit(line, amount);
  }
  const next = tokens[amount.end];
  if (amount.unit && !next.isNamed && next.role !== 'preparation') {
    takeSecondMeasure(line, amount);
    if (takeBracket(line, amount)) takeSecondMeasure(line, amount);
  }
  if (amount.quantity === 0) amount.quantity = undefined;
  return amount;
}

let foodless: Tokenizer | undefined;

/** An amount written by itself: "1 1/2 cups". */
export function parseAmount(text: string): Amount | undefined {
  const measure = readMeasure((foodless ??= new Tokenizer(new Lexicon())).tokenize(text), 1);
  return measure && amountOf(measure);
}
