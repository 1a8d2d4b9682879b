import type { Food } from '../../vocabulary/food.js';
import type { Word } from '../words/lexicon.js';
import { mixLow, WordTable } from '../words/word-table.js';
import { NONE } from './short-lists.js';

/** Where a phrase comes from, strongest first. `own` is an operator's synonym. */
export const SOURCES = ['own', 'name', 'synonym', 'brand', 'short'] as const;
export type NameSource = (typeof SOURCES)[number];

/** A node of the trie. English puts the noun last, so phrases are spelled backward: "vinegar", "wine", "red". */
export interface Phrase {
  readonly trie: Trie;
  readonly id: number;
  /** The bits of the words that can stand before it. */
  beforeBits: number;
  /** The first of `foods`, and how far a match is trusted; kept here to be at hand. */
  food: Food | undefined;
  trust: number;
  /** What the words so far can name: nothing, one food, or the several that share a short name. */
  foods: readonly Food[];
  source: NameSource;
  /** The brand that it is, or starts with, as the vocabulary spells it. */
  brand: string | undefined;
  /** For the brand of something poured, what its maker is known for, nearest first: "bourbon", "whiskey". */
  nouns: readonly Phrase[];
  /** The strength of the bottle that it names. */
  abv: number | undefined;
}

/** A word and a phrase each keep a bit of those they can join, which rules out most pairs without a lookup. */
const bitOf = (id: number): number => 1 << (id & 31);

const hashOf = (phrase: Phrase, word: Word): number => mixLow(mixLow(0, phrase.id), word.id);

/** All branches share one table, which takes fewer trips to memory than a map in each node. */
export class Trie {
  private readonly branches = new WordTable<Phrase>();
  private size = 0;

  before(phrase: Phrase, word: Word): Phrase | undefined {
    return this.branches.at(hashOf(phrase, word), word.id);
  }

  /** The node of these words, added if it is new. */
  phraseOf(words: readonly Word[]): Phrase {
    let phrase = (words[words.length - 1].ending ??= this.newPhrase());
    for (let at = words.length - 2; at >= 0; at--) {
      const word = words[at];
      phrase.beforeBits |= bitOf(word.id);
      word.afterBits |= bitOf(phrase.id);
      phrase = this.before(phrase, word) ?? this.branches.claim(hashOf(phrase, word), word.id, this.newPhrase());
    }
    return phrase;
  }

  private newPhrase(): Phrase {
    return {
      trie: this,
      id: ++this.size,
      beforeBits: 0,
      food: undefined,
      trust: 0,
      foods: NONE,
      source: 'short',
      brand: undefined,
      nouns: NONE,
      abv: undefined,
    };
  }
}

/** The phrase with one more word before it, if some name goes on that way. */
export const phraseBefore = (phrase: Phrase, word: Word): Phrase | undefined =>
  word.afterBits & bitOf(phrase.id) && phrase.beforeBits & bitOf(word.id)
    ? phrase.trie.before(phrase, word)
    : undefined;
