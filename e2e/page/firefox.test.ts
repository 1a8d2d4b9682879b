import { execFileSync } from 'node:child_process';
import { GenerationService } from '@montagu/contracts';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { montagu, test } from '../support/shared.js';
import { programOf } from '../support/programs.js';

const FIREFOX = programOf('FIREFOX_PATH', 'firefox-esr', 'firefox');
const PDFTOTEXT = programOf('PDFTOTEXT_PATH', 'pdftotext');

/** The text of each sheet that the page prints on. */
async function printed(page) {
  const text = execFileSync(PDFTOTEXT, ['-raw', '-', '-'], {
    input: await page.pdf({ format: 'a4' }),
    encoding: 'utf8',
  });
  return text.split('\f').slice(0, -1).map(unspaced);
}

/** A PDF has no spaces, only gaps. */
const unspaced = (text) => text.normalize('NFKC').replace(/\s/g, '');

// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
test.skipIf(!FIREFOX || !PDFTOTEXT)('Firefox creates to a diet, keeps a lock, and prints recipes', async () => {
  const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  const press = (selector) => page.locator(selector).click();
  const lines = () => page.$$eval('[data-line]', (all) => all.map((each) => each.textContent));
  const soon = (read) => expect.poll(read);
  await page.setViewport({ width: 390, height: 720 });
  await page.goto(`${montagu.url}/?collection=starter-sandwiches&randomSeed=7`);

  await press('aside button');
  await press('aside button::-p-text(vegan)');
  await press('aside button::-p-text(Done)');
  await page.locator('input[role=combobox]').click();
  await page.keyboard.type('avocado\n');
  await page.waitForSelector('[aria-label="Remove avocado"]');
  const randomSeed = Number(await page.evaluate("new URLSearchParams(location.search).get('randomSeed')"));
  const order = { seeds: ['avocado'], diets: ['vegan'], randomSeed };
  const [recipe] = (await montagu.of(GenerationService).generate(order)).recipes;
  const expected = recipe.ingredients.map(({ line }) => line);
  await soon(lines).toEqual(expected);
  await page.waitForSelector('[data-food=avocado]');
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);

  const lock = `[aria-label="Lock ${recipe.ingredients[0].name}"]`;
  await press(lock);
  await page.waitForSelector(`${lock}[aria-pressed=true]`);
  await page.reload();
  await page.waitForSelector(`${lock}[aria-pressed=true]`);
  await soon(lines).toEqual(expected);

  const sheets = await printed(page);
  for (const text of [recipe.name, expected[0]]) expect(sheets[0]).toContain(unspaced(text));
  for (const text of [...expected, ...recipe.allergens]) expect(sheets.join('')).toContain(unspaced(text));
  expect(sheets.join('')).not.toContain(unspaced('Redo the rest'));

  await page.goto(`${montagu.url}/recipes?collection=starter-sandwiches&id=blt`);
  await page.waitForSelector('dl ::-p-text(gluten)');
  await page.waitForSelector('td::-p-text(kcal)');
  const stored = await printed(page);
  expect(stored).toHaveLength(1);
  for (const text of ['BLT', '3 slices bacon', 'gluten', 'kcal']) expect(stored[0]).toContain(unspaced(text));
  expect(faults).toEqual([]);
});
