import { FeedbackService, RecipeService } from '@montagu/contracts';
import { expect } from 'vitest';
import { audit, button, delay, montagu, panel, PHONE, shown, soon, test, visit } from './support/page.js';

const reading = async (page, name) => Number(await page.getByRole('meter', { name }).getAttribute('aria-valuenow'));

test('a search leads to a recipe with its allergens, radar, neighbors and substitutes, which can be made vegan', async () => {
  const page = await visit('/recipes?collection=starter-sandwiches');
  await page.getByRole('searchbox').fill('no such sandwich');
  await shown(page.getByText('No recipe matches'));
  await page.getByRole('searchbox').fill('blt');
  await shown(page.getByRole('link', { name: 'BLT', exact: true }));
  await audit(page);
  await page.getByRole('link', { name: 'BLT', exact: true }).click();

  await shown(panel(page, 'Ingredients').getByText('gluten, egg'));
  await shown(page.getByRole('img', { name: /^Radar chart/ }).getByText('protein'));
  await shown(page.getByRole('img', { name: /^Layers.*bacon/ }));
  await shown(panel(page, 'Neighbors').getByRole('link'));
  await panel(page, 'Substitutes').getByRole('button', { name: 'bacon' }).click();
  await shown(page.getByRole('list', { name: 'Substitutes for bacon' }).getByText(/pancetta|bacon/));

  await panel(page, 'Adapt').getByRole('button', { name: 'vegan' }).click();
  await shown(page.getByRole('list', { name: 'Changes' }).getByText('3 slices bacon', { exact: true }));
  await page.getByRole('button', { name: 'Use this version' }).click();
  await shown(panel(page, 'Ingredients').getByText(/vegetarian, vegan/));
  await shown(page.getByText('It suits as it stands: vegan.'));

  await audit(page);
  await page.goBack();
  expect(await page.getByRole('searchbox').inputValue()).toBe('blt');
});

test('the balance of a pasted drink moves with a measure, and its edits outlast Back and a reload, on a phone at night', async () => {
  const page = await visit('/recipes/paste?collection=starter-sandwiches', { ...PHONE, colorScheme: 'dark' });
  await page.getByLabel('Ingredients, one a line').fill('2 oz white rum\n\n3/4 oz lime juice\n3/4 oz simple syrup');
  await page.getByRole('button', { name: 'Read it' }).click();
  await shown(panel(page, 'Neighbors').getByRole('link', { name: 'Daiquiri', exact: true }));
  const [sugar, acid] = [await reading(page, 'Sugar'), await reading(page, 'Acid')];

  await page.getByRole('button', { name: 'More: 3/4 oz lime juice' }).click();
  expect(await page.getByLabel('Line 2').inputValue()).toBe('1 oz lime juice');
  await soon(() => reading(page, 'Acid')).toBeGreaterThan(acid);
  await page.getByLabel('Line 3').fill('2 oz simple syrup');
  await shown(panel(page, 'Balance').getByText(/too sweet/));
  expect(await reading(page, 'Sugar')).toBeGreaterThan(sugar);

  await panel(page, 'Neighbors').getByRole('link').first().click();
  await shown(button(page, 'Print'));
  await page.goBack();
  await page.reload();
  expect(await page.getByLabel('Line 3').inputValue()).toBe('2 oz simple syrup');
  await page.getByRole('button', { name: 'Undo changes' }).click();
  await soon(() => reading(page, 'Sugar')).toBe(sugar);
  await page.getByRole('button', { name: 'Redo changes' }).click();
  await soon(() => page.getByLabel('Line 3').inputValue()).toBe('2 oz simple syrup');
});

test('no allergen or diet is claimed while changed lines are being checked', async () => {
  const page = await visit('/recipes/paste?collection=starter-sandwiches', PHONE);
  await page.getByLabel('Ingredients, one a line').fill('2 oz white rum\n3/4 oz lime juice');
  await page.getByRole('button', { name: 'Read it' }).click();
  await shown(page.getByText(/No known allergen/));

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/analyze/i, (route) => held.then(() => route.continue()));
  await page.getByLabel('Line 2').fill('2 tbsp peanut butter');
  await shown(page.getByText('Checking allergens and diets…'));
  expect(await page.getByText(/No known allergen/).count()).toBe(0);
  release();
  await shown(page.getByText(/Contains.*peanut/).first());
});

