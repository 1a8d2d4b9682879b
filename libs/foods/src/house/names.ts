import { remembered } from '@montagu/core';
import type { Food } from '../vocabulary/food.js';

/** Crude, but the same for a word and its plural, which is all that matching needs. */
const stemOf = (word: string): string =>
  word.length < 4 ? word : word.replace(/(?<=o|ss|x|ch|sh)es$|(?<!s)s$/, '').replace(/(ie|y)$/, 'i');

/** The words of a name or a line, whatever their case, accents, punctuation and number. */
export const wordsOf = (text: string): string[] =>
  (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '')
      .replaceAll('&', ' and ')
      .replace(/\b(house|home)[ -]made\b/g, '$1made')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map(stemOf);

export const keyOf = (text: string): string => wordsOf(text).join(' ');

/** Whether these words are one of the vocabulary's own names for the food, and say nothing more. */
export const isNameOf = (key: string, food: Food): boolean =>
  [food.name, ...food.synonyms, ...food.short].some((name) => keyOf(name) === key);

/** A name that was found in a line, from one word up to another. */
export interface Found<T> {
  from: number;
  to: number;
  named: readonly T[];
}

/** Finds titles or products' names among a line's words. They may hold "and", a comma or a number. */
export class NameIndex<T> {
  private readonly byKey = new Map<string, T[]>();
  /** The most words of any name that starts with this one. */
  private readonly longest = new Map<string, number>();

  add(words: readonly string[], value: T): void {
    if (words.length === 0) return;
    remembered(this.byKey, words.join(' '), () => []).push(value);
    this.longest.set(words[0], Math.max(words.length, this.longest.get(words[0]) ?? 0));
  }

  /** The longest first. */
  within(words: readonly string[]): Found<T>[] {
    const found: Found<T>[] = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = Math.min(words.length, from + (this.longest.get(words[from]) ?? 0)); to > from; to--) {
        const named = this.byKey.get(words.slice(from, to).join(' '));
        if (named) found.push({ from, to, named });
      }
    }
    return found.sort((a, b) => b.to - b.from - (a.to - a.from));
  }
}

export const holdsAll = (words: readonly string[], wanted: readonly string[]): boolean =>
  wanted.length > 0 && wanted.every((word) => words.includes(word));

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ').map(stemOf);
const SHORTEST_CLIPPING = 4;

/** "Ten", "10" and "10yo" are one age. */
const asNumber = (word: string): string =>
  NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word.replace(/(?<=\d)(yo|yr|y|year)$/, '');

/** Whether a bar would write a bottle's name so: "Tanq 10" for "Tanqueray No. Ten". */
export const isShortFor = (short: readonly string[], name: readonly string[]): boolean =>
  short.length > 0 &&
  short.every((word) =>
    name.some(
      (whole) => asNumber(whole) === asNumber(word) || (word.length >= SHORTEST_CLIPPING && whole.startsWith(word)),
    ),
  );
