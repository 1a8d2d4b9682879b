import { FeedbackService } from '@montagu/contracts';
import { expect } from 'vitest';
import { audit, button, montagu, panel, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const titlesIn = (page, name) => panel(page, name).getByRole('link').allTextContents();

/** Taps where the first two buttons stand now, so quickly that the browser counts a double click. */
async function tapTwo(page, buttons) {
  await buttons.nth(1).scrollIntoViewIfNeeded();
  const boxes = [await buttons.nth(0).boundingBox(), await buttons.nth(1).boundingBox()];
  for (const [at, { x, y, width, height }] of boxes.entries()) {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down({ clickCount: at + 1 });
    await page.mouse.up({ clickCount: at + 1 });
  }
}

test('the shelf is remembered, and shows what can be made, what to buy next and a bar menu', async () => {
  const page = await visit('/kitchen?collection=starter-cocktails', PHONE);
  await shown(page.getByText('The shelf is bare'));
  for (const food of ['gin', 'campari', 'xqzzy', 'lime', 'simple syrup']) {
    await page.getByRole('combobox', { name: 'Add a food' }).fill(food);
    await page.keyboard.press('Enter');
  }
  const box = page.getByRole('combobox', { name: 'Add a food' });
  await box.fill('gruy');
  await page.reload();
  expect(await box.inputValue()).toBe('gruy');
  await box.clear();
  const negroni = panel(page, 'What I can make')
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name: 'Negroni', exact: true }) });
  await shown(negroni.getByText('needs sweet vermouth'));
  await shown(button(page, 'Remove xqzzy (not known)'));
  await button(page, 'I have sweet vermouth').dblclick({ delay: 200 });
  await shown(negroni.getByText('ready'));
  expect(await page.getByRole('button', { name: /^Remove/ }).count()).toBe(6);
  await shown(panel(page, 'A bar menu').getByText('Bottles:'));
  await audit(page);

  await page.getByRole('link', { name: 'Create something from these' }).click();
  await shown(page.locator('[data-line]'));
  for (const line of await page.locator('[data-line]').allTextContents()) {
    expect(line).toMatch(/gin|campari|lime|simple syrup|sweet vermouth|water/);
  }

  await page.goBack();
  const shelf = page.getByRole('button', { name: /^Remove/ });
  for (const name of [/^Add /, /^I have /]) {
    await shown(page.getByRole('button', { name, disabled: false }));
    const before = await shelf.count();
    await tapTwo(page, page.getByRole('button', { name }));
    expect(await shelf.count()).toBe(before + 2);
    await page.getByRole('button', { name, disabled: true }).first().waitFor({ state: 'detached' });
  }
});

test('recommendations follow ratings, and a menu keeps what is pinned and outlasts a failure, on a phone at night', async () => {
  const collection = await montagu.trained('starters/sandwiches.jsonl');
  await montagu.of(FeedbackService).sendFeedback({ collection, user: 'ann', recipeId: 'blt', rating: 5 });
  const page = await visit(`/kitchen?collection=${collection}`, { ...PHONE, colorScheme: 'dark', refusals: [503] });
  await shown(page.getByText('Rate a few recipes'));
  await page.getByText('You are guest').click();
  await page.getByLabel('Another user').fill('ann');
  await page.keyboard.press('Enter');
  await shown(page.getByText(/You seem to like .*bacon/));
  await shown(panel(page, 'Recommended for me').getByText(/BLT|bacon/));
  await page.getByRole('button', { name: /^Back to guest/ }).click();
  await shown(page.getByText('Rate a few recipes'));

  await soon(() => titlesIn(page, 'A menu')).toHaveLength(5);
  const [kept, ...others] = await titlesIn(page, 'A menu');
  await page.getByRole('button', { name: `Keep ${kept}`, exact: true }).click();
  await page.getByRole('button', { name: 'Plan another' }).click();
  await soon(async () => (await titlesIn(page, 'A menu')).filter((title) => others.includes(title))).toEqual([]);
  const planned = await titlesIn(page, 'A menu');
  expect(planned).toContain(kept);

  await panel(page, 'A menu').getByRole('link').first().click();
  await page.goBack();
  await page.reload();
  await soon(() => titlesIn(page, 'A menu')).toEqual(planned);

  await page.route('**/PlanMenu', (route) => route.fulfill({ status: 503 }));
  await button(page, 'Plan another').click();
  await shown(panel(page, 'A menu').getByRole('alert'));
  expect(await titlesIn(page, 'A menu')).toEqual(planned);
  await page.unroute('**/PlanMenu');
  await page.reload();
  await soon(() => titlesIn(page, 'A menu')).toEqual(planned);
  await panel(page, 'A menu').getByRole('radio', { name: '7' }).click();
  await soon(() => titlesIn(page, 'A menu')).toHaveLength(7);
  expect(await titlesIn(page, 'A menu')).toEqual(expect.arrayContaining(planned));
  await button(page, 'Undo').click();
  await soon(() => titlesIn(page, 'A menu')).toEqual(planned);
});

test('a change of diets only marks the menu, and the next plan drops the pins that break them and says why', async () => {
  const fillings = { Nutty: 'peanut butter', Ham: 'ham', Egg: 'egg', Tuna: 'tuna', Cheese: 'cheddar' };
  const collection = await montagu.trained(
    Object.entries(fillings).map(([title, food]) => ({ title, ingredients: ['1 baguette', `2 oz ${food}`] })),
  );
  const page = await visit(`/kitchen?collection=${collection}`, PHONE);
  const menu = panel(page, 'A menu');
  for (const title of ['Nutty', 'Ham']) await button(menu, `Keep ${title}`).click();
  await menu.getByRole('radio', { name: '3' }).click();
  await soon(() => titlesIn(page, 'A menu')).toHaveLength(3);

  const planned = await titlesIn(page, 'A menu');
  await toggleDiet(page, 'vegetarian', 'vegetarian', 'peanut', 'lupin');
  await shown(menu.getByText('Not for you: contains peanut'));
  await page.reload();
  await shown(menu.getByText('Not for you: contains peanut'));
  expect(await titlesIn(page, 'A menu')).toEqual(planned);
  expect(await menu.getByRole('button', { pressed: true }).count()).toBe(2);

  await button(menu, 'Plan another').click();
  await shown(menu.getByText('Nutty is no longer kept: contains peanut.'));
  expect(await titlesIn(page, 'A menu')).not.toContain('Nutty');
  expect(await button(menu, 'Keep Ham').getAttribute('aria-pressed')).toBe('true');
  await button(menu, 'Undo').click();
  await shown(menu.getByText('Not for you: contains peanut'));
  await button(menu, 'Redo').click();
  await shown(menu.getByText('Nutty is no longer kept'));
});
