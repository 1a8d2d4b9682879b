import { StockService } from '@montagu/contracts';
import { audit, button, montagu, panel, PHONE, shown, test, visit } from './support/page.js';

const DRINKS = [
  { title: 'Negroni', ingredients: ['30 ml gin', '30 ml campari', '30 ml sweet vermouth'] },
  { title: 'Americano', ingredients: ['30 ml campari', '30 ml sweet vermouth', '60 ml soda water'] },
  { title: 'Gimlet', ingredients: ['60 ml gin', '20 ml lime juice', '20 ml simple syrup'] },
  { title: 'Daiquiri', ingredients: ['60 ml white rum', '20 ml lime juice', '20 ml simple syrup'] },
  { title: 'Manhattan', ingredients: ['60 ml rye whiskey', '30 ml sweet vermouth', '2 dashes angostura bitters'] },
];

test('a bar adds and deletes stock, prices a drink for a margin, and sees what it can pour, on a phone', async () => {
  const collection = await montagu.trained(DRINKS, 'cocktail');
  for (const name of ['Campari', 'Sweet vermouth'])
    await montagu.of(StockService).setProduct({ collection, product: { name, pack: '1 l', price: 20 } });
  const page = await visit(`/stock?collection=${collection}`, PHONE);
  const go = (name) => page.getByRole('link', { name, exact: true }).first().click();
  await button(page, 'Add a product').click();
  await page.getByLabel('Name', { exact: true }).fill('House pour');
  await page.getByLabel('Food', { exact: true }).fill('gin');
  await page.getByLabel('Pack size').fill('70cl');
  await page.reload();
  await page.getByLabel('Pack price').fill('28');
  await button(page, 'Save product').dblclick();
  await shown(page.getByText('gin · 70cl for 28.00'));

  await go('My kitchen');
  const makeable = panel(page, 'What I can make');
  const negroni = makeable.getByRole('listitem').filter({ hasText: 'Negroni' });
  await button(makeable, 'From stock').click();
  await shown(negroni.getByText('ready'));
  await shown(panel(page, 'A bar menu').getByText('Bottles:'));
  await audit(page);

  // 1.20 of gin, and 0.60 each of the others.
  await negroni.getByRole('link').click();
  await page.getByLabel('Target margin').fill('80');
  await shown(page.getByText('For the target, sell it at 12.00'));
  await page.getByLabel('Selling price').fill('9,60');
  await button(page, 'Save this price').click();
  await button(page, 'Save this price').waitFor({ state: 'detached' });
  await shown(page.getByText('At 9.60, the margin is 75.0%'));

  // Someone else adds to a label while it is being changed here.
  await go('Stock');
  await button(page, 'Edit Campari').click();
  await button(page.getByRole('group', { name: 'Allergens on its label' }), 'egg').click();
  await montagu.of(StockService).setProduct({ collection, product: { name: 'Campari', allergens: ['milk'] } });
  await page.reload();
  await button(page, 'Save product').click();
  await shown(page.getByText(/allergens: (milk, egg|egg, milk)/));

  await button(page, 'Edit House pour').click();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await shown(page.getByText('Deleted House pour.'));
  await shown(panel(page, '2 products'));
  await go('My kitchen');
  await shown(negroni.getByText('needs gin'));
});
