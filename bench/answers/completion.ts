import { commonestFirst, teachingSets, usesOf } from '@montagu/corpus';
import { seededRandom, shuffled, type Recipe } from '@montagu/core';
import { byPopularity, Completer, fitEase, gramOf, topOf, trainCompletion, type Rank } from '@montagu/creation';
import { LineReader } from '@montagu/foods';
import type { Data } from '../data.js';
import { byRate, type Outcomes } from '../harness.js';
import { collectionOf, foodsIn, mean, reciprocalRank, TOP } from './collection.js';

const DOMAINS = { sandwiches: 'sandwich', cocktails: 'cocktail', recipes: 'general' } as const;
const MOST_TASKS = 4000;
const RIDGES = [10, 30, 100, 300];

/** Hides one food of a held-out recipe. EASE is given the ridge that does best on those same recipes. */
export function* completion(data: Data): Outcomes {
  for (const name of ['sandwiches', 'cocktails', 'recipes'] as const) {
    const { corpus, reader } = collectionOf(data.recipes(name), DOMAINS[name]);
    const { vocabulary } = reader;
    const { sets } = teachingSets(corpus);
    const uses = usesOf(sets, vocabulary.foods.length);
    const plainReader = new LineReader(vocabulary);
    const all = data.required<Recipe>(`${name}-test`).flatMap(({ ingredients }) => {
      const foods = foodsIn(ingredients, plainReader).map(({ id }) => id);
      const known = foods.length >= 3 ? foods.filter((food) => uses[food] > 0) : [];
      return known.map((hidden) => ({ hidden, given: foods.filter((food) => food !== hidden) }));
    });
    const tasks = shuffled(all, seededRandom(2)).slice(0, MOST_TASKS);
    const mrrOf = (rank: Rank): number =>
      mean(tasks.map(({ given, hidden }) => reciprocalRank(rank(given), (food) => food === hidden)));

    const gram = gramOf(sets, uses.length);
    const size = gram.foods.length;
    const easeWith = (ridge: number): Rank => {
      const weights = fitEase(gram, ridge);
      return (given) => {
        const rows = given.map((food) => gram.foods.indexOf(food)).filter((row) => row >= 0);
        return topOf(gram.foods, (_, at) => rows.reduce((sum, row) => sum + weights[row * size + at], 0), given);
      };
    };
    const completer = new Completer(trainCompletion(corpus, vocabulary), vocabulary, corpus.domain);
    const ours = mrrOf((given) =>
      completer
        .complete(
          given.map((id) => vocabulary.foods[id]),
          TOP,
        )
        .map(({ food }) => food.id),
    );
    const ease = Math.max(...RIDGES.map((ridge) => mrrOf(easeWith(ridge))));
    const note = `popularity ${mrrOf(byPopularity(commonestFirst(uses))).toFixed(3)}; ${tasks.length} hidden foods`;
    yield { ...byRate(`completing ${name} vs EASE`, 'MRR@10', ours, ease, 1.2), note };
  }
}