test('a pasted recipe keeps its changes and title through the box, and is saved with all that was typed beside it', async () => {
  const collection = await montagu.imported([{ title: 'Toast', ingredients: ['1 slice bread'] }]);
  const page = await visit(`/recipes/paste?collection=${collection}`, PHONE);
  const box = page.getByLabel('Ingredients, one a line');
  await box.fill('1 baguette\n1 tomatoe');
  await button(page, 'Read it').click();
  await page.getByLabel('Another ingredient').fill('1 avocado');
  await page.keyboard.press('Enter');
  await page.getByText('Save this version').click();
  await page.getByLabel('Title').fill('Green roll');
  await page.getByLabel('The recipe serves').fill('2');
  await button(page, 'Paste another').click();
  expect(await box.inputValue()).toBe('1 baguette\n1 tomatoe\n1 avocado');
  await box.fill((await box.inputValue()).replace('tomatoe', 'tomato'));
  await button(page, 'Read it').click();
  expect(await page.getByLabel('Line 3').inputValue()).toBe('1 avocado');
  await page.getByLabel('Another ingredient').fill('1 pickle');
  await page.getByLabel('Save to').fill(collection);
  await button(page, 'Save recipe').click();
  await shown(page.getByRole('link', { name: 'Green roll' }));
  const { recipe } = await montagu.of(RecipeService).getRecipe({ collection, id: 'Green roll' });
  expect(recipe).toMatchObject({ yield: '2', ingredients: ['1 baguette', '1 tomato', '1 avocado', '1 pickle'] });

  await button(page, 'Paste another').click();
  await box.fill('1 bagel\n1 tomato');
  await shown(panel(page, 'Pasted earlier').getByRole('button'));
  await button(page, 'Read it').click();
  expect(await page.getByLabel('The recipe serves').inputValue()).toBe('');
  await button(page, 'Paste another, or see earlier ones').click();
  await panel(page, 'Pasted earlier').getByRole('button').click();
  expect(await page.getByLabel('Line 3').inputValue()).toBe('1 avocado');
  expect(await page.getByLabel('The recipe serves').inputValue()).toBe('2');
});

test('my own changes outlast two adaptations, in a tab that has no room left', async () => {
  const page = await visit('/recipes/paste?collection=starter-sandwiches', PHONE);
  await page.getByLabel('Ingredients, one a line').fill('2 slices white bread\n2 oz ham');
  await button(page, 'Read it').click();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        globalThis.sessionStorage.setItem(String(size), 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
  });
  await page.getByLabel('Line 2').fill('3 oz ham');
  for (const diet of ['vegetarian', 'gluten-free']) {
    await button(panel(page, 'Adapt'), diet).click();
    await button(page, 'Use this version').click();
    await shown(page.getByText('It suits as it stands'));
  }
  await button(page, 'Back to my own changes').click();
  expect(await page.getByLabel('Line 2').inputValue()).toBe('3 oz ham');
});

