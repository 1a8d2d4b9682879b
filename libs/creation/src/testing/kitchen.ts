import { corpusOf } from '@montagu/corpus';
import type { Domain, Recipe } from '@montagu/core';
import { builtInVocabulary, LineReader, type HouseRecords } from '@montagu/foods';
import { readFileSync } from 'node:fs';
import { Creator } from '../creator.js';
import { trainCreation } from '../learning/training.js';
import type { CreatedRecipe, CreationRequest } from '../request.js';

export const vocabulary = builtInVocabulary();
export const food = (name: string) => vocabulary.get(name);
export const namesIn = (recipe: CreatedRecipe) => recipe.ingredients.map(({ food }) => food);
/** The lines of what is eaten: a component's own, and the extras. */
export const eatenIn = (recipe: CreatedRecipe) => [
  ...recipe.ingredients.flatMap((each) => each.madeFrom ?? each),
  ...recipe.extras,
];
export const allFoodsIn = (recipe: CreatedRecipe) => eatenIn(recipe).map((each) => food(each.food));
/** All that a person reads of it, in lower case. */
export const textOf = (recipe: CreatedRecipe) =>
  [...[...recipe.ingredients, ...eatenIn(recipe)].map(({ line }) => line), ...recipe.instructions]
    .join('\n')
    .toLowerCase();

/** Recipes from lists such as "ham, cheddar", each titled by its list. */
export const recipesOf = (lists: string[], rating?: number): Recipe[] =>
  lists.map((list) => ({ title: list, ingredients: list.split(', '), rating }));

export function kitchenOf(domain: Domain, recipes: Recipe[], records?: HouseRecords) {
  const reader = new LineReader(vocabulary, domain, records);
  const corpus = corpusOf(recipes, reader);
  const section = trainCreation(corpus, reader);
  const sets = recipes.map(({ id, title, ingredients }) => ({
    id,
    title,
    foods: new Set(ingredients.flatMap((line) => reader.read(line).flatMap(({ food }) => food?.name ?? []))),
  }));
  const creator = new Creator(section, reader);
  const create = (request: CreationRequest) => creator.create(request).recipes;
  /** One recipe for each of that many random seeds. */
  const draws = (count: number, request: CreationRequest) =>
    Array.from({ length: count }, (_, randomSeed) => create({ ...request, randomSeed })[0]);
  return { reader, corpus, section, sets, creator, create, draws };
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
