import { expect } from 'vitest';
import { audit, montagu, PHONE, shown, soon, test, visit } from './support/page.js';

const COCKTAILS = 'collection=starter-cocktails';

const dot = (page, name) => page.getByRole('group', { name: 'Arrow keys' }).getByRole('button', { name, exact: true });
const focused = (page) => page.locator(':focus').getAttribute('aria-label');

async function search(page, food) {
  await page.getByRole('combobox', { name: 'Find a food' }).fill(food);
  await page.keyboard.press('Enter');
}

test('the pairing network is searched, walked by keyboard, and retraced with Back', async () => {
  const page = await visit(`/explore?${COCKTAILS}`);
  await shown(dot(page, 'lime juice'));
  await audit(page);
  await search(page, 'Campari');
  await shown(page.getByRole('region', { name: 'Goes with campari' }).getByText('sweet vermouth'));
  await soon(() => dot(page, 'campari').getAttribute('tabindex')).toBe('0');
  await dot(page, 'campari').focus();
  await page.keyboard.press('ArrowRight');
  const neighbor = await focused(page);
  expect(neighbor).not.toBe('campari');
  await page.keyboard.press('Enter');
  await shown(page.getByRole('region', { name: `Goes with ${neighbor}` }));
  await page.goBack();
  await page
    .getByRole('region', { name: 'Goes with campari' })
    .getByRole('listitem')
    .filter({ hasText: 'sweet vermouth' })
    .getByRole('link')
    .click();
  await shown(page.getByRole('link', { name: 'Negroni', exact: true }));
});

test('in a crowded network on a phone, no name covers another', async () => {
  const page = await visit(`/explore?${COCKTAILS}&detail=more`, { ...PHONE, colorScheme: 'dark' });
  await shown(dot(page, 'lime juice'));
  await page.evaluate('document.fonts.ready');
  const boxes = await page
    .locator('svg text')
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  const covers = (a, b) => a !== b && a.left < b.right - 3 && b.left < a.right - 3 && Math.abs(a.top - b.top) < 12;
  expect(boxes.length).toBeGreaterThan(15);
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
});

test('a food that is not known gets a suggestion, and the whole network is one press away', async () => {
  const page = await visit(`/explore?${COCKTAILS}&food=xqzzy`, { refusals: [404] });
  await shown(page.getByRole('alert').getByText('xqzzy'));
  await page.getByRole('button', { name: 'Whole network' }).click();
  await shown(dot(page, 'lime juice'));
});

test('the substitution network asks for reviews, and then shows what reviewers swapped', async () => {
  const collection = await montagu.trained([{ title: 'Toast', ingredients: ['1 slice bread', '1 tsp butter'] }]);
  // The page may hear of the reviews before the model has learned from them.
  const page = await visit(`/explore/substitutions?collection=${collection}`, { refusals: [400] });
  await shown(page.getByText('has no reviews'));
  const reviews = ['ann', 'bo', 'cy'].flatMap((user) => [
    { user, text: 'I used olive oil instead of butter.' },
    { user, text: 'I replaced the ham with turkey.' },
  ]);
  await montagu.json('import', montagu.file('reviews.jsonl', reviews), '-c', collection, '--kind', 'reviews');
  await montagu.json('train', '-c', collection);
  await page.reload();
  await shown(dot(page, 'turkey'));
  await search(page, 'butter');
  await shown(
    page.getByRole('region', { name: 'Instead of butter' }).getByRole('button', { name: 'olive oil 3 reviews' }),
  );
  expect(await dot(page, 'turkey').count()).toBe(0);
});

test('the cluster tree is grown, opened branch by branch, and searched for a recipe', async () => {
  const collection = await montagu.trained('starters/cocktails.jsonl', 'cocktail');
  const page = await visit(`/explore/clusters?collection=${collection}`, { refusals: [400] });
  await page.getByRole('button', { name: 'Find clusters' }).click();
  const rows = page.getByRole('list', { name: 'Clusters' }).getByRole('listitem');
  await soon(() => rows.count()).toBe(14);
  await audit(page);

  await rows.first().getByRole('button', { name: /^Open/ }).press('Enter');
  await shown(page.getByRole('button', { name: 'Up a level' }));

  await page.getByLabel('Find a recipe’s kin').fill('negroni');
  await page.getByRole('list', { name: 'Recipes found' }).getByRole('button', { name: 'Negroni', exact: true }).click();
  await shown(rows.getByRole('button', { name: /^Negroni/, pressed: true }));
  await page.getByRole('button', { name: 'Whole tree' }).click();
  await shown(page.getByRole('heading', { name: 'The whole collection' }));
});
