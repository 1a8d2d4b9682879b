import { beforeAll, expect } from 'vitest';
import { AnalysisService, PantryService, SubstituteService } from '@montagu/contracts';
import { montagu, test } from '../support/shared.js';

const negroni = {
  id: 'negroni',
  title: 'Negroni',
  method: 'built',
  ingredients: ['30 ml gin', '30 ml Campari', '30 ml sweet vermouth'],
};
const drinks = [
  negroni,
  {
    id: 'gimlet',
    title: 'Gimlet',
    ingredients: ['60 ml gin', '22 ml lime juice', '20 ml simple syrup', '1 lime wheel'],
  },
  { id: 'highball', title: 'Highball', ingredients: ['50 ml whiskey', 'top with soda water'] },
  {
    id: 'collins',
    title: 'Collins',
    ingredients: ['50 ml gin', '25 ml lemon juice', '20 ml simple syrup', '90 ml soda water'],
  },
];
const reviews = [
  ...[1, 2, 3, 4].map((n) => ({ text: `Take ${n}: I used Cynar instead of the Campari.`, recipeId: 'negroni' })),
  { text: 'I would never swap the gin for rum.', recipeId: 'gimlet' },
];

let collection;
beforeAll(async () => {
  if (!montagu) return;
  collection = await montagu.imported(drinks, 'cocktail');
  await montagu.json('import', montagu.file('reviews.jsonl', reviews), '-c', collection, '--kind', 'reviews');
  await montagu.json('train', '-c', collection);
});

test('analyze needs no collection, and one bad request spares the rest of a batch', async () => {
  const [sweet, bad, lunch] = await montagu.batch(
    ['analyze'],
    [
      { ingredients: ['60 ml white rum', '20 ml lime juice', '35 ml simple syrup'], method: 'shaken' },
      { ingredients: ['60 ml gin'], method: 'thrown' },
      { ingredients: ['2 slices walnut bread', '1 tbsp zorblat'] },
    ],
  );
  expect(sweet.verdict).toBe('too sweet: take the simple syrup down to 20 ml');
  expect(bad.error.code).toBe('INVALID_ARGUMENT');
  expect(lunch).toMatchObject({ allergens: ['gluten', 'tree nut'], unknown: ['zorblat'] });
  expect([lunch.diets, lunch.balance]).toEqual([undefined, undefined]);
});

test('piped lines are analyzed with the figures that the user gives', async () => {
  const words = ['analyze', '--method', 'none', '--override', 'gin:abv=50', '--override', 'zorblat:sugar=20', '--json'];
  const { records } = await montagu.run(words, '50 ml gin\n50 ml zorblat\n');
  expect(records[0].balance).toMatchObject({ volumeMl: 100, abv: 25, sugar: 10 });
});

test('a pasted recipe is read whole, and has its nutrition for a serving', async () => {
  const ingredients = ['Daiquiri', '120 rum (40%)', '45 lime', '40 simple', 'Serves 2'];
  const [answer] = await montagu.batch(['analyze'], [{ ingredients }]);
  expect(answer).toMatchObject({ verdict: 'balanced', servings: 2, undiluted: { volumeMl: 205 } });
  expect(answer.perServing.ukUnits).toBeCloseTo(2.4);
  expect(answer.nutrition.kcal).toBe(answer.balance.kcal);
});

test('a stored recipe is analyzed by its own method, and an unknown one is not found', async () => {
  const analysis = montagu.of(AnalysisService);
  expect(await analysis.analyze({ collection, recipeId: 'negroni' })).toMatchObject({
    method: 'built',
    style: 'bittersweet',
  });
  await expect(analysis.analyze({ collection, recipeId: 'nope' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(analysis.analyze({})).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
});

test('substitutes learn from reviews, honor diets, and suggest a spelling', async () => {
  const [learned, sober, unknown] = await montagu.batch(
    ['substitute', '-c', collection],
    [{ food: 'Campari' }, { food: 'gin', diets: ['alcohol-free'], limit: 1 }, { food: 'cmpri' }],
  );
  expect(learned.foods.find(({ food }) => food === 'cynar').evidence[0]).toBe('4 reviews use it in place of campari');
  expect(sober.foods.map(({ food }) => food)).toEqual(['alcohol-free gin']);
  expect(unknown.error.code).toBe('NOT_FOUND');
});

test('a recipe that reviewers change is more flexible than one they keep', async () => {
  const of = (recipeId) => montagu.of(SubstituteService).getFlexibility({ collection, recipeId });
  const [changed, kept] = [await of('negroni'), await of('gimlet')];
  expect(changed.recipe.score).toBeGreaterThan(kept.recipe.score);
  expect(changed.foods.find(({ food }) => food === 'campari').replaced).toBe(4);
});

test('the substitution network leads from the old food to the new, and exports as GraphML', async () => {
  const substitutes = montagu.of(SubstituteService);
  const { network } = await substitutes.getSubstitutionNetwork({ collection, minCount: 1 });
  expect(network.edges).toMatchObject([{ source: 'campari', target: 'cynar', count: 4 }]);
  expect(await montagu.text('substitutions', '-c', collection, '--format', 'graphml')).toContain(
    'edgedefault="directed"',
  );
});

test('adapt rewrites only what it must, and says what it could not vouch for', async () => {
  const text = await montagu.text('adapt', '-c', collection, '--recipe-id', 'negroni', '--without', 'campari');
  expect(text).toMatch(/^30 ml gin\n30 ml (?!Campari).+\n30 ml sweet vermouth\n/);
  const stuck = await montagu
    .of(SubstituteService)
    .adapt({ collection, ingredients: ['1 oz zorblat'], diets: ['vegan'] });
  expect([stuck.met, stuck.problems[0]]).toEqual([false, expect.stringContaining('zorblat')]);
});

test('adapt fails when the constraints are not met', async () => {
  const outcome = await montagu.run(['adapt', '1 oz zorblat', '--diets', 'vegan', '-c', collection]);
  expect(outcome).toMatchObject({ status: 1, stdout: expect.stringContaining('zorblat') });
});

test('the pantry tells what can be made, what is missing and what to buy', async () => {
  const [answer] = await montagu.json('pantry', 'gin', 'lime', 'sugar', 'bourbon', '-c', collection);
  expect(answer.recipes).toEqual([
    { id: 'gimlet', title: 'Gimlet' },
    { id: 'highball', title: 'Highball', missing: ['soda water'] },
  ]);
  expect(answer.purchases).toEqual([{ food: 'soda water', opens: 1 }]);
});

test('the pantry is paged, and uses substitutes when asked', async () => {
  const request = {
    collection,
    have: ['gin', 'lime juice', 'sugar', 'soda water'],
    maxMissing: 0,
    substitutes: true,
    pageSize: 1,
  };
  const first = await montagu.of(PantryService).searchPantry(request);
  const second = await montagu.of(PantryService).searchPantry({ ...request, pageToken: first.nextPageToken });
  expect([first.total, first.recipes[0].id, second.nextPageToken]).toEqual([2, 'gimlet', '']);
  expect(second.recipes).toMatchObject([
    { id: 'collins', substitutions: [{ wanted: 'lemon juice', use: 'lime juice' }] },
  ]);
});
