import { expect } from 'vitest';
import { StockService } from '@montagu/contracts';
import { button, delay, montagu, panel, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const RECIPES = [
  ['Nutty', '2 tbsp peanut butter'],
  ['Odd', '2 oz zorblax'],
  ['Plain', '1 tomato'],
].map(([title, line]) => ({ title, ingredients: ['1 baguette', line], tags: ['lunch'] }));

test('every list of stored recipes marks those that break a diet, and those that could not be checked', async () => {
  const collection = await montagu.trained(RECIPES);
  await montagu.json('clusters', '-c', collection);
  const page = await visit(`/recipes?collection=${collection}`, { ...PHONE, refusals: [503] });
  const open = (path) => page.goto(`${montagu.url}${path}collection=${collection}`);
  const row = (title) => page.getByRole('listitem').filter({ hasText: title }).last();
  const marked = async () => {
    await shown(row('Nutty').getByText('Not for you: contains peanut'));
    await shown(row('Odd').getByText('Not for you: not known to be free of peanut'));
    expect(await row('Plain').innerText()).not.toContain('for you');
  };
  await toggleDiet(page, 'peanut');
  await marked();
  await open('/recipes?tag=lunch&');
  await marked();
  await open('/explore/clusters?');
  await page.getByLabel('Find a recipe’s kin').fill('nutty');
  await page.reload();
  await shown(page.getByRole('list', { name: 'Recipes found' }).getByText('contains peanut'));
  await button(page.getByRole('list', { name: 'Recipes found' }), 'Nutty').click();
  await shown(page.getByRole('region').getByRole('listitem').getByText('contains peanut'));
  await open('/menus?');
  await page.getByLabel('Add a stored recipe').fill('baguette');
  await page.reload();
  await marked();
  await button(page, 'Add Nutty').click();
  await shown(panel(page, '1 item').getByText('Not for you: contains peanut'));
  await page.getByRole('link', { name: 'Paperwork', exact: true }).click();
  const sheet = page.getByRole('group', { name: 'Allergens' });
  await shown(sheet.getByRole('cell', { name: 'peanut Yes' }));
  expect(await sheet.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const mark = page.getByText('Not for you: contains peanut');
  for (const name of ['Labels', 'Prep list', 'Shopping list', 'Spec cards', 'Guests’ menu', 'Allergen sheet']) {
    await page.getByRole('link', { name }).click();
    await shown(panel(page, name).locator(mark));
  }
  await page.emulateMedia({ media: 'print' });
  expect(await mark.isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });

  await page.route('**/BatchAnalyze', (route) => route.fulfill({ status: 503 }));
  await open('/recipes?');
  await soon(() => page.getByText('Not checked against your diet').count()).toBe(3);
});

test('a menu that the stock can’t make offers to stop keeping to it', async () => {
  const collection = await montagu.trained(RECIPES);
  await montagu.of(StockService).setProduct({ collection, product: { name: 'tomato' } });
  const page = await visit(`/menus?collection=${collection}`, { ...PHONE, refusals: [400] });
  await shown(button(page, 'From stock'));
  await page.getByLabel('Items in all').fill('1');
  await button(page, 'Create the list').click();
  await button(page, 'Turn off From stock and create').click();
  await shown(panel(page, '1 item'));
  expect(await button(page, 'From stock').getAttribute('aria-pressed')).toBe('false');
});

test('the pairings drawing strikes out the foods that break a diet', async () => {
  const page = await visit('/explore?collection=starter-sandwiches&food=bacon', PHONE);
  await toggleDiet(page, 'vegetarian');
  const drawing = page.getByRole('group', { name: 'Pairings' });
  await shown(button(drawing, 'bacon, not for you'));
  await shown(button(drawing, 'tomato'));
});

test('a menu suggests a spelling, keeps an item with a typed price through a redo, and grows by one when it is full, under the latest diet', async () => {
  const page = await visit('/menus?collection=starter-sandwiches', PHONE);
  const titles = () => page.getByRole('list', { name: 'Items' }).getByRole('heading').allTextContents();
  await page.getByLabel('Brief').fill('two specials, smokey with bacn');
  await button(page, 'Create the list').click();
  await button(page.getByRole('group', { name: 'Instead of bacn' }), 'bacon').click();
  expect(await page.getByLabel('Brief').inputValue()).toBe('two specials, smokey with bacon');
  await page.getByLabel('Brief').fill('two specials');

  const [priced, other] = await titles();
  const price = page.getByRole('group', { name: priced, exact: true }).getByLabel('Price');
  await price.fill('8.50');
  await button(page, 'Redo the rest').click();
  await soon(titles).not.toContain(other);
  expect(await price.inputValue()).toBe('8.50');
  const redone = await titles();
  await button(page, 'Undo').click();
  await soon(titles).toEqual([priced, other]);
  await button(page, 'Redo').click();
  await soon(titles).toEqual(redone);

  await button(page, `Keep ${(await titles())[1]}`).click();
  const release = await delay(page, 'DraftMenu');
  await button(page, 'Create one more').click();
  const asking = page.waitForRequest((request) => /DraftMenu$/.test(request.url()) && /vegan/.test(request.postData()));
  await toggleDiet(page, 'vegan');
  await asking;
  release();
  await soon(titles).toHaveLength(3);
  expect(await page.getByRole('list', { name: 'Items' }).locator('> li').last().innerText()).not.toContain(
    'Not for you',
  );
});
