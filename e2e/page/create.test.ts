import {
  AnalysisService,
  FeedbackService,
  GenerationService,
  RecipeService,
  RecommendationService,
  StockService,
} from '@montagu/contracts';
import { expect } from 'vitest';
import { SANDWICHES } from '../support/recipes.js';
import { audit, button, delay, montagu, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const SANDWICH = '/?collection=starter-sandwiches&randomSeed=7';
const COCKTAIL = '/?collection=starter-cocktails&randomSeed=7';

const attributesOf = (page, name) =>
  page.locator(`[${name}]`).evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), name);
const foodsOf = (page) => attributesOf(page, 'data-line');
const linesOf = (page) => page.locator('[data-line]').allTextContents();
const seedBox = (page) => page.getByRole('combobox', { name: 'Start with' });
const inAddress = (page, name) => new URL(page.url()).searchParams.getAll(name);
const lockOn = (page, name) => page.getByRole('button', { name: `Lock ${name}`, exact: true, pressed: true });
const namesIn = ({ ingredients }) => ingredients.map(({ name }) => name);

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
  const page = await dealt('/?seeds=rye+bread');
  const randomSeed = Number(new URL(page.url()).searchParams.get('randomSeed'));
  const { recipes } = await montagu.of(GenerationService).generate({ seeds: ['rye bread'], randomSeed });
  const foods = recipes[0].ingredients.map(({ food }) => food);
  expect(await linesOf(page)).toEqual(recipes[0].ingredients.map(({ line }) => line));
  expect(await attributesOf(page, 'data-food')).toEqual([...foods, foods[0]]);

  await button(page, `Why ${recipes[0].ingredients[1].name}?`).click();
  await shown(page.getByText(recipes[0].ingredients[1].reason.text));
  for (const text of [recipes[0].description, recipes[0].why, 'model 1', /A serving has about [\d,]+ kcal/])
    await shown(page.getByText(text));
});

