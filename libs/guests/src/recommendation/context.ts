import { rowAt, textAt, type Corpus } from '@montagu/corpus';
import { invalid } from '@montagu/core';
import type { Vocabulary } from '@montagu/foods';
import { dishOf } from '@montagu/dishes';
import contexts from './generated/contexts.js';
import { ALL_OCCASIONS, OCCASIONS } from './occasions.js';

const FACETS = Object.keys(OCCASIONS) as (keyof typeof OCCASIONS)[];

/** When a recipe was had, or is wanted. */
export type Context = { [Facet in keyof typeof OCCASIONS]?: string };

const OTHER_WORDS = new Map(
  Object.entries(contexts.synonyms).flatMap(([value, words]) => words.map((word) => [word, value])),
);

/** A context from a file's or a request's words, without the facets that are empty. */
export function contextIn(words: Context = {}): Context {
  const context: Context = {};
  for (const facet of FACETS) {
    const word = words[facet]?.trim().toLowerCase();
    if (!word) continue;
    context[facet] = OTHER_WORDS.get(word) ?? word;
    if (!OCCASIONS[facet].includes(context[facet]))
      throw invalid(`${facet} can't be "${word.slice(0, 60)}". Choose from: ${OCCASIONS[facet].join(', ')}.`);
  }
  return context;
}

/** How much feedback given in one context says about another: twice as much for each match, half for each difference. */
export const relevanceOf = (given: Context, wanted: Context): number =>
  FACETS.reduce(
    (weight, facet) => (given[facet] && wanted[facet] ? weight * (given[facet] === wanted[facet] ? 2 : 0.5) : weight),
    1,
  );

/** Context values as bits. */
const bitsOf = (values: readonly (string | undefined)[]): number =>
  ALL_OCCASIONS.reduce((bits, value, bit) => (values.includes(value) ? bits | (1 << bit) : bits), 0);

export const occasionsIn = (context: Context): number => bitsOf(FACETS.map((facet) => context[facet]));

/** The first of these occasions, as it reads after "suits". */
export function occasionNamed(bits: number): string {
  const value = ALL_OCCASIONS.find((_, bit) => bits & (1 << bit))!;
  return OCCASIONS.weather.includes(value) ? `${value} weather` : `the ${value}`;
}

/** The occasions that a recipe suits are the low half of a number, and those that it is wrong for the high half. */
const fit = (suits: string[], clashes: string[]): number => bitsOf(suits) | (bitsOf(clashes) << 16);
export const suited = (fitting: number, occasions: number): number => fitting & occasions;
export const clashes = (fitting: number, occasions: number): boolean => ((fitting >>> 16) & ~fitting & occasions) !== 0;

const CUES = contexts.cues.map(({ words, trait, suits, clashes }) => ({
  pattern: new RegExp(`\\b(${words.join('|')})(e?s)?\\b`, 'i'),
  trait,
  bits: fit(suits, clashes),
}));

const fittingOf = (text: string): number =>
  CUES.reduce((all, { pattern, bits }) => (pattern.test(text) ? all | bits : all), 0);

/** What each recipe suits, by its title, its tags and, for a drink, whether it is hot or long. */
export function occasionsOf(corpus: Corpus, vocabulary: Vocabulary): Uint32Array {
  // As a tag, "hot" says how it is served, not what weather it is for.
  const byTag = corpus.tagNames.map((tag) => fittingOf(tag) | (OCCASIONS.weather.includes(tag) ? 0 : bitsOf([tag])));
  const byFood = vocabulary.foods.map(({ traits }) => CUES.find(({ trait }) => trait && traits.has(trait))?.bits ?? 0);
  return new Uint32Array(corpus.size).map((_, recipe) => {
    let fitting = fittingOf(textAt(corpus.titles, recipe));
    for (const tag of rowAt(corpus.tags, recipe)) fitting |= byTag[tag];
    if (dishOf(corpus.domain).isDrink) for (const food of rowAt(corpus.foods, recipe)) fitting |= byFood[food];
    return fitting;
  });
}
