import { capitalized, titled, type Country } from '@montagu/core';
import { CUSTOMS } from '@montagu/foods';
import type { DialectWord } from './dialect.schema.js';
import DIALECT from './generated/dialect.js';

/** The American words that a kitchen has others for. */
export type Dialect = ReadonlyMap<string, string>;

/** A kitchen that uses this many British words is taken to use the rest. */
const TELLING = 3;

const ALL_WORDS = new RegExp(
  `\\b(?:${DIALECT.kept.join('|')}|(?:fresh (?=cilantro))?(${DIALECT.words.flatMap(({ american }) => american).join('|')})(e?s)?)\\b`,
  'gi',
);

const holds = (text: string, word: string): boolean => new RegExp(`\\b${word}(e?s)?\\b`, 'i').test(text);

const dialectWith = (words: readonly DialectWord[], wordFor: (word: DialectWord) => string | undefined): Dialect =>
  new Map(words.flatMap((word) => word.american.map((each) => [each, wordFor(word) ?? each] as const)));

export const BRITISH = dialectWith(DIALECT.words, ({ british }) => british);

/** Going by a collection's country, or else by the names in its own recipes and stock. A word that it uses always stays. */
export function dialectOf(country: Country, names: readonly string[]): Dialect {
  const text = names.join('\n');
  const isUsed = ({ british, shownBy = british }: DialectWord): boolean => holds(text, shownBy);
  const unused = DIALECT.words.filter(({ american }) => !american.some((each) => holds(text, each)));
  if (country !== 'us') return dialectWith(unused, ({ food }) => food && CUSTOMS[country].names.get(food));
  const shown = unused.filter(isUsed);
  const isBritish = shown.length >= TELLING && shown.length > DIALECT.words.length - unused.length;
  // To an American, "coriander" is the seed.
  return dialectWith(isBritish ? unused : shown.filter(({ shownBy }) => !shownBy), ({ british }) => british);
}

/** Without the words that a user has just written. */
export const sparing = (dialect: Dialect, written: readonly string[]): Dialect =>
  new Map([...dialect].filter(([word]) => !written.some((text) => holds(text, word))));

/** A text in a kitchen's words. Those of a title each take a capital. */
export function inDialect(dialect: Dialect, text: string, isTitle = false): string {
  if (dialect.size === 0) return text;
  return text.replace(ALL_WORDS, (whole, word: string | undefined, plural: string | undefined) => {
    const own = word && dialect.get(word.toLowerCase());
    if (!own || own === word.toLowerCase()) return whole;
    const numbered = own + (plural ? (own.endsWith('i') ? 'es' : 's') : '');
    return isTitle ? titled(numbered) : /^\p{Lu}/u.test(whole) ? capitalized(numbered) : numbered;
  });
}
