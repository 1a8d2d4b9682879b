import fc from 'fast-check';
import { expect, it } from 'vitest';
import { moneyOf } from '../fields/money.js';
import { readProducts, readRecipes } from '../read.js';
import { writeProducts } from './stock-table.js';

async function rowsOf(text, name = 'stock.csv', read = readProducts) {
  const bytes = Buffer.from(text);
  const source = {
    name,
    size: bytes.length,
    async *read(start, end) {
      yield bytes.subarray(start, end);
    },
  };
  const found = [];
  for await (const rows of read(source))
    found.push(...rows.flatMap((row) => ('record' in row ? row.record : 'problem' in row ? row.problem : [])));
  return found;
}

it('reads a sheet as a bar keeps it', async () => {
  expect(
    await rowsOf(
      'Back bar\n\nBottle;Size (cl);Cost;ABV;Qty\nGINS;;;;\nTanqueray;70;21,00 €;43,1%;2,5\nRye;0,7 l;5,00;100 proof;0\nTotal;;26,00;;',
    ),
  ).toEqual([
    { name: 'Tanqueray', pack: '70 cl', price: 21, abv: 43.1, onHand: '2.5' },
    { name: 'Rye', pack: '0.7 l', price: 5, abv: 50, onHand: '0' },
  ]);
});

it('reads a price by weight, and a pack in two columns', async () => {
  expect(await rowsOf('Item,Quantity,Unit,Price\nHam,,,£9/kg\nBrie,1.5,kg,"£1,016.50"\nLemons,,each,25p')).toEqual([
    { name: 'Ham', pack: '1 kg', price: 9 },
    { name: 'Brie', pack: '1.5 kg', price: 1016.5 },
    { name: 'Lemons', pack: '1', price: 0.25 },
  ]);
});

it('tells a label with no allergens from one that nobody has read', async () => {
  expect(await rowsOf('Product,Allergens\nA,None\nB,\nC,"Wheat, Eggs & soya. May contain nuts"\nD,pineapple')).toEqual([
    { name: 'A', allergens: [] },
    { name: 'B' },
    { name: 'C', allergens: ['gluten', 'egg', 'soy'], mayContain: ['tree nut'] },
    expect.stringMatching(/"pineapple" is not an allergen/),
  ]);
  expect(await rowsOf('Product,Gluten,Milk,Sesame\nBun,x,,may')).toEqual([
    { name: 'Bun', allergens: ['gluten'], mayContain: ['sesame'] },
  ]);
});

it('reads dates by their column, and refuses what could be two things', async () => {
  const dates = await rowsOf(
    'Product,Use by\nA,31/10/2026\nB,03/11/26\nC,2026-11-04\nD,5 Nov 2026\nE,"November 6, 2026"',
  );
  expect(dates.map(({ useBy }) => useBy)).toEqual([
    '2026-10-31',
    '2026-11-03',
    '2026-11-04',
    '2026-11-05',
    '2026-11-06',
  ]);
  expect(
    await rowsOf('Product,Use by,Price,ABV\nA,03/11/2026\nB,,"1,250"\nC,,,0.4\nD,,ask\nE,2026-02-30\nF,,,140'),
  ).toEqual(
    [/2026-11-03 or 2026-03-11/, /1250 or 1.250/, /40% or 0.4%/, /not an amount of money/, /no date/, /0 to 100/].map(
      (text) => expect.stringMatching(text),
    ),
  );
});

it.each(['csv', 'jsonl'] as const)('reads back what it writes as %s', async (format) => {
  const products = [
    {
      name: '=Gin',
      food: 'gin',
      pack: '70cl',
      price: 1.125,
      abv: 0.4,
      allergens: [],
      mayContain: ['milk'],
      onHand: '2',
      useBy: '2026-01-02',
    },
    { name: 'TOTAL', allergens: ['egg', 'tree nut'] },
    { name: 'HP SAUCE' },
  ];
  let text = '';
  for await (const part of writeProducts(
    format,
    (async function* () {
      yield products;
    })(),
  ))
    text += part;
  expect(await rowsOf(text, `stock.${format}`)).toEqual(products);
});

