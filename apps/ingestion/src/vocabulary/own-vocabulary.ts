import type { OwnFood, UpdateOwnVocabularyRequest } from '@montagu/contracts';
import { foldedTitle, invalid, MontaguError, notFound, withoutAccents } from '@montagu/core';
import {
  builtInVocabulary,
  CONTENTS,
  GROUPS,
  isDoubtful,
  parentsFirst,
  ROLES,
  vocabularyWith,
  type FoodEntry,
  type OwnVocabulary,
  LineReader,
} from '@montagu/foods';

const MAX_ENTRIES = 10_000;
/** Stands for an empty `contains`, which a request could not tell from one left out. */
export const NOTHING = 'nothing';

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();

/** Lines are read without their accents, so a food's own name has none. */
const foodName = (text: string): string => withoutAccents(tidy(text));

function oneOf<T extends string>(field: string, value: string, allowed: readonly T[]): T {
  if (!allowed.includes(value as T)) throw invalid(`${field} can't be "${value}". Choose from: ${allowed.join(', ')}.`);
  return value as T;
}

function entryOf(
  { name: given, parent, contains, roles, group, abv, sugar, acid }: OwnFood,
  resolve: (text: string) => string,
): FoodEntry {
  const name = foodName(given);
  if (!/^[a-z][a-z0-9 '-]*$/.test(name)) {
    throw invalid(
      `A food's name is in Latin letters and starts with one, unlike "${given}". Give it such a name, then link this spelling to it.`,
    );
  }
  if (builtInVocabulary().find(name)) throw new MontaguError('ALREADY_EXISTS', `"${name}" is already a food.`);
  return {
    name,
    parent: parent ? resolve(parent) : undefined,
    contains:
      contains.length > 0
        ? contains.filter((content) => content !== NOTHING).map((content) => oneOf('contains', content, CONTENTS))
        : undefined,
    roles: roles.length > 0 ? roles.map((role) => oneOf('roles', role, ROLES)) : undefined,
    group: group ? oneOf('group', group, GROUPS) : undefined,
    abv,
    sugar,
    acid,
  };
}

/** The name that a line gives the text. A known food is refused, since recipes would lose its allergens. */
function notFoodNames(text: string, reader: LineReader): string[] {
  if (!text.trim()) throw invalid('Give the name that is not a food.');
  return reader.read(text).map((ingredient) => {
    if (!ingredient.food || isDoubtful(ingredient)) return tidy(ingredient.name);
    throw invalid(
      `"${text}" is the food "${ingredient.food.name}". Only an unknown or doubtful name can be marked as no food.`,
    );
  });
}

function withoutEntries({ foods, synonyms, notFoods = [] }: OwnVocabulary, removed: string[]): OwnVocabulary {
  for (const name of removed) {
    if (
      !foods.some((food) => food.name === name) &&
      !synonyms.some(({ text }) => text === name) &&
      !notFoods.includes(name)
    ) {
      throw notFound(`"${name}" is not one of this collection's own foods or synonyms.`);
    }
  }
  return {
    foods: foods.filter(({ name }) => !removed.includes(name)),
    synonyms: synonyms.filter(({ text, food }) => !removed.includes(text) && !removed.includes(food)),
    notFoods: notFoods.filter((name) => !removed.includes(name)),
  };
}

/** The vocabulary after an operator's changes. Throws unless all of it holds together. */
export function edited(before: OwnVocabulary, changes: UpdateOwnVocabularyRequest): OwnVocabulary {
  const known = { ...before, ...withoutEntries(before, changes.remove.map(tidy)) };
  const foods = new Map(known.foods.map((food) => [food.name, food]));
  const synonyms = new Map(known.synonyms.map((synonym) => [synonym.text, synonym]));
  const reader = new LineReader(vocabularyWith(known));
  const resolve = (text: string): string => foods.get(foodName(text))?.name ?? reader.food(text).name;
  for (const food of changes.foods) foods.set(foodName(food.name), entryOf(food, resolve));
  for (const { text, food } of changes.synonyms) synonyms.set(tidy(text), { text: tidy(text), food: resolve(food) });
  // The later word on a name stands, as with a synonym that is linked anew.
  const linked = [...changes.foods.map(({ name }) => name), ...changes.synonyms.map(({ text }) => text)].map((name) =>
    foldedTitle(name),
  );
  const notFoods = new Set(known.notFoods?.filter((name) => !linked.includes(foldedTitle(name))));
  for (const text of changes.notFoods) for (const name of notFoodNames(text, reader)) notFoods.add(name);
  if (foods.size + synonyms.size + notFoods.size > MAX_ENTRIES)
    throw invalid(`A collection may have up to ${MAX_ENTRIES} foods and synonyms of its own.`);

  const after = {
    ...known,
    foods: parentsFirst([...foods.values()]),
    synonyms: [...synonyms.values()],
    notFoods: [...notFoods],
  };
  const result = new LineReader(vocabularyWith(after));
  const promised = [
    ...changes.foods.map(({ name }) => [tidy(name), foodName(name)]),
    ...changes.synonyms.map(({ text }) => [tidy(text), synonyms.get(tidy(text))!.food]),
  ];
  for (const [text, food] of promised) {
    const found = result.read(text)[0]?.food?.name;
    if (found !== food)
      throw invalid(
        `"${text}" can't stand for "${food}": a line reads it as ${found ? `the food "${found}"` : 'no food at all'}.`,
      );
  }
  return after;
}
