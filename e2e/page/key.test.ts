import { afterAll, expect } from 'vitest';
import { startEmbedded } from '../support/set-ups.js';
import { audit, montagu, shown, test, visit } from './support/page.js';

const [MASTER, ASKER] = ['master', 'asker'].map((name) => `${name}-0123456789abcdef0123456789abcdef`);

let running;
afterAll(() => running?.dispose());

test('the page asks for a key, keeps it out of links, and says view by view what it does not allow', async () => {
  const keys = montagu.file('keys.json', JSON.stringify([{ key: ASKER, scopes: ['ask'] }]));
  running = await startEmbedded({ MONTAGU_KEY: MASTER, MONTAGU_KEYS_FILE: keys });
  const page = await visit(running.montagu.url, { refusals: [401, 403] });
  const give = async (key, within = page) => {
    await within.getByLabel('Key', { exact: true }).fill(key);
    await page.keyboard.press('Enter');
  };
  await shown(page.getByRole('alert'));
  expect(await page.getByRole('alert').innerText()).not.toContain('Bearer');
  await audit(page);
  await give(ASKER);
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.getByLabel('Link to this recipe').inputValue()).not.toContain(ASKER);
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(ASKER);

  await page.getByRole('link', { name: 'My kitchen' }).click();
  const recommended = page.getByRole('region', { name: 'Recommended for me' });
  await shown(page.getByRole('region', { name: 'A menu' }).getByRole('link'));
  await shown(recommended.getByRole('alert'));

  await page.goBack();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('button', { name: 'Save recipe' }).click();
  await page.getByLabel('Title').fill('Renamed');
  await give(MASTER);
  await shown(page.getByText('Saved Renamed to my-sandwich-recipes'));
  await page.goForward();
  await shown(recommended.getByRole('link'));
});