test('markup in a recipe is only text, and the recipe can be rated, tagged and found again', async () => {
  const markup = '<img src=x onerror=console.error(1)>';
  const collection = await montagu.imported([
    {
      id: 'a/b?c#d',
      title: markup,
      ingredients: ['2 slices rye bread', markup],
      instructions: [markup],
      tags: [markup],
    },
  ]);
  const page = await visit(`/recipes?collection=${collection}`, { refusals: [503] });
  await page.getByRole('link', { name: markup }).click();
  expect(await page.getByRole('heading', { level: 1, name: markup }).textContent()).toBe(markup);
  await shown(page.getByText('Allergens unknown in'));
  await button(page, 'Train it now').click();
  await shown(panel(page, 'Neighbors'));

  const other = await page.context().newPage();
  await other.goto(`${montagu.url}/recipes?collection=${collection}&rated=me`);
  await shown(other.getByText('Nothing yet'));
  // The first of two ratings is slow to arrive, and must not win.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/SendFeedback', (route) => held.then(() => route.continue()), { times: 1 });
  await button(page, '2 of 5').click();
  await button(page, '4 of 5').click();
  await soon(() => button(page, '4 of 5').getAttribute('aria-current')).toBe('true');
  release();
  await shown(other.getByRole('img', { name: 'Rated 4.0 of 5' }));
  await other.close();
  await page.route('**/SendFeedback', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await button(page, '1 of 5').click();
  await shown(page.getByRole('alert'));
  await Promise.all([page.waitForResponse('**/SendFeedback'), button(page, 'Favorite').click()]);
  await shown(page.getByRole('alert').getByText('your rating wasn’t saved'));
  await page.route('**/SendFeedback', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.getByLabel('A tag of your own').fill('picnic');
  await page.keyboard.press('Enter');
  await shown(page.getByRole('alert').getByText('your rating and tags wasn’t saved'));
  await page.reload();
  await button(page, 'Tag').click();
  await shown(page.getByRole('button', { name: 'Remove picnic' }));
  const user = await page.evaluate("localStorage.getItem('montagu.guest')");
  await soon(() => montagu.of(FeedbackService).listFeedback({ collection, user })).toMatchObject({
    feedback: [{ recipeId: 'a/b?c#d', rating: 4, tags: ['picnic'] }],
  });
  expect(await page.locator('main img').count()).toBe(0);

  await button(page, 'Remove my rating').click();
  await soon(
    async () => (await montagu.of(FeedbackService).listFeedback({ collection, user })).feedback[0].rating,
  ).toBeUndefined();
  await shown(page.getByRole('link', { name: 'picnic' }));
  await page.getByRole('link', { name: 'Recipes', exact: true }).click();
  await page.getByRole('link', { name: 'My ratings' }).click();
  await shown(panel(page, 'Rated or tagged by me').getByRole('link', { name: markup }));
  await page.getByRole('searchbox').fill('pic');
  await page.getByRole('link', { name: 'picnic' }).click();
  await shown(page.getByRole('region', { name: 'Tagged' }).getByRole('link', { name: markup }));
});

test('a long list keeps its place, a tag’s list goes past 50, and a saved version keeps its details', async () => {
  const details = { description: 'Plain.', tags: ['lunch'], yield: '2', totalMinutes: 5 };
  const recipes = Array.from({ length: 60 }, (_, at) => ({
    title: `Toast ${at}`,
    ingredients: [`${at + 1} slices bread`],
    ...details,
  }));
  const collection = await montagu.trained(recipes);
  const page = await visit(`/recipes?collection=${collection}&tag=lunch`, { ...PHONE, refusals: [503] });
  await button(page, 'Show more').click();
  await shown(page.getByText('60 of 60'));

  await page.getByRole('link', { name: 'Recipes', exact: true }).click();
  await button(page, 'Show more').click();
  const far = page.getByRole('list', { name: 'Recipes found' }).getByRole('link').nth(40);
  await far.scrollIntoViewIfNeeded();
  const place = await page.evaluate('scrollY');
  await far.click();
  await page.getByLabel('Line 1').fill('2 slices rye bread');
  await page.getByText('Save this version').click();
  await page.getByLabel('Title').fill('Rye toast');
  await page.getByLabel('Line 1').fill('3 slices rye bread');
  await button(page, 'Save as a new recipe').click();
  await shown(page.getByRole('heading', { name: 'Rye toast' }));
  await shown(page.getByText(/Saved as a new recipe.*The original, Toast \d+, is unchanged/));
  await page.goBack();
  await shown(page.getByText('This is the original. Your version is Rye toast'));
  expect(await page.getByLabel('Line 1').inputValue()).toMatch(/^\d+ slices bread$/);
  const { recipe } = await montagu.of(RecipeService).getRecipe({ collection, id: 'Rye toast' });
  expect(recipe).toMatchObject({ ...details, ingredients: ['3 slices rye bread'] });
  await page.goBack();
  await soon(async () => Math.abs((await page.evaluate('scrollY')) - place)).toBeLessThan(200);
  await page.reload();
  await soon(async () => Math.abs((await page.evaluate('scrollY')) - place)).toBeLessThan(200);
  await page.route('**/v1/**', (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await shown(page.getByRole('alert'));
  await page.unroute('**/v1/**');
  await button(page, 'Try again').click();
  await soon(async () => Math.abs((await page.evaluate('scrollY')) - place)).toBeLessThan(200);
  await far.click();
  await page.reload();
  await shown(page.getByLabel('Line 1'));
  await page.goBack();
  await shown(far);
  await soon(async () => Math.abs((await page.evaluate('scrollY')) - place)).toBeLessThan(200);
});

test('a line that is changed during a slow save is not taken for saved, and a failure is told after its view is left', async () => {
  const collection = await montagu.imported([{ title: 'Toast', ingredients: ['1 slice bread'] }]);
  const page = await visit(`/recipes?collection=${collection}`, { ...PHONE, refusals: [503] });
  await page.getByRole('link', { name: 'Toast' }).click();
  await page.getByLabel('Line 1').fill('2 slices bread');
  await page.getByText('Save this version').click();
  expect(await page.getByLabel('Title').inputValue()).toBe('Toast (my version)');
  const release = await delay(page, 'CreateRecipe');
  await button(page, 'Save as a new recipe').click();
  await page.getByLabel('Line 1').fill('3 slices bread');
  release();
  await shown(page.getByRole('button', { name: 'Save as a new recipe', disabled: false }));

  const rating = new Promise((resolve) => page.route('**/SendFeedback', resolve));
  await button(page, '4 of 5').click();
  await page.goBack();
  await shown(page.getByRole('list', { name: 'Recipes found' }));
  await (await rating).fulfill({ status: 503 });
  await shown(page.getByRole('alert').getByText('was not done'));
  await audit(page);
  await page.getByRole('link', { name: 'Go back to it' }).click();
  expect(await page.getByLabel('Line 1').inputValue()).toBe('3 slices bread');

  await page.unroute('**/SendFeedback');
  await page.getByLabel('Another ingredient').fill('1 tsp butter');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Replace the original').click();
  await shown(page.getByText('Your version has replaced the original'));
  expect(await page.getByLabel('Line 2').inputValue()).toBe('1 tsp butter');
  expect(await page.getByLabel('Another ingredient').inputValue()).toBe('');
  const { recipes } = await montagu.of(RecipeService).listRecipes({ collection });
  expect(Object.fromEntries(recipes.map(({ title, ingredients }) => [title, ingredients]))).toEqual({
    Toast: ['3 slices bread', '1 tsp butter'],
    'Toast (my version)': ['2 slices bread'],
  });
});

test('each tab keeps its own collection, and Back restores the one before', async () => {
  const page = await visit('/recipes');
  await shown(page.getByText(/in starter-sandwiches/));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('searchbox').fill('lime');
  await other.getByLabel('Collection').selectOption('starter-cocktails');
  await shown(other.getByText(/in starter-cocktails/));
  expect(await other.getByRole('searchbox').inputValue()).toBe('lime');
  await page.getByRole('link', { name: 'Operate' }).click();
  expect(await page.getByRole('banner').getByLabel('Collection').inputValue()).toBe('starter-sandwiches');
  await other.goBack();
  await shown(other.getByText(/in starter-sandwiches/));
});

test('a recipe or a collection that is not there says so', async () => {
  const page = await visit('/recipes?collection=starter-cocktails&id=nothing', { refusals: [404, 503] });
  await shown(page.getByText('That recipe isn’t in starter-cocktails'));
  await page.getByRole('link', { name: 'Search the recipes' }).click();
  await shown(page.getByRole('list', { name: 'Recipes found' }));

  // An outage fails every panel of a recipe, and is told once.
  await page.route(/\/v1\/(?!.*GetRecipe)/, (route) => route.fulfill({ status: 503 }));
  await page.getByRole('list', { name: 'Recipes found' }).getByRole('link').first().click();
  for (const name of ['Cost', 'Neighbors']) await shown(panel(page, name).getByText('Not loaded.'));
  expect(await page.getByText('Montagu is not answering').count()).toBe(1);
  await page.unrouteAll();
  await button(panel(page, 'Neighbors'), 'Try again').click();
  await shown(page.getByRole('meter', { name: 'Alcohol' }));

  await page.goto(new URL('/recipes?collection=nowhere', montagu.url).href);
  await shown(page.getByText("That collection isn't here"));
  await page.getByLabel('Collection').selectOption('starter-cocktails');
  await shown(page.getByRole('list', { name: 'Recipes found' }));
});
