import { expect } from 'vitest';
import { RecipeService, VocabularyService } from '@montagu/contracts';
import { montagu, test } from '../support/shared.js';

const bar = [
  { id: 'a', title: 'Piña Colada', ingredients: ['2 oz rum', '2 oz pineapple juice', '1 paper parasol'] },
  { id: 'b', title: 'Bee’s Knees', ingredients: ['2 oz gin', '1 oz honey syrup'] },
  { id: 'c', title: 'Gin & Tonic', ingredients: ['2 oz gin', '4 oz tonic'] },
  { id: 'd', title: 'Prawn Shot', ingredients: ['1 oz vodka', '1 tsp zorblat sauce'], tags: ['odd'] },
];

const found = async (collection, query, more = {}) =>
  (await montagu.of(RecipeService).listRecipes({ collection, query, ...more })).recipes.map(({ id }) => id);

test('search folds, forgives and ranks, a page at a time', async () => {
  const collection = await montagu.imported(bar, 'cocktail');
  expect(await found(collection, 'pina coladas')).toEqual(['a']);
  expect(await found(collection, "bee's kness")).toEqual(['b']);
  expect(await found(collection, 'gin')).toEqual(['c', 'b']);
  expect(await found(collection, 'shot', { tag: 'odd' })).toEqual(['d']);
  expect(await found(collection, 'gin', { tag: 'odd' })).toEqual([]);
  const { nextPageToken } = await montagu.of(RecipeService).listRecipes({ collection, query: 'gin', pageSize: 1 });
  expect(await found(collection, 'gin', { pageToken: nextPageToken })).toEqual(['b']);
});

test('search follows edits, deletions, replacements and new links at once', async () => {
  const [collection, service] = [await montagu.imported(bar, 'cocktail'), montagu.of(RecipeService)];
  expect(await found(collection, 'gin')).toEqual(['c', 'b']);
  await service.updateRecipe({ collection, recipe: { id: 'c', title: 'Highball', ingredients: ['2 oz rum'] } });
  await service.deleteRecipe({ collection, id: 'a' });
  expect([await found(collection, 'gin'), await found(collection, 'rum')]).toEqual([['b'], ['c']]);
  await montagu.text('vocabulary', 'link', 'zorblat sauce', 'ketchup', '-c', collection);
  expect(await found(collection, 'ketchup')).toEqual(['d']);
  await montagu.text('import', montagu.file('in.jsonl', [bar[0]]), '-c', collection, '--replace');
  expect([await found(collection, 'gin'), await found(collection, 'rum')]).toEqual([[], ['a']]);
});

test('every command takes a title, and one that fits two recipes is refused', async () => {
  const collection = await montagu.imported([...bar, { ...bar[1], id: 'e' }], 'cocktail');
  const say = (...words) => montagu.text(...words, '-c', collection);
  await say('rate', 'pina colada', 5, '-u', 'ann');
  await say('tag', 'gin and tonic', 'tall', '-u', 'ann');
  expect(await say('feedback', 'delete', 'ann', 'Gin & Tonic')).toContain('Deleted');
  expect(await montagu.json('feedback', 'list', 'ann', '-c', collection)).toMatchObject([{ recipeId: 'a', rating: 5 }]);
  expect(await say('recipes', 'delete', 'prawn-shot')).toContain('Deleted Prawn Shot (d)');
  expect((await montagu.run(['recipes', 'delete', 'bees knees', '-c', collection])).stderr).toContain('b, e');
});

test('a doubtful link is listed until it is settled', async () => {
  const collection = await montagu.imported(bar, 'cocktail');
  expect(await montagu.text('unknown', '-c', collection)).toMatch(/paper parasol[^]*zorblat sauce +sauce/);
  await montagu.text('vocabulary', 'link', 'zorblat sauce', 'sauce', '-c', collection);
  expect((await montagu.of(VocabularyService).listDoubtfulLinks({ collection })).links).toEqual([]);
});

test('a name that is marked as no food blocks no diet, and a real food cannot be marked', async () => {
  const collection = await montagu.imported(bar, 'cocktail');
  await montagu.text('vocabulary', 'not-food', 'Paper Parasols', '-c', collection);
  expect(await montagu.json('unknown', '-c', collection)).toEqual([]);
  await montagu.text('train', '-c', collection);
  const [{ diets }] = await montagu.json('analyze', '--recipe-id', 'pina colada', '-c', collection);
  expect(diets).toContain('vegan');
  await expect(montagu.of(VocabularyService).updateOwnVocabulary({ collection, notFoods: ['ham'] })).rejects.toThrow(
    'is the food "ham"',
  );
  await montagu.text('vocabulary', 'remove', 'paper parasols', '-c', collection);
  expect(await montagu.json('unknown', '-c', collection)).toMatchObject([{ name: 'paper parasol' }]);
});
