import axe from 'axe-core';
import { afterAll, test as anyTest, expect, onTestFinished } from 'vitest';
import { PATIENCE_SECONDS } from '../../support/processes.js';
import { montagu } from '../../support/shared.js';
import { CHROMIUM, launch } from '../../support/chromium.js';

export { montagu };

export const PHONE = { viewport: { width: 390, height: 720 } };

export const test = anyTest.skipIf(!CHROMIUM || !montagu);

let browser;
afterAll(async () => (await browser)?.close());

/** Fails on a serious axe finding, and on a page that is wider than its window. */
export async function audit(page) {
  await page.locator('[data-loading]').first().waitFor({ state: 'detached' });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}

/**
 * Opens a path, or a whole address, in a fresh profile. When the test ends the page is audited, and a console error
 * or a request to another origin fails it. `refusals` are the HTTP statuses that the test brings about on purpose,
 * which Chromium logs as errors. The other options are Playwright's, such as `viewport` and `colorScheme`.
 */
export async function visit(path, { refusals = [], ...options } = {}) {
  const address = new URL(path, montagu.url);
  browser ??= launch();
  const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(PATIENCE_SECONDS * 1000);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => {
    const expected = refusals.some((status) => message.text().includes(`status of ${status}`));
    if (message.type() === 'error' && !expected) faults.push(`${message.text()} ${message.location().url}`);
  });
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== address.origin) faults.push(`A request to ${request.url()}`);
  });
  onTestFinished(async () => {
    try {
      await audit(page);
      expect(faults).toEqual([]);
    } finally {
      await context.close();
    }
  });
  await page.goto(address.href);
  return page;
}

/** `await shown(locator)` waits until it can be seen. */
export const shown = (locator) => locator.first().waitFor();

/** `await soon(() => locator.count()).toBe(3)` tries until the expectation holds. */
export const soon = (read) => expect.poll(read);

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

/** Switches diets and allergens on or off in the bar that every view has. */
export async function toggleDiet(page, ...names) {
  const bar = page.getByRole('complementary', { name: 'What suits me' });
  await bar.getByRole('button', { name: /^Diets and allergies/ }).click();
  for (const name of [...names, 'Done']) await bar.getByRole('button', { name, exact: true }).click();
}

/** Holds back the page's calls of a method, as a slow connection would, until what it returns is called. */
export async function delay(page, method) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  // The page may have given up on the call by then.
  await page.route(`**/${method}`, (route) => held.then(() => route.continue()).catch(() => undefined));
  return release;
}
