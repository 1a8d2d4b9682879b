/**
 * Deals recipes from the starters for a judge to mark, one a line: `deal.ts DOMAIN COUNT RANDOM-SEED [FOOD...]`.
 * Half have a seed. The foods given are never seeds, so that they can measure the result.
 */
import { readFileSync } from 'node:fs';
import { MontaguError, seededRandom, type Recipe } from '@montagu/core';
import { corpusOf } from '@montagu/corpus';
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
const foods = [...new Set(corpus.foods.values)]
  .map((id) => reader.vocabulary.foods[id])
  .filter(
    (food) => food.roles.length > 0 && !food.traits.has('staple') && !food.traits.has('vague') && !kept.includes(food),
  );

const random = seededRandom(Number(first));
for (let dealt = 0; dealt < Number(count);) {
  const seeds = random() < 0.5 ? [foods[Math.floor(random() * foods.length)].name] : [];
  const diets = domain === 'cocktail' && random() < 0.06 ? ['alcohol-free'] : [];
  try {
    const { recipes: made } = creator.create({
      seeds,
      diets,
      count: 3,
      adventure: 0.7,
      randomSeed: Math.floor(random() * 2 ** 32),
    });
    // With no seed, the last of several is the least like the critic's favorites.
    const { palette, form, ingredients, method } = made.at(seeds.length > 0 ? 0 : -1)!;
    const shown = ingredients
      .map(({ name, line }) => (method ? line : name))
      .join('; ')
      .toLowerCase();
    console.log(
      JSON.stringify({ seed: seeds[0], palette, form, parts: ingredients.map(({ job, name }) => [job, name]), shown }),
    );
    dealt++;
  } catch (error) {
    if (!(error instanceof MontaguError)) throw error;
  }
}
