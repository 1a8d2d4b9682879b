import { UNITS } from '../../amounts/units.js';
import { codeAt, FIRST_LETTER, fold, FRACTION, FRACTIONS, IDEOGRAPH, isDigit, SILENT, SPACE } from './characters.js';
import { Cue } from './grammar.js';
import { EDGE, NUMERAL, UNKNOWN_WORD, type Lexicon, type Word } from './lexicon.js';
import { newToken, WIDEST_GAP, type Line, type Token } from './line.js';
import { tidy } from './tidy.js';
import { mixHigh, mixLow } from './word-table.js';

const [ZERO, POINT, COMMA, SLASH, HYPHEN, COLON, AMPERSAND, HASH] = [...'0.,/-:&#'].map((sign) => sign.charCodeAt(0));
/** Lines of fewer tokens than this, which is nearly all, share their arrays too. */
const USUAL_TOKENS = 64;

function endOfDigits(text: string, start: number): number {
  let end = start;
  while (isDigit(codeAt(text, end))) end++;
  return end;
}

function valueOfDigits(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + codeAt(text, at) - ZERO;
  return value;
}

/** "11/2" is a mixed number that lost its space: nobody writes eleven halves. */
function valueOfFraction(top: number, bottom: number): number {
  const lostSpace = top > 10 && top < 100 && bottom <= 4 && top % 10 > 0 && top % 10 < bottom;
  return lostSpace ? Math.floor(top / 10) + (top % 10) / bottom : top / bottom;
}

const SMALL_UNITS = UNITS.filter(({ name }) => name === 'gram' || name === 'milliliter').flatMap(
  ({ name, symbol, spellings }) => [name, symbol, ...spellings],
);
/** Grams or milliliters, perhaps after the rest of a range. */
const SMALL_UNIT = new RegExp(
  `(?: ?(?:[-–]|to|or) ?[\\d.]{1,6})?[\\s-]?(?:${SMALL_UNITS.join('|')})s?(?!\\p{L})`,
  'iuy',
);

/** Nobody weighs out thousandths of a gram, so "1.500 g" is 1,500. But "29.574 ml" and "7.500 ml" are converted ounces. */
function isThousandsPoint(whole: number, digits: number, text: string, end: number): boolean {
  SMALL_UNIT.lastIndex = end;
  return whole <= 5 && digits % 50 === 0 && SMALL_UNIT.test(text);
}

/** The sign of "2# beef" and "2 # beef" goes with the number before it, unlike that of "1 #10 can". */
function isPoundSign(text: string, at: number, before: Token): boolean {
  const next = before.end < at && codeAt(text, at + 1) === SPACE ? at + 2 : at + 1;
  return before.role === 'number' && !isDigit(codeAt(text, next));
}

/** A hyphen in a word ("sun-dried", "8-ounce") is only a space. Between numbers or spaces it is a dash. */
function isDash(text: string, at: number): boolean {
  const next = codeAt(text, at + 1);
  if (next >= FIRST_LETTER) return false;
  return at === 0 || codeAt(text, at - 1) < FIRST_LETTER || next !== SPACE;
}

/**
 * Cuts text into words, numerals and marks, in one pass. It reuses its tokens, which keeps them and the lexicon in the
 * processor's cache, so a line is good only until the next is cut.
 */
export class Tokenizer {
  private readonly tokens: Token[] = [];
  private readonly arrays = new Array<Token[] | undefined>(USUAL_TOKENS).fill(undefined);
  private count = 0;
  private cues = 0;
  private lastEnd = 0;

  constructor(private readonly lexicon: Lexicon) {}

  tokenize(written: string): Line {
    const line = this.scan(written);
    const text = line.cues & Cue.odd ? tidy(written) : written;
    return text === written ? line : this.scan(text);
  }

