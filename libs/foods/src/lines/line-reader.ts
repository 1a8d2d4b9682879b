import { invalid, notFound, type Domain } from '@montagu/core';
import { UNKNOWN } from '../vocabulary/contents.js';
import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { isStrange } from './links/clauses.js';
import { KEPT } from './links/link.js';
import { phrasesOf, type Phrases } from './links/phrases.js';
import { readLine } from './read-line.js';
import { suggest } from './suggestions.js';
import { spellingOf } from './words/characters.js';

import { Cue } from './words/grammar.js';
import { newToken, withTokens, type Line, type Token } from './words/line.js';

/** In characters. The longest real lines have a few hundred. */
export const MAX_LINE_LENGTH = 2000;

const TRADEMARK = /[®™]/;
const OR_LIST = new Intl.ListFormat('en', { type: 'disjunction' });

/** Whether a link has no unknown word beside it, so that respelling can't improve it. */
const isSure = ({ confidence }: Ingredient): boolean => confidence > KEPT.strangeWord;

/** Reads ingredient lines against one vocabulary. The domain settles short names such as "rye". */
export class LineReader {
  private readonly phrases: Phrases;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly domain?: Domain,
  ) {
    this.phrases = phrasesOf(vocabulary);
  }

  /** The ingredients of a line: none for a heading or an empty line, two for "salt and pepper". */
  read(text: string): readonly Ingredient[] {
    if (text.length > MAX_LINE_LENGTH) {
      throw invalid(
        `An ingredient line has ${text.length} characters, and the limit is ${MAX_LINE_LENGTH}. Give one ingredient a line.`,
      );
    }
    const line = this.phrases.tokenizer.tokenize(text);
    const ingredients = readLine(line, this.vocabulary, this.domain);
    if (ingredients.every(isSure)) return ingredients;
    return this.withOwnSynonyms(line, this.respelled(line, ingredients));
  }

  /** All that a request's boxes name in free text. Each respelling is told to `note`, as a sentence for the answer. */
  named(texts: readonly string[], _note?: (sentence: string) => void): KnownIngredient[] {
    return texts.flatMap((text) => {
      const found = this.read(text);
      if (found.length === 0) this.food(text);
      return found.map((each) => ({ ...each, food: each.food ?? this.food(each.name) }));
    });
  }

  /** The food that a request names in free text. */
  food(text: string): Food {
    const food = this.read(text)[0]?.food;
    if (food) return food;
    const close = this.suggest(text, 3).map(({ name }) => `"${name}"`);
    const advice =
      close.length > 0
        ? `Did you mean ${OR_LIST.format(close)}?`
        : 'Try a more common name, or add it to the collection’s vocabulary.';
    throw notFound(`${JSON.stringify(text.slice(0, 100))} is not a known food. ${advice}`);
  }

  /** Close spellings and completions of what was typed, best first. */
  suggest(text: string, limit: number): Food[] {
    return suggest(this.vocabulary, text, limit);
  }

  /** Reads the line again with its unknown words corrected, and keeps that reading if it finds another food or a unit. */
  private respelled(line: Line, first: readonly Ingredient[]): readonly Ingredient[] {
    // A maker's own copy has odd words, but they are meant.
    if (line.cues & Cue.odd && TRADEMARK.test(line.text)) return first;
    let tokens: Token[] | undefined;
    for (let at = 1; at < line.tokens.length - 1; at++) {
      const { role, start, end } = line.tokens[at];
      if (role === 'foreign') return first;
      const word =
        role === 'unknown' && isStrange(line, at) && this.phrases.speller.correct(spellingOf(line.text, start, end));
      if (word) (tokens ??= [...line.tokens])[at] = newToken(word, start, end, word.value);
    }
    if (!tokens) return first;
    const second = readLine(withTokens(line, tokens), this.vocabulary, this.domain);
    const isBetter = second.some(({ food, unit, confidence }, at) => {
      const old = first.at(at);
      return (
        (food !== old?.food || unit !== old?.unit) &&
        confidence > Math.max(KEPT.strangeWord * Number(!old?.food), old?.confidence ?? 0)
      );
    });
    if (!isBetter) return first;
    return second.map((ingredient, at) =>
      ingredient.food === first.at(at)?.food
        ? ingredient
        : { ...ingredient, confidence: Math.round(100 * ingredient.confidence * KEPT.misspelled) / 100 },
    );
  }

  /** An operator's synonym holds even where its text is no phrase, such as "???". */
  private withOwnSynonyms({ text }: Line, ingredients: readonly Ingredient[]): readonly Ingredient[] {
    const { own } = this.phrases;
    if (own.size === 0) return ingredients;
    return ingredients.map((ingredient) => {
      const food = ingredient.food ? undefined : (own.get(ingredient.name) ?? own.get(text.trim().toLowerCase()));
      if (!food) return ingredient;
      return {
        ...ingredient,
        food,
        composition: ingredient.composition ?? food.composition,
        confidence: 1,
        contains: ingredient.contains | food.contains,
        mayContain: (ingredient.mayContain & ~UNKNOWN) | food.mayContain,
      };
    });
  }
}