it('reads money as any country writes it', () => {
  const formats = Object.entries({
    'en-GB': 'GBP',
    'en-US': 'USD',
    'de-DE': 'EUR',
    'fr-FR': 'EUR',
    'de-CH': 'CHF',
    'sv-SE': 'SEK',
  }).map(([locale, currency]) => new Intl.NumberFormat(locale, { style: 'currency', currency }));
  fc.assert(
    fc.property(fc.nat(1e9), fc.constantFrom(...formats), (cents, format) => {
      expect(moneyOf(format.format(cents / 100))).toBe(cents / 100);
    }),
  );
});

it("keeps a recipe's selling price", async () => {
  const recipes = await rowsOf(
    'name,ingredients,Price\nBLT,2 slices bread; 3 rashers bacon,£6.50\nSpecial,1 roll; 1 lobster,market price',
    'menu.csv',
    readRecipes as never,
  );
  expect(recipes.map(({ price }) => price)).toEqual([6.5, undefined]);
});

it('tells strengths that a spreadsheet keeps as fractions from those of alcohol-free drinks', async () => {
  const strengths = async (text) => (await rowsOf(text)).map(({ abv }) => abv);
  expect(await strengths('Bottle,ABV\nTanqueray,0.431\nRye,0.5\nLager,0.005')).toEqual([43.1, 50, 0.5]);
  expect(await strengths('Bottle,ABV\nTanqueray,43.1\nLager,0.5')).toEqual([43.1, 0.5]);
});

it.each(['Qty in stock', 'No. in stock', 'Stock qty', 'Closing stock', 'Packs left', 'SOH'])(
  'takes "%s" for what is on hand',
  async (header) => {
    expect(await rowsOf(`Item,Min stock,Stock value,${header}\nHam,5,£13,2`)).toEqual([{ name: 'Ham', onHand: '2' }]);
  },
);

it('knows a label, a date and a cost under freer headers', async () => {
  expect(
    await rowsOf(
      'Item,Sell price,Trade price,Allergens checked,Allergens on label,May contain traces of,Exp. date\nBap,2,0.25,yes,wheat,sesame,2027-01-05',
    ),
  ).toEqual([{ name: 'Bap', price: 0.25, allergens: ['gluten'], mayContain: ['sesame'], useBy: '2027-01-05' }]);
});

it('reads what is sold loose, and keeps the label of what has no price yet', async () => {
  expect(
    await rowsOf(
      'Item,Pack,Cost,Allergens\nLemons,each,30p\nCarrots,per kg,80p\nHam,per 100g,1.30\nGherkins,2kg,TBC,mustard',
    ),
  ).toEqual([
    { name: 'Lemons', pack: '1', price: 0.3 },
    { name: 'Carrots', pack: '1 kg', price: 0.8 },
    { name: 'Ham', pack: '100g', price: 1.3 },
    { name: 'Gherkins', pack: '2kg', allergens: ['mustard'] },
  ]);
});

it.each([
  ['Btl Size', '70cl', '70cl'],
  ['Size ml', '700', '700 ml'],
  ['Bottle vol.', '1L', '1L'],
  ['Pack', 'box of 48', '48'],
  ['Pack', 'tray 30', '30'],
  ['Pack', 'case of 6 x 75cl', '6 x 75cl'],
])('reads the pack under %s from %s, and a count of OUT as none', async (header, cell, pack) => {
  expect(await rowsOf(`Item,${header},Count\nGin,${cell},OUT`)).toEqual([{ name: 'Gin', pack, onHand: '0' }]);
});

it('reads a count that is in words', async () => {
  const rows = await rowsOf('Item,In stock\nJam,half\nHam,OUT\nBrie,nil');
  expect(rows.map(({ onHand }) => onHand)).toEqual(['0.5', '0', '0']);
});

it('names the columns that it does not read', async () => {
  const bytes = Buffer.from('Product,Price,Milk,In the fridge,Supplier\nBrie,4,x,2,Lactalis');
  const source = {
    name: 'stock.csv',
    size: bytes.length,
    async *read() {
      yield bytes;
    },
  };
  const skips = async (options) => {
    const found = [];
    for await (const rows of readProducts(source, options)) found.push(...rows.flatMap((row) => row.skipped ?? []));
    return found;
  };
  expect(await skips({})).toEqual([expect.stringContaining('not read: "In the fridge", "Supplier".')]);
  expect(await skips({ columns: { onHand: 'In the fridge' } })).toEqual([expect.stringContaining('read: "Supplier".')]);
});
