import { randomUUID } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { CollectionService, ModelService, RecipeService, VocabularyService } from '@montagu/contracts';
import { jsonLines } from '../support/montagu.js';
import { audit, montagu, PHONE, shown, soon, test, visit } from './support/page.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const HAM = ['2 slices rye bread', '3 slices ham', '1 tsp mustard'];
const RECIPES = [
  { id: 'ham', title: 'Ham on Rye', ingredients: HAM, rating: 5 },
  { id: 'copy', title: MARKUP, ingredients: HAM, rating: 4 },
  { id: 'odd', title: 'Odd One', ingredients: ['1 baguette', '2 oz zörblax', '1 tomato'] },
  { id: 'egg', title: 'Egg Salad', ingredients: ['2 slices white bread', '2 eggs', '1 tbsp mayonnaise'] },
];

const region = (page, name) => page.getByRole('region', { name });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const stored = async (collection) => (await montagu.of(CollectionService).getCollection({ collection })).collection;

test('dropped files are imported, their rejected rows are shown, and the collection trains itself and is deleted', async () => {
  const collection = `drop-${randomUUID().slice(0, 8)}`;
  const page = await visit('/operate');
  const dataTransfer = await page.evaluateHandle(
    ([text, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [jsonLines([...RECIPES, { title: 'Only a Title' }]), `${MARKUP}.jsonl`],
  );
  await page.getByText('Drop files here').dispatchEvent('drop', { dataTransfer });
  await page.getByLabel('Into collection').fill(collection);
  await press(page, 'Import');
  await shown(page.getByText('4 imported'));
  expect(await page.getByRole('row').last().innerText()).toMatch(
    /^<img src=x onerror=alert\(1\)>.jsonl\s+5\s+.*ingredient/,
  );

  await shown(region(page, 'Collections').getByRole('listitem').filter({ hasText: collection }).getByText('version 1'));
  await audit(page);

  page.once('dialog', (dialog) => dialog.dismiss());
  await press(page, `Delete ${collection}`);
  expect(await stored(collection)).toMatchObject({ domain: 'sandwich', recipeCount: 4 });
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, `Delete ${collection}`);
  await soon(() => region(page, 'Collections').getByText(collection).count()).toBe(0);
});

test('a sheet that is not understood changes nothing, and is mended where it failed, across reloads; a new collection follows its file', async () => {
  const collection = await montagu.imported(RECIPES);
  const page = await visit('/operate', PHONE);
  const buffer = Buffer.from('Was,Womit\nCafé toast,2 slices bread; 1 tsp butter\n', 'latin1');
  await page.getByLabel('Drop files here').setInputFiles({ name: 'karte.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Into collection').fill('starter-cocktails');
  await page.getByLabel('Replace its').check();
  await page.getByLabel('Into collection').fill(collection);
  expect(await page.getByLabel('Replace its 4 recipes').isChecked()).toBe(false);
  await page.getByLabel('Replace its 4 recipes').check();
  await page.reload();
  await shown(page.getByRole('button', { name: 'Remove karte.csv' }));
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Import');
  await shown(page.getByText('Nothing was changed'));
  await press(page, 'Choose the same files again');
  await press(page, 'Remove karte.csv');
  await press(page, 'Import again');
  await shown(page.getByRole('cell', { name: 'Café toast' }));
  await page.reload();
  await shown(page.getByRole('cell', { name: 'Café toast' }));
  expect(await page.getByRole('main').innerText()).not.toContain('--');
  await page.getByLabel('Column for title').selectOption('Was');
  await page.getByLabel('Column for ingredients').selectOption('Womit');
  await press(page, 'Import again');
  await shown(page.getByText('1 imported'));

  const drinks = `drinks-${randomUUID().slice(0, 8)}`;
  const zip = Buffer.from(zipSync({ 'bar.csv': Buffer.from('Was,Womit\nGimlet,2 oz gin; 1 oz lime cordial\n') }));
  await page.getByLabel('Drop files here').setInputFiles({ name: 'bar.zip', mimeType: 'application/zip', buffer: zip });
  await page.getByLabel('Into collection').fill(drinks);
  await press(page, 'Import');
  await shown(page.getByText('The file holds nothing to import'));
  expect(await page.getByRole('main').innerText()).not.toContain('--');
  await page.getByLabel('Column for title').selectOption('Was');
  await page.getByLabel('Column for ingredients').selectOption('Womit');
  await press(page, 'Import again');
  await shown(page.getByText(`${drinks} was made as a cocktail collection`));
  await page.getByLabel(`Domain of ${drinks}`).selectOption('general');
  await soon(() => stored(drinks)).toMatchObject({ domain: 'general', recipeCount: 1 });
});

test('cocktails go into a sandwich collection only if the user insists', async () => {
  const collection = await montagu.imported(RECIPES);
  const page = await visit('/operate', { refusals: [400], ...PHONE });
  const drinks = [{ title: 'Gimlet', ingredients: ['2 oz gin', '1 oz lime cordial'] }];
  await page.getByLabel('Drop files here').setInputFiles(montagu.file('bar.jsonl', drinks));
  await page.getByLabel('Into collection').fill(collection);
  await press(page, 'Import');
  await shown(page.getByRole('alert').getByText('These are mostly cocktail recipes'));
  expect(await stored(collection)).toMatchObject({ recipeCount: 4 });
  await press(page, 'Import them there anyway');
  await shown(page.getByText('1 imported'));
});

test('a large upload that is refused says why, and keeps its files for another try', async () => {
  const page = await visit('/operate', { refusals: [404], ...PHONE });
  const file = { name: 'big.jsonl', mimeType: 'text/plain', buffer: Buffer.alloc(8 * 2 ** 20, '\n') };
  await page.getByLabel('Drop files here').setInputFiles(file);
  await page.getByLabel('Into collection').fill('nowhere');
  await page.getByRole('radio', { name: 'Ratings' }).click();
  await press(page, 'Import');
  await shown(page.getByRole('alert').getByText('nowhere'));
  await shown(page.getByRole('button', { name: 'Remove big.jsonl' }));
});

test('an unknown ingredient is linked to a food, and its job is listed', async () => {
  const collection = await montagu.imported(RECIPES);
  const page = await visit(`/operate/ingredients?collection=${collection}`, { colorScheme: 'dark' });
  await press(page.getByRole('listitem', { name: /z.rblax/ }), 'Link…');
  await page.getByRole('radio', { name: 'A new kind of' }).check();
  await page.getByRole('combobox', { name: 'Food' }).fill('cheddar');
  await page.keyboard.press('Enter');
  await shown(page.getByText('Every ingredient is known'));
  await shown(region(page, 'Your links').getByText('is a kind of cheddar'));
  const { ingredients } = await montagu.of(VocabularyService).parse({ collection, line: '2 oz zörblax' });
  expect(ingredients[0].kinds).toContain('cheddar');
  await audit(page);

  await page.getByRole('link', { name: 'Jobs' }).click();
  await shown(page.getByText('link succeeded'));
  await page.getByText('import succeeded').click();
  await shown(page.getByText('4 imported'));
});

test('duplicates are found and shown side by side, and the last copy has no delete button', async () => {
  const collection = await montagu.trained(RECIPES);
  const page = await visit(`/operate/duplicates?collection=${collection}`, { refusals: [400] });
  await shown(page.getByText('No search yet'));
  await press(page, 'Find duplicates');
  await soon(() => page.getByRole('article').getByRole('heading').allInnerTexts()).toEqual(['Ham on Rye', MARKUP]);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, `Delete ${MARKUP}`);
  await shown(page.getByText('was deleted'));
  expect(await page.getByRole('button', { name: /^Delete/ }).count()).toBe(0);
  const { recipes } = await montagu.of(RecipeService).listRecipes({ collection });
  expect(recipes.map(({ id }) => id)).toEqual(['egg', 'ham', 'odd']);
});

test('a second version is trained, compared with the first and rolled back, and a schedule is kept', async () => {
  const collection = await montagu.trained('starters/cocktails.jsonl', 'cocktail');
  const page = await visit(`/operate/models?collection=${collection}`, PHONE);
  await page.getByLabel('Share of recipes').fill('0.05');
  await page.getByRole('button', { name: 'Train', exact: true }).dblclick({ delay: 200 });
  await shown(page.getByRole('row', { name: /^2 serving.*habit share 0.05/ }));
  await shown(page.getByRole('application', { name: 'Quality by version' }));
  await page.getByRole('button', { name: 'Roll back to version 1' }).dblclick({ delay: 200 });
  await shown(page.getByRole('row', { name: /^1 serving, pinned/ }));
  await shown(page.getByText('Version 1 serves, and is pinned'));
  expect((await stored(collection)).modelVersion).toBe(1);
  expect((await montagu.of(ModelService).listModels({ collection })).models).toHaveLength(2);

  await page.getByLabel('At these times').selectOption('Other times…');
  await page.getByLabel('Minute, hour').fill('0 3 1 1 *');
  await page.getByLabel('Wait after a change').fill('90');
  await page.reload();
  await press(page, 'Save');
  await shown(page.getByText('Saved.'));
  const { plan } = await montagu.of(ModelService).getTrainingPlan({ collection });
  expect(plan).toMatchObject({ cron: '0 3 1 1 *', settleSeconds: 5400 });
});
