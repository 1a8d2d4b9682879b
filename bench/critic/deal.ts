/**
 * Deals recipes for a judge to mark, one a line: `deal.ts DOMAIN COUNT RANDOM-SEED [--kitchens] [FOOD...]`. They come from the
 * starters, or with `--kitchens` from small menus that are drawn from those. Each has a seed, the commoner foods more often.
 * The foods given are never seeds, so that they can measure the result.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { MontaguError, seededRandom, type Recipe } from '@montagu/core';
import { corpusOf, usesOf } from '@montagu/corpus';
import { Creator, trainCreation } from '@montagu/creation';
import { builtInVocabulary, LineReader, type Food } from '@montagu/foods';

const FILES = { sandwich: 'starters/sandwiches.jsonl', cocktail: 'starters/cocktails.jsonl' };
/** How many recipes a kitchen has, and how many new ones are dealt from it. */
const KITCHEN = { menu: 30, dealt: 25 };
/** A shop's menu is mostly of one country, and most shops are of these. */
const COUNTRIES = ['american', 'british', 'british', 'italian', 'french'];
const LARDER = ['lemon', 'lime', 'garlic', 'olive oil', 'sugar', 'egg', 'cider vinegar', 'honey'];

const { values, positionals } = parseArgs({ options: { kitchens: { type: 'boolean' } }, allowPositionals: true });
const [domain, count, first, ...reserved] = positionals as [keyof typeof FILES, ...string[]];
const random = seededRandom(Number(first));
const starters = readFileSync(FILES[domain], 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Recipe & { id: string });

function menu(): typeof starters {
  const country = COUNTRIES[Math.floor(random() * COUNTRIES.length)];
  return starters
    .map((recipe) => ({ recipe, rank: random() * (recipe.tags?.includes(country) ? 0.1 : 1) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, KITCHEN.menu)
    .map(({ recipe }) => recipe);
}

function kitchen(): { creator: Creator; foods: Food[] } {
  const recipes = values.kitchens ? menu() : starters;
  const records = values.kitchens ? { recipes, products: LARDER.map((name) => ({ name })), isWhole: true } : undefined;
  const reader = new LineReader(builtInVocabulary(), domain, records);
  const corpus = corpusOf(recipes, reader);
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
  return { creator: new Creator(trainCreation(corpus, reader), reader), foods };
}

let { creator, foods } = kitchen();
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
    if (++dealt % KITCHEN.dealt === 0 && values.kitchens) ({ creator, foods } = kitchen());
  } catch (error) {
    if (!(error instanceof MontaguError)) throw error;
  }
}
