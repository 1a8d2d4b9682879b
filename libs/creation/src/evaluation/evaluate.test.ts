import { corpusOf, textAt } from '@montagu/corpus';
import type { Recipe } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { evaluate } from './evaluate.js';
import { quickScore } from './quick-score.js';
import { Splitter } from './split.js';

const reader = new LineReader(builtInVocabulary(), 'sandwich');
const sandwiches: Recipe[] = readFileSync(new URL('../../../../starters/sandwiches.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line, id) => ({ ...JSON.parse(line), id: String(id) }));

const evaluationOf = (recipes: Recipe[], randomSeed = 0) =>
  evaluate(corpusOf(recipes, reader), reader, { holdout: 0.3, randomSeed }, () => undefined);

function splitOf(recipes: Recipe[]) {
  const corpus = corpusOf(recipes, reader);
  const { heldOut, rest } = new Splitter(corpus, corpus.teaches, 0).split(0, 0.2);
  const idOf = (recipe: number) => textAt(corpus.ids, recipe);
  return { held: heldOut.map(idOf), taught: [...rest.teaches.keys()].filter((at) => rest.teaches[at]).map(idOf) };
}

it('holds out about the share asked for, and the same recipes as the collection grows', () => {
  const { held } = splitOf(sandwiches);
  expect(held.length / sandwiches.length).toBeCloseTo(0.2, 1);
  expect(splitOf(sandwiches.slice(0, 200)).held).toEqual(held.filter((id) => Number(id) < 200));
});

it('learns from neither a held-out recipe nor its copy', () => {
  const { held, taught } = splitOf([...sandwiches, ...sandwiches.map((each) => ({ ...each, id: `${each.id} again` }))]);
  const originals = (ids: string[]) => new Set(ids.map((id) => parseInt(id)));
  expect(originals(held).size).toBe(held.length);
  expect([...originals(taught)].filter((id) => originals(held).has(id))).toEqual([]);
});

it('finds that Montagu completes better than EASE, Earl and popularity, and creates with more variety than Earl', () => {
  const { completion, creation } = evaluationOf(sandwiches);
  const [montagu, earl, popularity] = completion;
  const ease = quickScore(corpusOf(sandwiches, reader), reader.vocabulary.foods.length)!;
  expect(montagu.mrr).toBeGreaterThan(1.1 * ease.mrr);
  expect(montagu.mrr).toBeGreaterThan(1.5 * Math.max(earl.mrr, popularity.mrr));
  expect(creation.map(({ method }) => method)).toEqual(['montagu', 'earl', 'people']);
  expect(creation[0].sameness).toBeLessThan(creation[1].sameness / 2);
  expect(creation[0].coverage).toBeGreaterThan(1.5 * creation[1].coverage);
}, 120_000);

it('repeats itself for one random seed, and splits otherwise for another', () => {
  const few = sandwiches.slice(0, 60);
  expect(evaluationOf(few, 1)).toEqual(evaluationOf(few, 1));
  expect(evaluationOf(few, 2)).not.toEqual(evaluationOf(few, 1));
});

it('refuses a collection that is too small', () => {
  expect(() => evaluationOf(sandwiches.slice(0, 15))).toThrow(/too small to evaluate.*Import more recipes/);
});
