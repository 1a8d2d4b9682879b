/**
 * Every UTF-16 unit folds to one code: a letter to its plain lower case, a digit or a mark to its ASCII form, and the
 * rest to one of the classes below. Letters are the codes from `FIRST_LETTER` up.
 */
export const SPACE = 1;
/** Leaves a word unbroken: an apostrophe, a combining accent. */
export const SILENT = 2;
/** A sign such as ½. */
export const FRACTION = 3;
/** A character of a script without spaces, which is taken as a word by itself. */
export const IDEOGRAPH = 4;
export const FIRST_LETTER = 97;

export const FRACTIONS = new Map(
  [...'¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞'].map((sign) => {
    const [top, bottom] = sign.normalize('NFKD').split('⁄');
    return [sign, Number(top) / Number(bottom)];
  }),
);

const MARKS = new Map(
  Object.entries({ '(': '([{', ')': ')]}', ',': ',;|、', '-': '-‐‑‒–—−', '/': '/⁄∕', x: '×' }).flatMap(
    ([mark, signs]) => [...signs].map((sign) => [sign, mark]),
  ),
);

function classify(sign: string): number {
  const mark = MARKS.get(sign) ?? sign;
  if (/[\d(),\-/:&+%.x#]/.test(mark)) return mark.charCodeAt(0);
  if (/['’‘`´\u00ad\u200d]|[\u0300-\u036f]|\p{Variation_Selector}/u.test(sign)) return SILENT;
  if (FRACTIONS.has(sign)) return FRACTION;
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(sign)) return IDEOGRAPH;
  if (/[ºª]/.test(sign) || !/[\p{L}\p{M}\p{Cs}]/u.test(sign)) return SPACE;
  const lower = sign.toLowerCase();
  const base = lower.normalize('NFD');
  return (base[0] <= 'z' ? base : lower).charCodeAt(0);
}

const folded = new Uint16Array(0x10000);

export const fold = (unit: number): number => folded[unit] || (folded[unit] = classify(String.fromCharCode(unit)));

/** The folded code at a position, and `SPACE` past the end. */
export const codeAt = (text: string, at: number): number => (at < text.length ? fold(text.charCodeAt(at)) : SPACE);

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A stretch of text as the lexicon spells it: "Jalapeño's" is "jalapenos". */
export function spellingOf(text: string, start: number, end: number): string {
  let spelling = '';
  for (let at = start; at < end; at++) {
    const code = codeAt(text, at);
    if (code !== SILENT) spelling += code > IDEOGRAPH ? String.fromCharCode(code) : text[at];
  }
  return spelling;
}
