import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { audit, montagu, shown, soon, test, toggleDiet, visit } from './support/page.js';

const RECIPES = [
  { title: 'House aioli', ingredients: ['2 egg yolks', '200 ml olive oil'], yield: '220 g', tags: ['prep'] },
  { title: 'Ham Roll', ingredients: ['1 baguette', '100 g ham', '20 g house aioli', '10 g zorblax'] },
  { title: 'Cheese Roll', ingredients: ['1 baguette', '50 g cheddar'], price: 4 },
  ...['tuna', 'salami', 'bacon'].map((food) => ({ title: `Plain ${food}`, ingredients: ['1 bagel', `80 g ${food}`] })),
];
const FOODS = ['Ham', 'Chicken', 'Brie', 'Butter', 'Hummus', 'Spinach', 'Tomatoes', 'Red onions', 'Apples', 'Mustard'];
const STOCK = ['Product,Pack size,Price,Use by', 'Baguette,1,£0.60,', 'Cheddar,2 kg,£16.00,2020-01-01', 'Qwxzt,,,']
  .concat(FOODS.map((food) => `${food},1 kg,£8.00,`))
  .join('\n');

test('a deli goes from its stock sheet to a printed allergen sheet, on a phone', async () => {
  const collection = await montagu.trained(RECIPES);
  const page = await visit(`/stock?collection=${collection}`, { viewport: { width: 390, height: 720 } });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('link', { name, exact: true });
  await page.locator('input[type=file]').setInputFiles(montagu.file('stock.csv', STOCK));
  await button('Import').click();
  await shown(page.getByRole('listitem').filter({ hasText: 'Qwxzt' }).getByText('links to no food'));
  await shown(page.getByRole('listitem').filter({ hasText: 'Cheddar' }).getByText('out of date'));
  await button('Edit Cheddar').click();
  await page.getByLabel('Pack price').fill('20,00');
  await shown(page.getByText('13 imported'));
  await page.clock.setSystemTime(Date.now() + 120_000);
  await page.reload();
  await shown(button('Save product'));
  expect(await page.getByText('13 imported').count()).toBe(0);
  await audit(page);
  await button('Save product').dblclick();
  await shown(page.getByText('2 kg for 20.00'));

  await link('Menus').click();
  await page.getByLabel('Brief').fill('two specials');
  await button('Create the list').dblclick();
  const titles = () => page.getByRole('list', { name: 'Items' }).getByRole('heading').allTextContents();
  await soon(titles).toHaveLength(2);
  const [kept, dropped] = await titles();
  await button(`Keep ${kept}`).click();
  await button('Redo the rest').click();
  await soon(titles).not.toContain(dropped);
  await page.getByLabel('Add a stored recipe').fill('roll');
  await button('Add Ham Roll').click();
  await button('Add Cheese Roll').click();
  await page.getByRole('group', { name: 'Ham Roll', exact: true }).getByLabel('To serve').fill('22');

  // 0.60 of bread and 0.50 of cheese.
  await link('Cheese Roll').click();
  await shown(page.getByText('At 4.00, the margin is 72.5%'));
  await page.getByLabel('Line 2').fill('60 g cheddar');
  await page.getByLabel('Servings to make').fill('10');
  await shown(page.getByRole('list', { name: 'Scaled lines' }).getByText('600 g cheddar'));
  await audit(page);
  await page.goBack();

  await soon(titles).toEqual([kept, expect.any(String), 'Ham Roll', 'Cheese Roll']);
  await page.getByLabel('Menu name').fill('Week 1');
  await button('Save menu').dblclick();
  await shown(page.getByRole('heading', { name: 'Week 1' }));
  await audit(page);
  await link('Paperwork').click();
  await link('Prep list').click();
  await shown(page.getByText('Make 440 g'));
  await link('Labels').click();
  await shown(page.locator('article b').getByText(/egg/));
  await link('Allergen sheet').click();
  const ham = page.getByRole('row', { name: /^Ham Roll/ });
  await shown(ham.getByText(/egg: .*aioli/));
  expect(await ham.getByRole('cell').allTextContents()).not.toContain('no');
  await toggleDiet(page, 'vegan');
  await shown(page.getByRole('row', { name: /^Cheese Roll/ }).getByText('Not for you: not vegan'));
  await toggleDiet(page, 'vegan');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Spreadsheet').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Cheese Roll');

  const [, width, height] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(await page.pdf({ preferCSSPageSize: true }));
  expect(Number(width)).toBeGreaterThan(Number(height));

  // A new menu replaces the saved one, and the changes that were left unsaved in that.
  await link('Menus').click();
  await link('Week 1').click();
  await page.getByRole('group', { name: 'Ham Roll', exact: true }).getByLabel('Price').fill('9');
  await link('New menu').click();
  await page.getByLabel('Add a stored recipe').fill('tuna');
  await button('Add Plain tuna').click();
  await page.getByLabel('Menu name').fill('week 1');
  let question;
  page.once('dialog', (dialog) => ((question = dialog.message()), dialog.accept()));
  await button('Save menu').click();
  await shown(page.getByText('Saved.', { exact: true }));
  expect(question).toContain('Your unsaved changes to it go too');
  expect(await titles()).toEqual(['Plain tuna']);

  await page.goto(`${montagu.url}/kitchen?collection=${collection}`);
  await page.getByRole('region', { name: 'What I can make' }).getByRole('button', { name: 'From stock' }).click();
  await shown(page.getByRole('listitem').filter({ hasText: 'Cheese Roll' }).getByText('ready'));
}, 180_000);
