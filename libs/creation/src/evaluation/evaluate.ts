import { Completer, trainCompletion } from '../completion/completer.js';
import { commonestFirst, rowAt, rowCount, teachingSets, usesOf, type Corpus, type Rows } from '@montagu/corpus';
import { Creator } from '../creator.js';
import { trainCreation } from '../learning/training.js';
import { advised, impossible, MontaguError, seededRandom, shuffled } from '@montagu/core';
import { Earl } from '../earl/earl.js';
import { trainEarl } from '../earl/section.js';
import type { Food, LineReader } from '@montagu/foods';
import { byPopularity, reciprocalRanks, scoreOf, TOP, topOf, type Rank, type RankingScore } from './ranking.js';
import { Splitter } from './split.js';
import { Variety, type Seeded, type VarietyScore } from './variety.js';

export interface EvaluationOptions {
  /** The share of the recipes to hold out. */
  holdout: number;
  randomSeed: number;
  minSupport?: number;
}

export interface Evaluation {
  learnedCount: number;
  heldOutCount: number;
  trials: number;
  completion: ({ method: string } & RankingScore)[];
  creation: ({ method: string } & VarietyScore)[];
}

/** On each side of the split. */
const LEAST_RECIPES = 10;
const MOST_TESTED = 2000;
const MOST_SEEDS = 100;

/** Trains on the recipes that teach, less a held-out part of them, and measures on that part. */
export function evaluate(
  corpus: Corpus,
  reader: LineReader,
  { holdout, randomSeed, minSupport }: EvaluationOptions,
  report: (stage: string, share: number) => void,
): Evaluation {
  const { vocabulary } = reader;
  const { heldOut, rest } = new Splitter(corpus, corpus.teaches, randomSeed).split(0, holdout);
  const learned = teachingSets(rest).sets;
  checkSizes(heldOut.length, rowCount(learned));
  const tested = shuffled(heldOut, seededRandom(randomSeed))
    .slice(0, MOST_TESTED)
    .map((recipe) => [...rowAt(corpus.foods, recipe)]);

  report('training earl', 0);
  const earl = new Earl(trainEarl(rest, minSupport), vocabulary);
  report('training completion', 0.1);
  const completer = new Completer(trainCompletion(rest, vocabulary), vocabulary, rest.domain);
  report('completing recipes', 0.4);
  const completion = Object.entries(rankersOf(completer, earl, learned, vocabulary.foods)).map(([method, rank]) => ({
    method,
    ...scoreOf(tested.map((recipe) => reciprocalRanks(recipe, rank))),
  }));

  report('creating recipes', 0.8);
  const creator = new Creator(trainCreation(rest, reader), reader);
  const people = seededOf(tested, vocabulary.foods);
  const made = {
    montagu: remade(people, vocabulary.foods, (seeds) => {
      const [{ ingredients, extras }] = creator.create({ seeds: seeds.map(({ name }) => name), randomSeed }).recipes;
      return [...ingredients, ...extras].map(({ food }) => vocabulary.get(food));
    }),
    earl: remade(people, vocabulary.foods, (seeds, size) => earl.create({ seeds, size }).foods),
    people,
  };
  const variety = new Variety(learned, vocabulary);
  return {
    learnedCount: rowCount(learned),
    heldOutCount: heldOut.length,
    trials: completion[0].trials,
    completion,
    creation: Object.entries(made).map(([method, recipes]) => ({ method, ...variety.of(recipes) })),
  };
}

function checkSizes(heldOut: number, learned: number): void {
  if (heldOut >= LEAST_RECIPES && learned >= LEAST_RECIPES) return;
  throw advised(
    impossible(
      `The collection is too small to evaluate. That takes ${LEAST_RECIPES} different recipes of three or more known foods to ` +
        `hold out and ${LEAST_RECIPES} to learn from, and this split has ${heldOut} and ${learned}.`,
    ),
    'too-few-recipes',
    'Import more recipes, lower minRating, or change holdout.',
  );
}

/** Ties, of which Earl has many, go to the more popular food. */
function rankersOf(completer: Completer, earl: Earl, learned: Rows, foods: readonly Food[]): Record<string, Rank> {
  const popular = commonestFirst(usesOf(learned, foods.length));
  const foodsOf = (ids: number[]): Food[] => ids.map((id) => foods[id]);
  return {
    montagu: (given) => completer.complete(foodsOf(given), TOP).map(({ food }) => food.id),
    earl: (given) => {
      const coherence = earl.coherence(foodsOf(given));
      return topOf(popular, (food) => coherence[food], given);
    },
    popularity: byPopularity(popular),
  };
}

/** Gives each recipe as its seed the commonest of its foods that is neither a staple nor another's seed. */
function seededOf(recipes: number[][], foods: readonly Food[]): Seeded[] {
  const uses = new Uint32Array(foods.length);
  for (const food of recipes.flat()) uses[food]++;
  const seeded = new Map<number, Seeded>();
  for (const recipe of recipes) {
    const free = recipe.filter((food) => !seeded.has(food) && !foods[food].traits.has('staple'));
    const [seed] = free.sort((a, b) => uses[b] - uses[a]);
    if (free.length > 0) seeded.set(seed, { seed, foods: recipe });
    if (seeded.size === MOST_SEEDS) break;
  }
  return [...seeded.values()];
}

/** What a strategy makes from the same seeds, given the size of each recipe. A seed that it refuses is passed over. */
function remade(recipes: Seeded[], foods: readonly Food[], create: (seeds: Food[], size: number) => Food[]): Seeded[] {
  return recipes.flatMap(({ seed, foods: { length } }) => {
    try {
      return { seed, foods: [...new Set(create([foods[seed]], length).map(({ id }) => id))] };
    } catch (error) {
      if (error instanceof MontaguError) return [];
      throw error;
    }
  });
}
