import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { CollectionService, RecipeService, VocabularyService } from '@montagu/contracts';
import { ended, exportOf } from '../support/jobs.js';
import { montagu, test } from '../support/shared.js';

const recipes = [
  { id: 'a', title: 'Cheddar Toastie', ingredients: ['2 slices bread', 'cheddar', '1 tbsp zorblat'], tags: ['Hot'] },
  { id: 'b', title: '100% Ham Roll', ingredients: ['1 roll', 'ham', 'Zorblat, to taste', '1 tsp mustrad qux'] },
  { id: 'c', title: 'Plain', ingredients: ['rye', 'swiss cheese', 'fnurgle'] },
];

const idsIn = async (collection, filter) =>
  (await montagu.of(RecipeService).listRecipes({ collection, ...filter })).recipes.map(({ id }) => id);
const foodsOf = async (collection, id) => (await montagu.of(RecipeService).getRecipe({ collection, id })).recipe.foods;

test('a collection is created, changed, listed and deleted', async () => {
  const [name, renamed] = [`new-${randomUUID()}`, `renamed-${randomUUID()}`];
  await montagu.text('collections', 'create', name, '--domain', 'cocktail');
  await expect(montagu.of(CollectionService).createCollection({ collection: name })).rejects.toMatchObject({
    code: 'ALREADY_EXISTS',
  });
  await montagu.text('recipes', 'add', 'Neat', '2 oz rye', '-c', name);
  await montagu.text('collections', 'change', name, '--name', renamed, '--description', 'The back bar');
  expect(await montagu.json('collections')).toContainEqual(
    expect.objectContaining({ name: renamed, domain: 'cocktail', description: 'The back bar', recipeCount: 1 }),
  );
  expect((await montagu.run(['collections', 'delete', renamed])).stderr).toContain('--force');
  await montagu.text('collections', 'delete', renamed, '--force');
  await expect(exportOf(montagu, renamed)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('recipes are searched by words, kinds of food and tags, a page at a time', async () => {
  const collection = await montagu.imported(recipes);
  expect(await idsIn(collection, { query: 'toastie CHEDDAR' })).toEqual(['a']);
  expect(await idsIn(collection, { query: '%' })).toEqual(['b']);
  expect(await idsIn(collection, { foods: ['cheese'] })).toEqual(['a', 'c']);
  expect(await idsIn(collection, { tag: 'hot' })).toEqual(['a']);
  const { nextPageToken: pageToken } = await montagu.of(RecipeService).listRecipes({ collection, pageSize: 2 });
  expect(await idsIn(collection, { pageToken })).toEqual(['c']);
  await expect(idsIn(collection, { pageToken: 'nonsense' })).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
  expect(await montagu.text('recipes', 'search', 'ham', '-c', collection)).toContain('100% Ham Roll');
});

test('a recipe is edited and deleted, and a clash or a bad one changes nothing', async () => {
  const [collection, service] = [await montagu.imported(recipes), montagu.of(RecipeService)];
  const [{ recipe }] = await montagu.json('recipes', 'edit', 'a', '-c', collection, '--ingredients', '1 bagel', 'lox');
  expect(recipe).toMatchObject({
    title: 'Cheddar Toastie',
    tags: ['Hot'],
    foods: ['bagel', expect.stringMatching(/lox|salmon/)],
  });
  await expect(service.createRecipe({ collection, recipe: { ...recipes[2], id: 'b' } })).rejects.toMatchObject({
    code: 'ALREADY_EXISTS',
  });
  await expect(service.updateRecipe({ collection, recipe: { ...recipes[2], id: 'z' } })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
  await expect(service.createRecipe({ collection, recipe: { title: 'Empty' } })).rejects.toMatchObject({
    code: 'INVALID_ARGUMENT',
  });
  expect(await foodsOf(collection, 'b')).toContain('ham');
  await montagu.text('recipes', 'delete', 'c', '-c', collection);
  expect(await idsIn(collection, {})).toEqual(['a', 'b']);
});

test('unknown ingredients are listed by frequency, and teaching them links the stored recipes again', async () => {
  const collection = await montagu.imported(recipes);
  expect((await montagu.json('unknown', '-c', collection))[0]).toMatchObject({ name: 'zorblat', recipeCount: 2 });
  await montagu.text('vocabulary', 'link', 'Zorblat', 'mayo', '-c', collection);
  await montagu.text('vocabulary', 'add', 'fnurgle', '--parent', 'pickle', '-c', collection);
  expect(await foodsOf(collection, 'a')).toContain('mayonnaise');
  expect(await foodsOf(collection, 'c')).toContain('fnurgle');

  const vocabulary = montagu.of(VocabularyService);
  expect((await vocabulary.parse({ collection, line: '2 fnurgles' })).ingredients[0]).toMatchObject({
    food: 'fnurgle',
    kinds: expect.arrayContaining(['pickle']),
  });
  expect((await vocabulary.parse({ line: '2 fnurgles' })).ingredients[0].food).toBe('');
  await ended(montagu, (await vocabulary.updateOwnVocabulary({ collection, remove: ['zorblat'] })).job);
  expect(await foodsOf(collection, 'a')).not.toContain('mayonnaise');
});

test('an own food of which nothing is known claims no diet, and a bad one is refused', async () => {
  const [collection, vocabulary] = [await montagu.imported(recipes), montagu.of(VocabularyService)];
  const add = (food) => vocabulary.updateOwnVocabulary({ collection, foods: [food] });
  const dietsOf = async (query) => (await vocabulary.searchFoods({ collection, query })).foods[0].diets;
  await add({ name: 'zorblat' });
  await add({ name: 'fnurgle', contains: ['nothing'] });
  expect(await dietsOf('zorblat')).toEqual([]);
  expect(await dietsOf('fnurgle')).toContain('vegan');
  await expect(add({ name: 'ham' })).rejects.toMatchObject({ code: 'ALREADY_EXISTS' });
  await expect(add({ name: 'zorblat', parent: 'zorblat' })).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
  await expect(add({ name: 'blorp', contains: ['nuts'] })).rejects.toThrow('tree nut');
});

test('parse answers every line of its input, in order', async () => {
  const { records, status } = await montagu.run(
    ['parse', '--json'],
    `2 oz gin\r\n\nFor the sauce:\n${'x'.repeat(3000)}\nsalt and pepper`,
  );
  expect(records.map(({ ingredients = [], error }) => error?.code ?? ingredients.map(({ food }) => food))).toEqual([
    ['gin'],
    [],
    [],
    'INVALID_ARGUMENT',
    ['salt', 'black pepper'],
  ]);
  expect(status).toBe(1);
});

test('a change of domain has linked the recipes again by the time that it returns', async () => {
  const collection = await montagu.imported(recipes);
  await montagu.text('collections', 'change', collection, '--domain', 'cocktail');
  expect(await foodsOf(collection, 'c')).toContain('rye whiskey');
});

test('an own food may become a kind of one that was added after it', async () => {
  const [collection, vocabulary] = [await montagu.imported(recipes), montagu.of(VocabularyService)];
  for (const food of [{ name: 'zorblat' }, { name: 'fnurgle' }, { name: 'zorblat', parent: 'fnurgle' }])
    await vocabulary.updateOwnVocabulary({ collection, foods: [food] });
  expect((await vocabulary.parse({ collection, line: 'zorblat' })).ingredients[0].kinds).toEqual(['fnurgle']);
});

test('a page of long recipes comes short, and stays under 4 MiB', async () => {
  const long = Array.from({ length: 30 }, (_, n) => ({
    ...recipes[0],
    id: `r${n}`,
    instructions: Array(4).fill('Stir. '.repeat(8000)),
  }));
  const { recipes: page, nextPageToken } = await montagu
    .of(RecipeService)
    .listRecipes({ collection: await montagu.imported(long) });
  expect(JSON.stringify(page).length).toBeLessThan(4 * 2 ** 20);
  expect(nextPageToken).not.toBe('');
});

test("a collection's country decides its measures and food names, and outlasts a change of vocabulary", async () => {
  const collection = `deli-${randomUUID()}`;
  const read = async (line) => (await montagu.of(VocabularyService).parse({ collection, line })).ingredients[0];
  await montagu.text('collections', 'create', collection, '--country', 'uk');
  expect((await read('1 pint milk')).milliliters).toBeCloseTo(568, 0);
  expect((await read('5g coriander')).food).toBe('cilantro');

  const synonyms = [{ text: 'zorblat', food: 'tahini' }];
  await ended(montagu, (await montagu.of(VocabularyService).updateOwnVocabulary({ collection, synonyms })).job);
  expect((await montagu.of(CollectionService).getCollection({ collection })).collection.country).toBe('uk');

  await montagu.text('collections', 'change', collection, '--country', 'au');
  expect(await read('2 tbsp zorblat')).toMatchObject({ food: 'tahini', milliliters: 40 });
  await expect(montagu.of(CollectionService).updateCollection({ collection, country: 'mars' })).rejects.toMatchObject({
    message: expect.stringContaining('Choose from: us'),
  });
});
