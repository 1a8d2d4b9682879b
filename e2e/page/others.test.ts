import { RecipeService, SavedMenuService, StockService } from '@montagu/contracts';
import { expect } from 'vitest';
import { SANDWICHES } from '../support/recipes.js';
import { audit, button, montagu, panel, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const TOAST = { id: 'toast', title: 'Toast', ingredients: ['1 slice bread', '1 tsp butter'] };
const ROLL = { id: 'roll', title: 'Roll', ingredients: ['1 baguette'] };

const answerTo = (page, isYes) =>
  new Promise((resolve) =>
    page.once('dialog', (dialog) => resolve((isYes ? dialog.accept() : dialog.dismiss()).then(() => dialog.message()))),
  );

test('a created recipe and an unsaved menu follow a label that changes, and claim nothing unchecked', async () => {
  const collection = await montagu.trained(SANDWICHES.slice(0, 6));
  const label = (allergens) =>
    montagu.of(StockService).setProduct({ collection, product: { name: 'Cheddar', pack: '1 kg', allergens } });
  await label(['milk']);
  const page = await visit(`/menus?collection=${collection}`, { ...PHONE, refusals: [503] });
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  await toggleDiet(page, 'peanut');
  await button(page, 'From stock').click();
  await page.getByLabel('Brief').fill('one special with cheddar');
  await button(page, 'Create the list').click();
  await shown(panel(page, '1 item').getByText(/Contains.*milk/));
  await page.goto(`${montagu.url}/?collection=${collection}&seeds=cheddar&randomSeed=7`);
  const card = page.getByRole('article');
  await shown(card.getByText('Contains', { exact: true }));
  expect(await card.innerText()).not.toContain('peanut');

  await button(page, 'Save').click();
  expect(await page.getByLabel('Save to').inputValue()).toBe(collection);
  await page.getByLabel('Save to').fill('elsewhere');
  await shown(page.getByText(`labels, preps and own foods of ${collection} don’t go along`));
  await button(page, `Keep it in ${collection}`).click();

  await label(['milk', 'peanut']);
  const mark = page.getByText('Not for you: contains peanut');
  await shown(mark);
  await page.route('**/ReadItems', (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await shown(card.getByText('could not be checked'));
  expect(await card.innerText()).not.toMatch(/Contains|Suits/i);
  await page.unroute('**/ReadItems');
  await button(card, 'Check again').click();
  await shown(mark);
  await go('Menus');
  await shown(panel(page, '1 item').locator(mark));
});

test('changes to a recipe, a menu and a product overwrite nobody’s unasked, and outlast a deletion', async () => {
  const collection = await montagu.imported([TOAST, ROLL]);
  const [recipes, menus, stock] = [RecipeService, SavedMenuService, StockService].map((each) => montagu.of(each));
  const page = await visit(`/recipes?collection=${collection}&id=toast`, { ...PHONE, refusals: [404] });
  const linesOf = async (id) => (await recipes.getRecipe({ collection, id })).recipe.ingredients;
  await page.getByLabel('Line 1').fill('2 slices bread');
  await page.getByText('Save this version').click();
  // The other change comes while the question is open, so the page can't have heard of it.
  const nutty = { ...TOAST, ingredients: [...TOAST.ingredients, '10 g peanuts'] };
  page.once('dialog', (dialog) => recipes.updateRecipe({ collection, recipe: nutty }).then(() => dialog.accept()));
  await button(page, 'Replace the original').click();
  await shown(page.getByText('Nothing was replaced'));
  await page.reload();
  await shown(page.getByText('has changed since you began. Added: 10 g peanuts.'));
  const question = answerTo(page, false);
  await button(page, 'Replace it, and lose those changes').click();
  expect(await question).toContain('Added: 10 g peanuts');
  expect(await linesOf('toast')).toEqual(nutty.ingredients);
  await recipes.deleteRecipe({ collection, id: 'toast' });
  await page.reload();
  await shown(page.getByText('has been deleted'));
  await button(page, 'Save recipe').click();
  await shown(button(page, 'Print'));
  expect(await linesOf('Toast')).toEqual(['2 slices bread', '1 tsp butter']);

  const week = { collection, name: 'Week', items: [{ recipeId: 'roll' }], replace: true };
  await menus.saveMenu(week);
  await page.goto(`${montagu.url}/menus?collection=${collection}&menu=Week`);
  await page.getByLabel('Price').pressSequentially('9.50');
  expect(await page.getByLabel('Price').inputValue()).toBe('9.50');
  await menus.saveMenu({ ...week, items: [...week.items, { recipeId: 'Toast' }] });
  await page.reload();
  await shown(page.getByText('has changed since you began. Added: Toast.'));
  await audit(page);
  await button(page, 'Save as a new menu').click();
  await shown(page.getByRole('heading', { name: 'Week (my version)' }));
  expect((await menus.getMenu({ collection, name: 'Week' })).menu.items).toHaveLength(2);
  await page.getByLabel('Price').fill('8');
  await menus.deleteMenu({ collection, name: 'Week (my version)' });
  await page.goto(`${montagu.url}/menus?collection=${collection}`);
  await page.getByRole('link', { name: 'week (my version)' }).click();
  await shown(page.getByText('The saved menu has been deleted'));
  expect(await page.getByLabel('Price').inputValue()).toBe('8');

  await stock.setProduct({ collection, product: { name: 'Butter', pack: '250 g', allergens: ['milk', 'peanut'] } });
  await page.getByRole('link', { name: 'Stock' }).click();
  await button(page, 'Edit Butter').click();
  await page.getByLabel('Pack price').fill('2');
  await stock.deleteProduct({ collection, name: 'Butter' });
  await page.reload();
  await shown(page.getByText('Butter was deleted while you were changing it'));
  await button(page, 'Save product').click();
  await soon(() => panel(page, '1 product').innerText()).toMatch(
    /250 g for 2.00 · allergens: (milk, peanut|peanut, milk)/,
  );
});

test('a partly known ingredient is marked under its own name, and a small collection opens with a small menu', async () => {
  const saucy = { id: 'saucy', title: 'Saucy', ingredients: ['1 baguette', '30 g Nongs special sauce'] };
  const collection = await montagu.trained([TOAST, ROLL, saucy]);
  const page = await visit(`/recipes?collection=${collection}`, { ...PHONE, refusals: [400] });
  await toggleDiet(page, 'peanut');
  const row = page.getByRole('listitem').filter({ hasText: 'Saucy' });
  await shown(row.getByText('Not for you: not known to be free of peanut'));
  await shown(row.getByText(/Nongs special sauce/i));
  await row.getByRole('link').click();
  await shown(panel(page, 'Ingredients').getByText('not known to be free of peanut'));
  await page.getByRole('link', { name: 'My kitchen' }).click();
  await shown(panel(page, 'A menu').getByRole('link', { name: 'Toast' }));
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a price that another has saved is not replaced unsaid, and an import follows the header', async () => {
  const [collection, other] = [await montagu.imported([TOAST]), await montagu.imported([ROLL])];
  const recipes = montagu.of(RecipeService);
  await montagu.of(StockService).setProduct({ collection, product: { name: 'Butter', pack: '250 g', price: 2 } });
  const page = await visit(`/recipes?collection=${collection}&id=toast`, PHONE);
  await page.getByLabel('Selling price').fill('8');
  await page.getByLabel('Line 1').fill('2 slices bread');
  await page.getByText('Save this version').click();
  page.once('dialog', (dialog) =>
    recipes.updateRecipe({ collection, recipe: { ...TOAST, price: 9.5 } }).then(() => dialog.accept()),
  );
  await button(page, 'Replace the original').click();
  await shown(page.getByText('Nothing was replaced'));
  await page.reload();
  const question = answerTo(page, false);
  await button(page, 'Replace the original').click();
  expect(await question).toContain('Its price of 9.50 becomes 8.00.');

  const into = page.getByLabel('Into collection');
  await page.goto(`${montagu.url}/operate?collection=${collection}`);
  await into.fill('elsewhere');
  await page.goto(`${montagu.url}/operate?collection=${other}`);
  await soon(() => into.inputValue()).toBe(other);
  await page.goBack();
  await soon(() => into.inputValue()).toBe('elsewhere');
});