test('a seed is completed and chosen by keyboard, and the diet, effort, size and adventure are obeyed', async () => {
  const page = await dealt(SANDWICH);
  await seedBox(page).pressSequentially('avoc');
  await shown(page.getByRole('option', { name: 'avocado' }));
  await audit(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await shown(button(page, 'Remove avocado'));
  await toggleDiet(page, 'vegan');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('6');
  await page.getByRole('radio', { name: 'Bought' }).check();
  await page.getByRole('slider', { name: 'Adventure' }).press('End');

  const randomSeed = Number(inAddress(page, 'randomSeed'));
  const order = { seeds: ['avocado'], diets: ['vegan'], effort: 'bought', size: 6, adventure: 1, randomSeed };
  const { recipes } = await montagu.of(GenerationService).generate(order);
  await soon(() => foodsOf(page)).toEqual(namesIn(recipes[0]));

  await button(page, 'Remove avocado').press('Enter');
  expect(await page.evaluate('document.activeElement.role')).toBe('combobox');
});

test('one box takes a wish without Enter, says what it understood, and offers to mend a typo', async () => {
  const page = await dealt(SANDWICH, { refusals: [404] });
  await seedBox(page).fill('something smoky with fish, flibbertigibbet');
  await seedBox(page).blur();
  await shown(page.getByText(/Understood: .*with fish.*smoky/));
  await shown(page.getByText(/Not understood.*flibbertigibbet/));
  const [bread] = await foodsOf(page);
  await foodsAfter(page, () => button(page, `Swap ${bread}`).click());
  await shown(page.getByText(/Understood: .*with fish/));

  // A typo is refused when it stands alone, and passed over in a wish.
  for (const typed of ['bacn', 'spicy bacn']) {
    await page.getByRole('button', { name: /^Remove/ }).click();
    await seedBox(page).fill(typed);
    await page.keyboard.press('Enter');
    await shown(button(page, `Remove ${typed}`));
    await button(page.getByRole('group', { name: 'Instead of bacn' }), 'bacon').click();
    const meant = typed.replace('bacn', 'bacon');
    await shown(button(page, `Remove ${meant}`));
    const { recipes } = await montagu.of(GenerationService).generate({ seeds: [meant], randomSeed: 7 });
    await soon(() => foodsOf(page)).toEqual(namesIn(recipes[0]));
  }
});

test('a swap changes one ingredient; locks and seeds outlast it, a reload, a mistyped seed and another view; Back undoes a redo', async () => {
  const page = await dealt(`${SANDWICH}&seeds=Pastrami`, { refusals: [404] });
  const [bread, ...inside] = await foodsOf(page);
  const kept = inside.find((name) => !name.includes('pastrami'));
  await button(page, `Lock ${kept}`).click();
  await button(page, 'Save').click();
  await page.getByLabel('Title').fill('Mine');
  const swapped = await foodsAfter(page, () => button(page, `Swap ${bread}`).click());
  expect(await page.getByLabel('Title').inputValue()).toBe('Mine');
  expect(swapped[0]).not.toBe(bread);
  expect(swapped.slice(1).toSorted()).toEqual(inside.toSorted());
  await page.reload();
  await soon(() => foodsOf(page)).toEqual(swapped);
  await shown(button(page, 'Remove Pastrami'));
  for (const name of inside) await button(page, `Why ${name}?`).click();
  expect(await page.getByText('You asked for it').count()).toBe(1);

  expect(await foodsAfter(page, () => button(page, 'Redo the rest').click())).toContain(kept);
  expect(await foodsAfter(page, () => page.goBack())).toEqual(swapped);

  await seedBox(page).fill('xqzzy');
  await page.keyboard.press('Enter');
  await shown(page.getByRole('alert').getByText('xqzzy'));
  await button(page, 'Remove xqzzy').click();
  const locked = lockOn(page, kept);
  await shown(locked);

  const left = page.url();
  await page.getByRole('link', { name: 'Stock' }).click();
  await page.getByRole('link', { name: 'Create' }).click();
  await shown(locked);
  expect(page.url()).toBe(left);
});

test('a change of diet replaces only a recipe that breaks it, keeps the locks that suit, and says why the others went', async () => {
  const page = await dealt(`${SANDWICH}&keep=peanut+butter&keep=banana`, PHONE);
  const nutty = await foodsOf(page);
  const [bread, nut] = [nutty[0], nutty.find((name) => name.includes('peanut butter'))];
  for (const name of [nut, bread]) await button(page, `Lock ${name}`).click();
  await toggleDiet(page, 'peanut');
  await shown(page.getByText(`${nut} is no longer locked: contains peanut.`));
  await shown(lockOn(page, bread));
  await soon(() => inAddress(page, 'locked')).toEqual([bread]);
  const safe = await foodsOf(page);
  expect(safe).not.toContain(nut);

  await toggleDiet(page, 'peanut', 'lupin');
  await page.reload();
  await shown(lockOn(page, bread));
  expect(await foodsOf(page)).toEqual(safe);
  await toggleDiet(page, 'peanut');
  expect(await foodsAfter(page, () => page.goBack())).toEqual(nutty);
  await shown(page.getByText('Not for you: contains peanut'));
  await shown(lockOn(page, nut));
  await button(page, 'Share').click();
  await shown(page.getByText('The link leaves out “no peanut”'));

  // A link's diets hold even where the recipe that it names would break them.
  await page.goto(new URL(`${SANDWICH}&avoidAllergens=gluten&later=gluten`, montagu.url).href);
  await shown(page.getByRole('article').getByRole('definition').last().getByText('gluten-free'));
});

test('a lock that is tapped while the next recipe is on its way holds in that recipe', async () => {
  const page = await dealt(`${SANDWICH}&keep=pumpernickel`, PHONE);
  const release = await delay(page, 'Generate');
  await button(page, 'Deal another').click();
  await shown(page.getByRole('progressbar', { name: 'Dealing' }));
  await button(page, 'Lock pumpernickel').click();
  expect(await foodsAfter(page, release)).toContain('pumpernickel');
  await shown(lockOn(page, 'pumpernickel'));
});

test('the units are those of the recipe until the user chooses', async () => {
  const collection = 'british-sandwiches';
  const file = montagu.file('uk.jsonl', SANDWICHES.slice(0, 6));
  await montagu.json('import', file, '-c', collection, '--domain', 'sandwich', '--country', 'uk');
  await montagu.json('train', '-c', collection);
  const page = await dealt(`/?collection=${collection}&keep=ham`);
  expect(await page.getByLabel('Units').inputValue()).toBe('metric');
  const asking = page.waitForRequest('**/Generate');
  await button(page, 'Deal another').click();
  expect((await asking).postDataJSON()).not.toHaveProperty('units');
});

test('a late deal leaves an allergen avoided, and the diet holds for a cocktail and after another view', async () => {
  const page = await dealt(SANDWICH);
  const release = await delay(page, 'Generate');
  await button(page, 'Deal another').click();
  await shown(page.getByRole('progressbar', { name: 'Dealing' }));
  await toggleDiet(page, 'vegan', 'peanut');
  expect(await foodsOf(page)).toEqual([]);
  release();
  const suits = page.getByRole('article').getByRole('definition').last();
  await shown(suits.getByText('vegan'));

  await page.getByRole('link', { name: 'Recipes', exact: true }).click();
  await shown(page.getByText('Not for you: not vegan'));
  await page.getByRole('link', { name: 'Create' }).click();
  const asking = page.waitForRequest(
    (request) => request.url().endsWith('/Generate') && request.postData().includes('cocktails'),
  );
  await page.getByRole('radio', { name: 'A cocktail' }).click();
  expect((await asking).postDataJSON()).toMatchObject({ diets: ['vegan'], avoidAllergens: ['peanut'] });
  await shown(button(page, 'Diets and allergies: vegan, no peanut'));
});

test('a link’s diets hold across dishes, collections and views, and show in the bar, until their chip is removed', async () => {
  const page = await dealt(COCKTAIL, PHONE);
  await page.goto(new URL(`${SANDWICH}&diets=vegan&avoidAllergens=tree+nut`, montagu.url).href);
  const bar = button(page, 'Diets and allergies: vegan, no tree nut');
  await shown(bar);
  const asking = page.waitForRequest(
    (request) => request.url().endsWith('/Generate') && request.postData().includes('cocktails'),
  );
  await page.getByRole('radio', { name: 'A cocktail' }).click();
  expect((await asking).postDataJSON()).toMatchObject({ diets: ['vegan'], avoidAllergens: ['tree nut'] });

  await page.getByRole('link', { name: 'Recipes', exact: true }).click();
  await page.getByLabel('Collection').selectOption('starter-sandwiches');
  await page.getByRole('link', { name: 'Create' }).click();
  await shown(bar);
  await button(page, 'Remove This link’s vegan, no tree nut').click();
  await page.getByRole('radio', { name: 'A cocktail' }).click();
  await soon(() => page.url()).toMatch(/cocktails.*randomSeed/);
  expect(page.url()).not.toContain('vegan');
  await shown(button(page, 'Diets and allergies: none set'));
});

test('a failed deal says so once, and leaves the recipe for as long as it suits', async () => {
  const page = await dealt(`${SANDWICH}&seeds=ham`, { refusals: [503] });
  const lines = await linesOf(page);
  await page.route('**/v1/**', (route) => route.fulfill({ status: 503 }));
  await button(page, 'Deal another').click();
  await page.waitForResponse('**/ListCollections');
  await shown(page.getByRole('alert'));
  expect(await linesOf(page)).toEqual(lines);
  expect(await page.getByRole('alert').count()).toBe(1);
  await shown(page.getByText('No new recipe was made'));
  await shown(page.getByRole('article').getByText('The earlier recipe'));
  await page.unroute('**/v1/**');
  await page.reload();
  await shown(button(page, 'Try again'));
  expect(await linesOf(page)).toEqual(lines);
  await page.route('**/v1/**', (route) => route.fulfill({ status: 503 }));
  await page.goBack();
  await page.getByLabel('Servings').selectOption('4');
  await shown(page.getByText('still in its earlier servings'));
  expect(await page.getByText('The earlier recipe').count()).toBe(0);
  await toggleDiet(page, 'vegan');
  await shown(page.getByRole('alert'));
  expect(await linesOf(page)).toEqual([]);
});

test('a shared link gives the same recipe in another browser, in the same servings and units', async () => {
  const page = await dealt(SANDWICH, { permissions: ['clipboard-read', 'clipboard-write'] });
  const [, food] = await foodsOf(page);
  const foods = await foodsAfter(page, () => button(page, `Swap ${food}`).click());
  await page.getByLabel('Servings').selectOption('4');
  await page.getByLabel('Units').selectOption('metric');
  await shown(page.getByText('serves 4'));
  await soon(async () => (await linesOf(page)).join()).toMatch(/\d (g|ml) /);
  expect(await foodsOf(page)).toEqual(foods);

  // The recipe suits this already, so it was not dealt under it.
  await toggleDiet(page, 'sesame');
  await button(page, 'Share').click();
  await shown(page.getByText('Link copied'));
  const friend = await dealt(await page.evaluate('navigator.clipboard.readText()'), PHONE);
  expect(await linesOf(friend)).toEqual(await linesOf(page));
  await shown(button(friend, 'Diets and allergies: no sesame'));
  expect(await friend.getByText('this may not be the recipe').count()).toBe(0);
  const asking = friend.waitForRequest('**/Generate');
  await foodsAfter(friend, () => button(friend, 'Deal another').click());
  expect((await asking).postDataJSON()).toMatchObject({ avoidAllergens: ['sesame'] });
  await friend.goBack();
  await toggleDiet(friend, 'lupin');
  const tab = await friend.context().newPage();
  await tab.goto(friend.url());
  await shown(tab.getByText('this may not be the recipe that was shared'));

  // While the next recipe is on its way, the link is still that of the one on the screen.
  const link = page.getByLabel('Link to this recipe');
  const shared = await link.inputValue();
  await page.route('**/Generate', () => undefined);
  await button(page, 'Deal another').click();
  await shown(page.getByRole('progressbar', { name: 'Dealing' }));
  expect(await link.inputValue()).toBe(shared);
  await page.unroute('**/Generate');
  await page.goBack();
  await page.getByLabel('Servings').selectOption('2');
  await shown(page.getByText('serves 2'));
  expect(await page.getByText('Link copied').count()).toBe(0);
});

test('a cocktail stands in its glass with ice and garnish, above gauges for its style, on a phone at night', async () => {
  const page = await dealt(`${COCKTAIL}&seeds=gin&style=highball`, { ...PHONE, colorScheme: 'dark' });
  await shown(page.getByRole('img', { name: /^A (highball|collins) glass of .*gin/ }));
  expect(await attributesOf(page, 'data-ice')).toEqual(['cubes']);
  const alcohol = await page.getByRole('meter', { name: 'Alcohol' }).getAttribute('aria-valuetext');
  const [value, min, max] = alcohol.match(/[\d.]+/g).map(Number);
  expect(value).toBeGreaterThanOrEqual(min);
  expect(value).toBeLessThanOrEqual(max);
  expect(max).toBeLessThan(20);
  expect(await page.evaluate('document.getAnimations().length')).toBe(0);
});

test('on a phone, a recipe is saved with its components after a failure, to a collection that trains itself, and prints', async () => {
  const collection = 'saved-from-the-page';
  const order = { collection: 'starter-sandwiches', keep: ['harissa mayonnaise'], randomSeed: 7 };
  const [recipe] = (await montagu.of(GenerationService).generate(order)).recipes;
  const page = await dealt(`${SANDWICH}&keep=harissa+mayonnaise`, { ...PHONE, refusals: [503] });
  await shown(page.getByRole('list', { name: 'In the harissa mayonnaise' }).getByText('mayonnaise'));
  await button(page, 'Save').click();
  await page.getByLabel('Title').click();
  await page.getByLabel('Title').fill('House special');
  await page.reload();
  await page.getByLabel('Save to').fill('Starter-Cocktails');
  await button(page, 'Use starter-cocktails').click();
  await shown(button(page, 'Save it there anyway'));
  await page.getByLabel('Save to').fill('Saved from the Page');
  await button(page, `Use ${collection}`).click();

  await page.route('**/v1/**', (route) => route.fulfill({ status: 503 }));
  await button(page, 'Save recipe').click();
  const refusal = page.locator('form').getByRole('alert');
  await soon(async () => (await refusal.boundingBox()).y).toBeLessThan(PHONE.viewport.height - 100);
  await page.unroute('**/v1/**');
  await button(page, 'Save recipe').dblclick();
  await shown(page.getByRole('link', { name: 'House special' }));
  await page.reload();
  await shown(page.getByRole('link', { name: 'House special' }));
  await soon(() =>
    montagu.of(AnalysisService).analyze({ collection, recipeId: 'House special' }).catch(String),
  ).toMatchObject({ allergens: recipe.allergens, diets: recipe.diets });
  const { recipe: prep } = await montagu.of(RecipeService).getRecipe({ collection, id: 'harissa mayonnaise' });
  expect(prep).toMatchObject({ tags: ['prep'], yield: expect.stringMatching(/\d/) });

  await page.getByRole('link', { name: 'House special' }).click();
  await page.getByRole('link', { name: 'Create' }).click();
  await shown(page.getByText(`From ${collection}, model`));
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').count()).toBe(0);
  expect(await page.getByRole('list', { name: 'Ingredients' }).isVisible()).toBe(true);
  await page.emulateMedia({ media: 'screen' });
});

test('an order that cannot be met says why, and can be mended', async () => {
  const page = await visit(`${SANDWICH}&seeds=ham&diets=vegan&size=many`, { refusals: [400] });
  await shown(page.getByRole('alert').filter({ hasText: /ham.*vegan/ }));
  await audit(page);
  await button(page, 'Remove This link’s vegan').click();
  await soon(() => attributesOf(page, 'data-food')).toContain('ham');

  await page.goto(new URL(`${SANDWICH}&taste={"foods":[`, montagu.url).href);
  await shown(page.getByRole('alert').getByText('This link is damaged'));
});

test('a wrap is drawn as one tortilla, and smoked paprika as specks', async () => {
  const page = await dealt(`${SANDWICH}&keep=flour+tortilla&keep=smoked+paprika`);
  expect(await page.locator('[data-food="flour tortilla"]').count()).toBe(1);
  const height = await page.locator('[data-food="smoked paprika"] > g').evaluate((layer) => layer.getBBox().height);
  expect(height).toBeLessThan(20);
});

test('a kitchen with stock is held to it and to a cost, and is still there after a look at cocktails', async () => {
  const collection = await montagu.trained(SANDWICHES.slice(0, 6));
  const names = ['rye bread', 'ham', 'cheddar', 'mustard', 'tomato', 'lettuce', 'mayonnaise', 'red onion'];
  for (const name of names)
    await montagu.of(StockService).setProduct({ collection, product: { name, pack: '1 kg', price: 5 } });
  const page = await dealt(`/?collection=${collection}&randomSeed=7`);
  await page.getByLabel('Only from stock').check();
  await page.getByLabel('Most that a serving may cost').fill('2,50');
  await page.reload();
  await page.getByLabel('Most that a serving may cost').press('Enter');
  const order = { collection, fromStock: true, maxCost: 2.5, randomSeed: 7 };
  const [recipe] = (await montagu.of(GenerationService).generate(order)).recipes;
  await soon(() => foodsOf(page)).toEqual(namesIn(recipe));
  await shown(page.getByText(`A serving costs ${recipe.cost.total.toFixed(2)}`));

  const left = page.url();
  await page.getByRole('radio', { name: 'A cocktail' }).click();
  await shown(page.getByLabel('Style'));
  await page.getByRole('radio', { name: 'A sandwich' }).click();
  await soon(() => page.url()).toBe(left);
});

test("leaning to my taste creates from this user's profile, and the recipe outlasts its model", async () => {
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
  await soon(() => foodsOf(page)).toEqual(namesIn(recipes[0]));
  expect(page.url()).not.toContain(user);

  const lines = await linesOf(page);
  await montagu.json('import', montagu.file('more.jsonl', SANDWICHES.slice(80, 200)), '-c', collection);
  await montagu.json('train', '-c', collection);
  await page.reload();
  await shown(page.getByText('Model 2 serves now'));
  expect(await linesOf(page)).toEqual(lines);
  await page.getByLabel('Servings').selectOption('4');
  await shown(page.getByText('serves 4'));
  expect((await foodsOf(page)).toSorted()).toEqual(namesIn(recipes[0]).toSorted());
  await page.reload();
  await page.getByLabel('Servings').selectOption('1');
  await soon(() => linesOf(page)).toEqual(lines);
});
