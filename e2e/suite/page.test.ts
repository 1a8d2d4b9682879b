import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { button, montagu, panel, shown, test, visit } from '../page/support/page.js';
import { jsonLines } from '../support/montagu.js';
import { SANDWICHES } from '../support/recipes.js';

// The page's own tests use one process. This journey crosses every service, with an upload, a stream and an error's cause.
test('the page imports, trains, creates, saves and rates', async () => {
  const collection = `page-${randomUUID().slice(0, 8)}`;
  const page = await visit('/operate', { refusals: [404, 503] });
  const buffer = Buffer.from(jsonLines(SANDWICHES.slice(0, 20)));
  await page.getByLabel('Drop files here').setInputFiles({ name: 'deli.jsonl', mimeType: 'text/plain', buffer });
  await page.getByLabel('Into collection').fill(collection);
  await button(page, 'Import').click();
  await shown(page.getByText('20 imported'));

  await page.getByRole('link', { name: 'Create' }).click();
  await shown(page.getByText(`From ${collection}, model 1`));
  await button(page, 'Save').click();
  await page.getByLabel('Title').fill('House special');
  await page.getByLabel('Save to').fill(collection);
  await button(page, 'Save recipe').click();
  await page.getByRole('link', { name: 'House special' }).click();
  await button(page, '4 of 5').click();
  await shown(button(page, 'Remove my rating'));
  await shown(panel(page, 'Ingredients').getByText('Contains', { exact: true }));

  await page.goto(new URL(`/recipes?collection=${collection}&id=nothing`, montagu.url).href);
  await shown(page.getByText(`That recipe isn’t in ${collection}`));
  expect(await page.getByRole('link', { name: 'Search the recipes.' }).count()).toBe(1);
});
