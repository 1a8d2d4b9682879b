import { corpusOf } from '@montagu/corpus';
import type { Domain, Recipe } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { readFileSync } from 'node:fs';
import { Creator } from '../creator.js';
import { trainCreation } from '../training.js';
import type { CreatedRecipe } from '../request.js';

export const vocabulary = builtInVocabulary();
export const food = (name: string) => vocabulary.get(name);
export const foods = (...names: string[]) => names.map(food);
export const namesIn = (recipe: CreatedRecipe) => recipe.ingredients.map(({ food }) => food);
/** With the extras. */
export const allFoodsIn = (recipe: CreatedRecipe) =>
  [...recipe.ingredients, ...recipe.extras].map((each) => food(each.food));

/** Recipes from lists such as "ham, cheddar", each titled by its list. */
export const recipesOf = (lists: string[], rating?: number): Recipe[] =>
  lists.map((list) => ({ title: list, ingredients: list.split(', '), rating }));

export function kitchenOf(domain: Domain, recipes: Recipe[]) {
  const reader = new LineReader(vocabulary, domain);
  const corpus = corpusOf(recipes, reader);
  const section = trainCreation(corpus, reader);
  const sets = recipes.map(({ id, title, ingredients }) => ({
    id,
    title,
    foods: new Set(ingredients.flatMap((line) => reader.read(line).flatMap(({ food }) => food?.name ?? []))),
  }));
  return { reader, corpus, section, sets, creator: new Creator(section, reader) };
}

export function starterKitchen(domain: 'sandwich' | 'cocktail') {
  const file = new URL(
    `../../../../starters/${domain === 'sandwich' ? 'sandwiches' : 'cocktails'}.jsonl`,
    import.meta.url,
  );
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return kitchenOf(
    domain,
    lines.map((line) => JSON.parse(line) as Recipe),
  );
}
