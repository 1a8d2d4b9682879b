import { FeedbackService, GenerationService, RecipeService, RecommendationService } from '@montagu/contracts';
import { expect } from 'vitest';
import { SANDWICHES } from '../support/recipes.js';
import { audit, montagu, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const SANDWICH = '/?collection=starter-sandwiches&randomSeed=7';
const COCKTAIL = '/?collection=starter-cocktails&randomSeed=7';

const attributesOf = (page, name) =>
  page.locator(`[${name}]`).evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), name);
const foodsOf = (page) => attributesOf(page, 'data-line');
const linesOf = (page) => page.locator('[data-line]').allTextContents();
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function dealt(path, options) {
  const page = await visit(path, options);
  await shown(page.locator('[data-food]'));
  return page;
}

/** Does something, and gives the foods once they are others than before. */
async function foodsAfter(page, act) {
  const before = await foodsOf(page);
  await act();
  await soon(() => foodsOf(page)).not.toEqual(before);
  return foodsOf(page);
}

test('the first screen shows a sandwich as its layers, with bread on both sides, and says why each is there', async () => {
  const page = await dealt('/');
  const randomSeed = Number(new URL(page.url()).searchParams.get('randomSeed'));
  const { recipes } = await montagu.of(GenerationService).generate({ randomSeed });
  const foods = recipes[0].ingredients.map(({ food }) => food);
  expect(await linesOf(page)).toEqual(recipes[0].ingredients.map(({ line }) => line));
  expect(await attributesOf(page, 'data-food')).toEqual([...foods, foods[0]]);

  await button(page, `Why ${foods[1]}?`).click();
  await shown(page.getByText(recipes[0].ingredients[1].reason.text));
});

test('a seed is completed and chosen by keyboard, and the diet, size and adventure are obeyed', async () => {
  const page = await dealt(SANDWICH);
  await page.getByRole('combobox', { name: 'Start with' }).pressSequentially('avoc');
  await shown(page.getByRole('option', { name: 'avocado' }));
  await audit(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await shown(button(page, 'Remove avocado'));
  await toggleDiet(page, 'vegan');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('6');
  await page.getByRole('slider', { name: 'Adventure' }).press('End');

  const order = { seeds: ['avocado'], diets: ['vegan'], size: 6, adventure: 1, randomSeed: 7 };
  const { recipes } = await montagu.of(GenerationService).generate(order);
  await soon(() => foodsOf(page)).toEqual(recipes[0].ingredients.map(({ food }) => food));
});

test('a swap changes one food for another of its role, a lock outlasts a redo, and Back undoes it', async () => {
  const page = await dealt(SANDWICH);
  const [bread, ...inside] = await foodsOf(page);
  const swapped = await foodsAfter(page, () => button(page, `Swap ${bread}`).click());
  expect(swapped[0]).not.toBe(bread);
  expect(swapped.slice(1).toSorted()).toEqual(inside.toSorted());

  await button(page, `Lock ${inside[0]}`).click();
  expect(await foodsOf(page)).toEqual(swapped);
  const redone = await foodsAfter(page, () => button(page, 'Redo the rest').click());
  expect(redone).toContain(inside[0]);
  expect(await foodsAfter(page, () => page.goBack())).toEqual(swapped);
});

test('a shared link gives the same recipe in another browser, in the same servings and units', async () => {
  const page = await dealt(SANDWICH, { permissions: ['clipboard-read', 'clipboard-write'] });
  const [, food] = await foodsOf(page);
  const foods = await foodsAfter(page, () => button(page, `Swap ${food}`).click());
  await page.getByLabel('Servings').selectOption('4');
  await page.getByLabel('Metric').check();
  await shown(page.getByText('serves 4'));
  await soon(async () => (await linesOf(page)).join()).toMatch(/\d (g|ml) /);
  expect(await foodsOf(page)).toEqual(foods);

  await button(page, 'Share').click();
  await shown(page.getByText('Link copied'));
  const friend = await dealt(await page.evaluate('navigator.clipboard.readText()'), PHONE);
  expect(await linesOf(friend)).toEqual(await linesOf(page));
});

test('a cocktail stands in its glass with ice and garnish, above gauges for its style, on a phone at night', async () => {
  const page = await dealt(`${COCKTAIL}&seeds=gin&style=highball`, { ...PHONE, colorScheme: 'dark' });
  await shown(page.getByRole('img', { name: /^A highball glass of .*gin.*, garnished with/ }));
  expect(await attributesOf(page, 'data-ice')).toEqual(['cubes']);
  const alcohol = await page.getByRole('meter', { name: 'Alcohol' }).getAttribute('aria-valuetext');
  const [value, min, max] = alcohol.match(/[\d.]+/g).map(Number);
  expect(value).toBeGreaterThanOrEqual(min);
  expect(value).toBeLessThanOrEqual(max);
  expect(max).toBeLessThan(20);
  expect(await page.evaluate('document.getAnimations().length')).toBe(0);
});

test('a recipe is saved to a new collection, and prints without the controls', async () => {
  const page = await dealt(COCKTAIL);
  const lines = await linesOf(page);
  await button(page, 'Save').click();
  await page.getByLabel('Title').fill('House special');
  await page.getByLabel('Save to').fill('saved-from-the-page');
  await button(page, 'Save recipe').click();
  await shown(page.getByRole('link', { name: 'House special' }));
  const { recipes } = await montagu.of(RecipeService).listRecipes({ collection: 'saved-from-the-page' });
  expect(recipes.map(({ ingredients }) => ingredients.slice(0, lines.length))).toEqual([lines]);

  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').count()).toBe(0);
  expect(await page.getByRole('list', { name: 'Ingredients' }).isVisible()).toBe(true);
  await page.emulateMedia({ media: 'screen' });
});

test('an order that cannot be met says why, and can be mended', async () => {
  const page = await visit(`${SANDWICH}&seeds=ham&diets=vegan&size=many`, { refusals: [400] });
  await shown(page.getByRole('alert').filter({ hasText: /ham.*vegan/ }));
  await audit(page);
  await button(page, 'vegan').click();
  await soon(() => foodsOf(page)).toContain('ham');
});

test("leaning to my taste creates from this user's profile", async () => {
  const collection = await montagu.trained(SANDWICHES.slice(0, 80));
  const page = await dealt(`/?collection=${collection}&randomSeed=7`);
  const leaning = page.getByRole('checkbox', { name: 'Lean to my taste' });
  await leaning.click();
  await shown(page.getByText('Rate a few recipes here first.'));

  const user = await page.evaluate(() => globalThis.localStorage.getItem('montagu.guest'));
  for (const { id } of SANDWICHES.slice(0, 4))
    await montagu.of(FeedbackService).sendFeedback({ collection, user, recipeId: id, rating: 5 });
  await leaning.click();
  await soon(() => leaning.isChecked()).toBe(true);
  const taste = JSON.parse(new URL(page.url()).searchParams.get('taste'));
  const [favorite] = (await montagu.of(RecommendationService).getTaste({ collection, user })).taste.foods;
  expect(taste.foods).toContainEqual({ food: favorite.food, weight: favorite.weight });
  const { recipes } = await montagu.of(GenerationService).generate({ collection, taste, randomSeed: 7 });
  await soon(() => foodsOf(page)).toEqual(recipes[0].ingredients.map(({ food }) => food));
  expect(page.url()).not.toContain(user);
});
