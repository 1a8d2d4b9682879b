import { rowAt, RowsBuilder, type Rows } from '@montagu/corpus';
import { seededRandom, shuffled, type Domain, type Random, type Recipe } from '@montagu/core';
import { CLUE_COUNT, Clues, trainClues } from '@montagu/creation';
import { starters, type Data } from '../data.js';
import { collectionOf } from './collection.js';
import { EXAMPLE_LENGTH, trainRanker, tunedWeights, type Example } from './ranker-training.js';
import { saveWeights } from './weights-file.js';

/** Collections to ask about: how many recipes each learns from, how many such there are, and the foods hidden in each. */
type Lesson = [learned: number, times: number, hidden: number];

function rowsOf(sets: number[][]): Rows {
  const rows = new RowsBuilder(Uint16Array);
  for (const set of sets) rows.add(set);
  return rows.finish();
}

/** Hides foods from recipes that the clues were not learned from. Each time takes other recipes, while they last. */
function* examplesOf(recipes: Recipe[], domain: Domain, lessons: Lesson[], random: Random): Iterable<Example> {
  const { corpus, reader } = collectionOf(recipes, domain);
  const all = Array.from({ length: corpus.size }, (_, recipe) => [...rowAt(corpus.foods, recipe)]);
  for (const [learned, times, hidden] of lessons) {
    let sets = shuffled(all, random);
    for (let time = 0; time < times; time++) {
      const size = Math.min(learned, Math.floor(0.88 * sets.length));
      const clues = new Clues(
        trainClues(rowsOf(sets.slice(0, size)), reader.vocabulary),
        reader.vocabulary,
        EXAMPLE_LENGTH,
      );
      const tasks = sets.slice(size).flatMap((set) => (set.length > 1 ? set.map((food) => ({ set, food })) : []));
      for (const { set, food } of shuffled(tasks, random).slice(0, hidden)) {
        // People often name only a few of a recipe's foods.
        const kept = random() < 0.1 ? 0.5 : 1;
        const given = set.filter((other) => other !== food && random() < kept);
        const answer = given.length > 0 ? clues.consider(given).indexOf(food) : -1;
        if (answer >= 0) yield { clues: clues.describe(), answer };
      }
      sets = [...sets.slice(size), ...sets.slice(0, size)];
    }
  }
}

const inRows = (weights: Float64Array): number[][] =>
  Array.from({ length: Math.ceil(weights.length / CLUE_COUNT) }, (_, row) => [
    ...weights.subarray(row * CLUE_COUNT, (row + 1) * CLUE_COUNT),
  ]);

/** Fits the ranker on the training sets, on small parts of them and on the starters, so that it suits any size. */
export function fitCompletion(data: Data): void {
  const random = seededRandom(0);
  const folds: Lesson = [Infinity, 8, Infinity];
  const small: Lesson[] = [
    [8, 12, 200],
    [40, 4, 400],
    [300, 2, 1000],
  ];
  const drinks = [
    ...examplesOf(data.recipes('cocktails'), 'cocktail', [folds, ...small], random),
    ...examplesOf(starters('cocktails'), 'cocktail', [folds], random),
  ];
  const examples = [
    ...drinks,
    ...examplesOf(data.recipes('sandwiches'), 'sandwich', [folds, folds, ...small], random),
    ...examplesOf(starters('sandwiches'), 'sandwich', [folds], random),
    ...examplesOf(data.recipes('recipes'), 'general', [[Infinity, 2, 15_000], [2500, 8, 5000], ...small], random),
  ];
  const ranker = trainRanker(examples, seededRandom(1));
  saveWeights('libs/creation/src/completion/ranker.yaml', 'completion', {
    means: [...ranker.means],
    scales: [...ranker.scales],
    weights: inRows(ranker.weights),
    // Sandwiches gain nothing from weights of their own.
    tuned: { cocktail: inRows(tunedWeights(ranker, drinks, seededRandom(2))) },
  });
  console.log(`Fitted to ${examples.length} hidden foods.`);
}
