import { sumOf } from '@montagu/core';
import { fitEase, gramOf } from '../completion/ease.js';
import { rowAt, teachingSets, type Corpus } from '@montagu/corpus';
import { byPopularity, reciprocalRanks, scoreOf, topOf, type Rank, type RankingScore } from './ranking.js';
import { Splitter } from './split.js';

export interface QuickScore extends RankingScore {
  /** The `mrr` of suggesting the commonest foods, whatever is given. */
  popularity: number;
  /** About how many recipes the tested ones stand for. */
  recipes: number;
}

const FOLDS = 5;
const ENOUGH_TESTED = 1500;
const LEAST_TESTED = 30;
/** With fewer teachers than this, a filter has left too few to judge by, and every recipe may be tested. */
const ENOUGH_TEACHERS = 100;
const MOST_LEARNED = 40_000;
const MOST_FOODS = 300;

function addRow(scores: Float64Array, weights: Float32Array, row: number): void {
  const { length } = scores;
  for (let column = 0, at = row * length; column < length; column++) scores[column] += weights[at++];
}

function rankersFor(corpus: Corpus, foodCount: number): { ease: Rank; popularity: Rank } {
  const share = Math.min(1, MOST_LEARNED / sumOf(corpus.teaches));
  let met = 0;
  const teaches = corpus.teaches.map((each) => (each && Math.floor(met * share) < Math.floor(++met * share) ? 1 : 0));
  const { sets, recipes } = teachingSets({ ...corpus, teaches });
  const gram = gramOf(sets, foodCount, undefined, MOST_FOODS);
  const weights = fitEase(gram, Math.sqrt(recipes.length));
  const { foods } = gram;
  const rows = new Map(Array.from(foods, (food, row) => [food, row]));
  const scores = new Float64Array(foods.length);
  const ease: Rank = (given) => {
    scores.fill(0);
    for (const food of given) if (rows.has(food)) addRow(scores, weights, rows.get(food)!);
    return topOf(foods, (_, column) => scores[column], given);
  };
  return { ease, popularity: byPopularity(foods) };
}

/**
 * How well a small EASE model completes held-out recipes, in a time that hardly depends on the collection's size. A small
 * collection is cross-validated, so that every recipe is tested. Gives nothing for one too small to tell.
 */
export function quickScore(corpus: Corpus, foodCount: number): QuickScore | undefined {
  const teacherCount = sumOf(corpus.teaches);
  const byTeachers = teacherCount >= ENOUGH_TEACHERS;
  const splitter = new Splitter(corpus, byTeachers ? corpus.teaches : new Uint8Array(corpus.size).fill(1), 0);
  const share = Math.min(1, ENOUGH_TESTED / (byTeachers ? teacherCount : corpus.size));
  const tested = new Map<string, { ease: number[]; popularity: number[] }>();
  for (let fold = 0; fold / FOLDS < share; fold++) {
    const { heldOut, rest } = splitter.split(fold / FOLDS, Math.min(share, (fold + 1) / FOLDS));
    const { ease, popularity } = rankersFor(rest, foodCount);
    for (const recipe of heldOut) {
      const foods = [...rowAt(corpus.foods, recipe)];
      tested.set(foods.join(), { ease: reciprocalRanks(foods, ease), popularity: reciprocalRanks(foods, popularity) });
    }
  }
  if (tested.size < LEAST_TESTED) return undefined;
  const ranks = [...tested.values()];
  return {
    ...scoreOf(ranks.map(({ ease }) => ease)),
    popularity: scoreOf(ranks.map(({ popularity }) => popularity)).mrr,
    recipes: Math.round(tested.size / share),
  };
}
