/**
 * Deals recipes from the starters for a judge to mark, one a line: `deal.ts DOMAIN COUNT RANDOM-SEED [FOOD...]`.
 * Each has a seed, the commoner foods more often. The foods given are never seeds, so that they can measure the result.
 */
import { readFileSync } from 'node:fs';
import { MontaguError, seededRandom, type Recipe } from '@montagu/core';
import { corpusOf, usesOf } from '@montagu/corpus';
import { Creator, trainCreation } from '@montagu/creation';
import { builtInVocabulary, LineReader } from '@montagu/foods';

const FILES = { sandwich: 'starters/sandwiches.jsonl', cocktail: 'starters/cocktails.jsonl' };

const [domain, count, first, ...reserved] = process.argv.slice(2) as [keyof typeof FILES, ...string[]];
const reader = new LineReader(builtInVocabulary(), domain);
const recipes = readFileSync(FILES[domain], 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Recipe);
const corpus = corpusOf(recipes, reader);
const creator = new Creator(trainCreation(corpus, reader), reader);
const kept = reserved.map((name) => reader.food(name));
const uses = usesOf(corpus.foods, reader.vocabulary.foods.length);
const foods = [...new Set(corpus.foods.values)]
  .sort((a, b) => uses[b] - uses[a])
  .map((id) => reader.vocabulary.foods[id])
  .filter(
    (food) =>
      food.roles.some((role) => role !== 'seasoning' && role !== 'garnish' && role !== 'bitters') &&
      !food.traits.has('staple') &&
      !food.traits.has('vague') &&
      !kept.includes(food),
  );

const random = seededRandom(Number(first));
for (let dealt = 0; dealt < Number(count);) {
  const asked = foods[Math.floor(random() ** 1.5 * foods.length)].name;
  try {
    const [{ palette, form, ingredients, method }] = creator.create({
      seeds: [asked],
      randomSeed: Math.floor(random() * 2 ** 32),
    }).recipes;
    const lines = ingredients.map(({ name, line }) => (method ? line : name).toLowerCase());
    const parts = ingredients.map(({ job, name }) => [job, name]);
    console.log(JSON.stringify({ asked, palette, form, parts, shown: `(with ${asked}) ${lines.join('; ')}` }));
    dealt++;
  } catch (error) {
    if (!(error instanceof MontaguError)) throw error;
  }
}
