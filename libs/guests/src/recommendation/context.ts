import { rowAt, textAt, type Corpus } from '@montagu/corpus';
import { invalid } from '@montagu/core';
import type { Vocabulary } from '@montagu/foods';
import { dishOf } from '@montagu/dishes';

const VALUES = {
  timeOfDay: ['morning', 'afternoon', 'evening', 'night'],
  season: ['spring', 'summer', 'fall', 'winter'],
  weather: ['hot', 'mild', 'cold', 'rainy'],
};
const FACETS = Object.keys(VALUES) as (keyof typeof VALUES)[];
const ALL_VALUES = Object.values(VALUES).flat();

/** When a recipe was had, or is wanted. */
export type Context = { [Facet in keyof typeof VALUES]?: string };

const OTHER_WORDS = new Map(
  Object.entries({
    morning: 'breakfast brunch',
    afternoon: 'noon midday lunch',
    evening: 'dinner supper',
    night: 'late',
    fall: 'autumn',
    hot: 'warm sunny',
    mild: 'cloudy fair',
    cold: 'cool chilly snow snowy',
    rainy: 'rain wet stormy',
  }).flatMap(([value, words]) => words.split(' ').map((word) => [word, value])),
);

/** A context from a file's or a request's words, without the facets that are empty. */
export function contextIn(words: Context = {}): Context {
  const context: Context = {};
  for (const facet of FACETS) {
    const word = words[facet]?.trim().toLowerCase();
    if (!word) continue;
    context[facet] = OTHER_WORDS.get(word) ?? word;
    if (!VALUES[facet].includes(context[facet]))
      throw invalid(`${facet} can't be "${word.slice(0, 60)}". Choose from: ${VALUES[facet].join(', ')}.`);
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
  ALL_VALUES.reduce((bits, value, bit) => (values.includes(value) ? bits | (1 << bit) : bits), 0);

export const occasionsIn = (context: Context): number => bitsOf(FACETS.map((facet) => context[facet]));

/** The first of these occasions, as it reads after "suits". */
export function occasionNamed(bits: number): string {
  const value = ALL_VALUES.find((_, bit) => bits & (1 << bit))!;
  return VALUES.weather.includes(value) ? `${value} weather` : `the ${value}`;
}

/** The occasions that a recipe suits are the low half of a number, and those that it is wrong for the high half. */
const fit = (suits: string[], clashes: string[] = []): number => bitsOf(suits) | (bitsOf(clashes) << 16);
export const suited = (fitting: number, occasions: number): number => fitting & occasions;
export const clashes = (fitting: number, occasions: number): boolean => ((fitting >>> 16) & ~fitting & occasions) !== 0;

const WARMING = fit(['fall', 'winter', 'cold', 'rainy'], ['summer', 'hot']);
const COOLING = fit(['summer', 'hot']);

const cue = (words: string): RegExp => new RegExp(`\\b(${words.replaceAll(', ', '|')})(e?s)?\\b`, 'i');

/** Words of a title or a tag. */
const CUES: [RegExp, number][] = [
  [
    cue('breakfast, brunch, pancake, waffle, omelet, omelette, granola, porridge, french toast, mimosa, bloody mary'),
    fit(['morning'], ['evening', 'night']),
  ],
  [cue('lunch, picnic, teatime'), fit(['afternoon'])],
  [cue('dinner, supper, main dish, main course, aperitif'), fit(['evening'], ['morning'])],
  [cue('dessert, nightcap, digestif, midnight'), fit(['evening', 'night'], ['morning'])],
  [cue('soup, stew, chowder, gumbo, casserole, braised, pot roast, pot pie, toddy, mulled, eggnog, winter'), WARMING],
  [cue('salad, slaw, coleslaw, lemonade, spritz, cooler, summer'), COOLING],
  [cue('iced, frozen, chilled, cold, gazpacho, sorbet, ice cream'), COOLING | fit([], ['winter', 'cold'])],
  [cue('spring, easter'), fit(['spring'])],
  [cue('autumn, thanksgiving, halloween'), fit(['fall'])],
  [cue('christmas'), fit(['winter'])],
];

const fittingOf = (text: string): number =>
  CUES.reduce((bits, [words, cued]) => (words.test(text) ? bits | cued : bits), 0);

/** What each recipe suits, by its title, its tags and, for a drink, whether it is hot or long. */
export function occasionsOf(corpus: Corpus, vocabulary: Vocabulary): Uint32Array {
  // As a tag, "hot" says how it is served, not what weather it is for.
  const byTag = corpus.tagNames.map((tag) => fittingOf(tag) | (VALUES.weather.includes(tag) ? 0 : bitsOf([tag])));
  const byFood = vocabulary.foods.map(({ traits }) =>
    traits.has('hot') ? WARMING : traits.has('fizzy') ? COOLING : 0,
  );
  return new Uint32Array(corpus.size).map((_, recipe) => {
    let fitting = fittingOf(textAt(corpus.titles, recipe));
    for (const tag of rowAt(corpus.tags, recipe)) fitting |= byTag[tag];
    if (dishOf(corpus.domain).isDrink) for (const food of rowAt(corpus.foods, recipe)) fitting |= byFood[food];
    return fitting;
  });
}
