import { FeedbackService } from '@montagu/contracts';
import { expect } from 'vitest';
import { audit, montagu, PHONE, shown, soon, test, visit } from './support/page.js';

const panel = (page, name) => page.getByRole('region', { name, exact: true });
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

test('the balance of a pasted drink moves as a measure is changed, on a phone at night', async () => {
  const page = await visit('/recipes/paste?collection=starter-cocktails', { ...PHONE, colorScheme: 'dark' });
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

  await page.getByRole('button', { name: 'Undo changes' }).click();
  await soon(() => reading(page, 'Sugar')).toBe(sugar);
});

test('markup in a recipe is only text, and the recipe can be rated and tagged', async () => {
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
  const page = await visit(`/recipes?collection=${collection}`);
  await page.getByRole('link', { name: markup }).click();
  expect(await page.getByRole('heading', { level: 1, name: markup }).textContent()).toBe(markup);
  await shown(page.getByText('Not recognized'));
  await shown(page.getByText(`${collection} has no model yet`));

  await page.getByRole('button', { name: '4 of 5' }).click();
  await page.getByLabel('A tag of your own').fill('picnic');
  await page.keyboard.press('Enter');
  await shown(page.getByRole('button', { name: 'Remove picnic' }));
  const user = await page.evaluate("localStorage.getItem('montagu.guest')");
  await soon(() => montagu.of(FeedbackService).listFeedback({ collection, user })).toMatchObject({
    feedback: [{ recipeId: 'a/b?c#d', rating: 4, tags: ['picnic'] }],
  });
  expect(await page.locator('main img').count()).toBe(0);
});

test('a recipe or a collection that is not there says so', async () => {
  const page = await visit('/recipes?collection=starter-cocktails&id=nothing', { refusals: [404] });
  await shown(page.getByRole('alert').filter({ hasText: 'nothing' }));
  await page.goto(new URL('/recipes?collection=nowhere', montagu.url).href);
  await shown(page.getByText("That collection isn't here"));
  await page.getByLabel('Collection').selectOption('starter-cocktails');
  await shown(page.getByRole('list', { name: 'Recipes found' }));
});
