import { foldedTitle, invalid, listed, misspelled, notFound, quoted, type Domain } from '@montagu/core';
import { CUSTOMS } from '../countries/country.js';
import { UNKNOWN } from '../vocabulary/contents.js';
import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { isKnown, type Ingredient, type KnownIngredient, type Reader } from '../ingredient.js';
import { House } from '../house/house.js';
import { NO_RECORDS, type HouseRecords } from '../house/records.js';
import { isUnderstood, itemsOf } from './boxes.js';
import { KEPT } from './links/link.js';
import { findMentions } from './links/mentions.js';
import { phrasesOf, type Phrases } from './links/phrases.js';
import { readLine } from './read-line.js';
import { corrected, isBetter, respell } from './respelling.js';
import { suggest } from './suggestions.js';
import type { Line } from './words/line.js';

/** In characters. The longest real lines have a few hundred. */
export const MAX_LINE_LENGTH = 2000;

/** Takes a sentence for the answer. */
export type Note = (sentence: string) => void;

/** Whether a link has no unknown word beside it, so that respelling can't improve it. */
const isSure = ({ confidence }: Ingredient): boolean => confidence > KEPT.strangeWord;

/** Reads ingredient lines against one vocabulary, and a collection's house. The domain settles short names such as "rye". */
export class LineReader {
  readonly house: House;
  private readonly phrases: Phrases;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly domain?: Domain,
    records: HouseRecords = NO_RECORDS,
  ) {
    this.phrases = phrasesOf(vocabulary);
    this.house = new House(records, {
      vocabulary,
      domain,
      read: (text) => this.readPlainly(text),
      taught: (text) => this.phrases.own.get(text),
    });
  }

  /** The ingredients of a line: none for a heading or an empty line, two for "salt and pepper". */
  read(text: string): readonly Ingredient[] {
    return this.house.settle(text, this.readPlainly(text));
  }

  /** Reads the lines of one stored recipe, where a line that repeats its title doesn't mean the recipe itself. */
  within(recipeId: string): Reader {
    return { read: (text) => this.house.settle(text, this.readPlainly(text), recipeId) };
  }

  private readPlainly(text: string): readonly Ingredient[] {
    const all = this.readEverything(text);
    const { notFoods } = this.vocabulary;
    return notFoods.size === 0 ? all : all.filter(({ name }) => !notFoods.has(foldedTitle(name)));
  }

  private readEverything(text: string): readonly Ingredient[] {
    const line = this.tokenize(text);
    const first = readLine(line, this.vocabulary, this.domain, 'one');
    if (first.every(isSure)) return first;
    const respelling = respell(line, this.phrases);
    const second = respelling && readLine(respelling.line, this.vocabulary, this.domain, 'one');
    if (!second || !isBetter(second, first)) return this.withOwnSynonyms(line, first);
    const doubted = second.map((ingredient, at) => ({
      ...ingredient,
      ownName: corrected(ingredient.ownName, respelling),
      confidence:
        ingredient.food === first.at(at)?.food
          ? ingredient.confidence
          : Math.round(100 * ingredient.confidence * KEPT.misspelled) / 100,
    }));
    return this.withOwnSynonyms(line, doubted);
  }

  /**
   * All that a request's boxes name in free text. A text that is only partly understood is respelled or refused. Each
   * respelling is told to `note`, as a sentence for the answer.
   */
  named(texts: readonly string[], note?: Note): KnownIngredient[] {
    return texts.flatMap((text) =>
      this.itemsOf(text).flatMap((item) => this.readItem(item, note) ?? this.refuse(item)),
    );
  }

  /** As `named`, but gives nothing, and notes nothing, unless the text is wholly foods. */
  tryNamed(text: string, note?: Note): KnownIngredient[] | undefined {
    if (text.length > MAX_LINE_LENGTH) return undefined;
    const sentences: string[] = [];
    const items = this.itemsOf(text).map((item) => this.readItem(item, (sentence) => sentences.push(sentence)));
    if (!items.every((item) => item !== undefined)) return undefined;
    for (const sentence of sentences) note?.(sentence);
    return items.flat();
  }

  /** As `named`, for a box that takes just one. */
  one(text: string, note?: Note): KnownIngredient {
    const found = this.named([text], note);
    if (found.every(({ food }) => food === found[0].food)) return found[0];
    const names = listed(found.slice(0, 5).map(({ ownName }) => quoted(ownName)));
    throw invalid(`${quoted(text)} names several foods: ${names}. Give one.`);
  }

  /** The canonical food of `one`. */
  food(text: string, note?: Note): Food {
    return this.one(text, note).food;
  }

  /** What the collection's country calls a food: rocket, prawn, chicken stock. It reads back to that food. */
  localName(food: Food): string {
    const { names } = CUSTOMS[this.vocabulary.country];
    const given = names.get(food.name);
    // "Plain flour" tells flour from its kinds, so it is no part of their names.
    const within = [...names]
      .filter(([name, local]) => !local.includes(`${name} `) && !local.includes(` ${name}`))
      .map(([name, local]) => ` ${food.name} `.replace(` ${name} `, ` ${local} `).trim());
    const readsBack = (name: string): boolean => {
      const found = this.read(name);
      return found.length === 1 && found[0].food?.id === food.id && found[0].confidence >= 0.9;
    };
    return (given ? [given] : within).find((name) => name !== food.name && readsBack(name)) ?? food.name;
  }

  /** Close spellings and completions of what was typed, best first. */
  suggest(text: string, limit: number): Food[] {
    return suggest(this.vocabulary, text, limit);
  }

  private tokenize(text: string): Line {
    if (text.length <= MAX_LINE_LENGTH) return this.phrases.tokenizer.tokenize(text);
    throw invalid(
      `An ingredient line has ${text.length} characters, and the limit is ${MAX_LINE_LENGTH}. Give one ingredient a line.`,
    );
  }

  /** A list such as "ham, egg and cress", cut into its items. */
  itemsOf(text: string): string[] {
    if (this.phrases.own.has(text.trim().toLowerCase()) || this.house.called(text)) return [text];
    return itemsOf(this.tokenize(text.trim().replace(/[\r\n]/g, ','))).map((item) => item.trim());
  }

  private readItem(text: string, note?: Note): KnownIngredient[] | undefined {
    const own = this.house.called(text);
    if (own) return [own];
    const asTyped = this.readWhole(text);
    const line = this.tokenize(text);
    findMentions(line, 1);
    const respelling = respell(line, this.phrases);
    const right = respelling && corrected(text, respelling);
    const respelled = right ? this.readWhole(right) : undefined;
    // "Sloo Gin" could be a maker's gin, but its respelling explains more.
    if (!right || !respelled || (asTyped && !isBetter(respelled, asTyped))) return asTyped;
    note?.(`Read ${quoted(text)} as ${quoted(right)}.`);
    return respelled;
  }

  private readWhole(text: string): KnownIngredient[] | undefined {
    const line = this.tokenize(text);
    const plain = this.withOwnSynonyms(line, readLine(line, this.vocabulary, this.domain, 'all'));
    const found = this.house.settle(text, plain);
    if (found.length === 0 || !found.every(isKnown)) return undefined;
    return this.phrases.own.has(text.trim().toLowerCase()) || isUnderstood(this.tokenize(text))
      ? [...found]
      : undefined;
  }

  private refuse(text: string): never {
    const unknown = this.read(text).find(({ food }) => !food)?.name;
    const suggestions = this.suggest(unknown ?? text, 3).map(({ name }) => name);
    const problem = `${quoted(text)} is not a known food.`;
    const typed = (unknown && text.toLowerCase().includes(unknown) ? unknown : text).slice(0, 100);
    if (suggestions.length > 0) throw misspelled(notFound(problem), { typed, suggestions });
    throw notFound(`${problem} Try a more common name, or add it to the collection’s vocabulary.`);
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
        strength: ingredient.strength ?? (food.composition && 'usual'),
        confidence: 1,
        contains: ingredient.contains | food.contains,
        mayContain: (ingredient.mayContain & ~UNKNOWN) | food.mayContain,
      };
    });
  }
}