  private scan(text: string): Line {
    const { length } = text;
    this.count = this.cues = this.lastEnd = 0;
    this.emit(EDGE, 0, 0, undefined);
    let changedBits = 0;
    let seenBits = 0;
    for (let at = 0; at < length;) {
      const start = at;
      let low = 0;
      let high = 0;
      let code = SPACE;
      for (; at < length; at++) {
        const unit = text.charCodeAt(at);
        code = unit;
        // Nearly all is "a" to "z", which needs no folding.
        if (unit < 0x61 || unit > 0x7a) {
          seenBits |= unit;
          code = fold(unit);
          if (code === SILENT && at > start) continue;
          if (code < FIRST_LETTER) break;
          changedBits |= unit ^ code;
        }
        low = mixLow(low, code);
        high = mixHigh(high, code);
      }
      if (at > start) {
        const word = this.lexicon.at(low, high);
        this.emit(word, start, at, word.value);
      }
      if (code <= SILENT || at === length) at++;
      else at = isDigit(code) ? this.scanNumeral(text, at) : this.scanSign(text, at, code);
    }
    this.emit(EDGE, length, length, undefined);
    const { count } = this;
    const tokens =
      count < USUAL_TOKENS ? (this.arrays[count] ??= this.tokens.slice(0, count)) : this.tokens.slice(0, count);
    return { text, tokens, cues: this.cues | (changedBits ? Cue.folded : 0) | (seenBits > 0x7f ? Cue.odd : 0) };
  }

  /** Takes what starts with no letter or digit, and gives the position after it. */
  private scanSign(text: string, at: number, code: number): number {
    if (code === POINT) {
      const startsNumeral = isDigit(codeAt(text, at + 1)) && (at === 0 || codeAt(text, at - 1) < FIRST_LETTER);
      if (startsNumeral) return this.scanNumeral(text, at);
    } else if (code === FRACTION) {
      this.emit(NUMERAL, at, at + 1, FRACTIONS.get(text[at]));
    } else if (code === HASH) {
      const pound = isPoundSign(text, at, this.tokens[this.count - 1]) && this.lexicon.find('pound');
      if (pound) this.emit(pound, at, at + 1, undefined);
    } else if (code !== HYPHEN || isDash(text, at)) {
      const sign = code === IDEOGRAPH ? text.charCodeAt(at) : code;
      this.emit(this.lexicon.at(mixLow(0, sign), mixHigh(0, sign)), at, at + 1, undefined);
      if (code === AMPERSAND) this.cues |= Cue.odd;
    }
    return at + 1;
  }

  /** "12", "1,000", "4,5", ".25", "3/4" or "2:1". */
  private scanNumeral(text: string, start: number): number {
    let end = start;
    let value = 0;
    let mark = codeAt(text, end);
    for (; isDigit(mark); mark = codeAt(text, ++end)) value = value * 10 + mark - ZERO;
    while (mark === POINT || mark === COMMA || mark === SLASH) {
      const next = endOfDigits(text, end + 1);
      const places = next - end - 1;
      if (places === 0) break;
      const digits = valueOfDigits(text, end + 1, next);
      const isThousands =
        places === 3 &&
        value > 0 &&
        (mark === COMMA || (mark === POINT && isThousandsPoint(value, digits, text, next)));
      if (isThousands) value = value * 1000 + digits;
      else value = mark === SLASH ? valueOfFraction(value, digits) : (value * 10 ** places + digits) / 10 ** places;
      end = next;
      mark = codeAt(text, end);
      if (!isThousands) break;
    }
    // A ratio such as "2:1" is no quantity.
    const isRatio = mark === COLON && isDigit(codeAt(text, end + 1));
    if (isRatio) end = endOfDigits(text, end + 1);
    this.emit(this.numeralWord(text, start, end), start, end, isRatio || !Number.isFinite(value) ? undefined : value);
    return end;
  }

  /** Some names hold a numeral: "7-Up", "Licor 43". */
  private numeralWord(text: string, start: number, end: number): Word {
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      const code = codeAt(text, at);
      low = mixLow(low, code);
      high = mixHigh(high, code);
    }
    const word = this.lexicon.at(low, high);
    return word === UNKNOWN_WORD ? NUMERAL : word;
  }

  private emit(word: Word, start: number, end: number, value: number | undefined): void {
    if (this.count === this.tokens.length) this.tokens.push(newToken(EDGE, 0, 0, undefined));
    const token = this.tokens[this.count++];
    token.word = word;
    token.role = word.role;
    token.start = start;
    token.end = end;
    token.value = value;
    token.isNamed = token.nameGoesOn = false;
    this.cues |= start - this.lastEnd > WIDEST_GAP ? word.cues | Cue.gapped : word.cues;
    this.lastEnd = end;
  }
}
