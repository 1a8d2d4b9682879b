import { describe, expect, test } from 'vitest';
import { linesIn, read, recipesIn } from '../testing/reading.js';
import { workbookOf } from '../testing/workbook.js';

const lines = async (csv) => (await linesIn('a.csv', csv))[0];

describe('a column for each layer', () => {
  test('takes every column of foods, and no other', async () => {
    const csv = `Item,Category,Bread,Filling,Crunch,Sauce,Allergens,Cost
BLT,Classic,2 slices rye,3 rashers bacon,30g lettuce; 60g tomato,,mustard,1.60`;
    expect(await recipesIn('a.csv', csv)).toEqual([
      {
        title: 'BLT',
        ingredients: ['2 slices rye bread', '3 rashers bacon', '30g lettuce', '60g tomato'],
        tags: ['Classic'],
      },
    ]);
  });

  test.each([
    ['Drink,Spirit,ml,Citrus,ml\nSour,gin,50,lemon juice,25', ['50 ml gin', '25 ml lemon juice']],
    ['Drink,Qty,Spirit,Qty,Mixer\nHighball,2 oz,gin,4 oz,tonic', ['2 oz gin', '4 oz tonic']],
    ['Drink,Base,Base oz,Bitters\nPink,gin,2,2 dashes orange', ['2 oz gin', '2 dashes orange bitters']],
    ['Sandwich,Bread,Meat,Cheese\nMelt,baguette,ham,yes', ['baguette', 'ham', 'Cheese']],
    ['Name,Bread,Ingredients\nMelt,baguette,ham; brie', ['baguette', 'ham', 'brie']],
    ['Name,Bread,Ingredients\nMelt,baguette,1 baguette; brie', ['1 baguette', 'brie']],
  ])('reads %j', async (csv, expected) => expect(await lines(csv)).toEqual(expected));
});

describe('a column for each bottle', () => {
  test.each([
    ['Drink,Gin (ml),Rum (ml),Campari (ml),Price\nA,30,0,30,9\nB,,50,,9', ['30 ml Gin', '30 ml Campari']],
    [
      'All in oz\nCocktail,Gin,Lime juice,Zorblat,Soda\nA,2,3/4,0.5,top',
      ['2 oz Gin', '3/4 oz Lime juice', '0.5 oz Zorblat', 'Soda, top'],
    ],
    [
      ',Gin,Vermouth,Angostura\nA,60 ml,10 ml,2 dashes\nTotal,60,10,2',
      ['60 ml Gin', '10 ml Vermouth', '2 dashes Angostura'],
    ],
    ['Drink,Gin,Bitters\n,ml,dashes\nA,6e1,２', ['60 ml Gin', '2 dashes Bitters']],
  ])('reads %j', async (csv, expected) => expect(await lines(csv)).toEqual(expected));

  test('rejects a row whose formula failed', async () => {
    const { problems } = await read('a.csv', 'Drink,Gin,Campari\nA,30,30\nB,30,20\nC,30,#DIV/0!');
    expect(problems).toMatchObject([{ row: 4, problem: expect.stringContaining('#DIV/0!') }]);
  });

  test.each([
    ['allergens', 'Dish,Gluten,Milk,Egg,Fish,Mustard\nBLT,x,x,x,,x\nMelt,x,x,,x,'],
    ['nutrition', 'Dish,Kcal,Fat,Sugar,Salt\nBLT,500,20,4,2.1'],
    ['stock', 'Ingredient,Quantity,Unit\nGin,2,l\nRum,1,l'],
    ['prices', 'Product,Pack size,Price,Allergens\nBloomer,16 slices,2.40,gluten'],
  ])('is not a sheet of %s', async (_, csv) => {
    expect(await read('a.csv', csv)).toMatchObject({ records: [], problems: [{ row: 0 }] });
  });
});

test.each([
  'Item,Ingredients,Cost\nGimlet,2 oz gin; 1 oz lime,2',
  'Cocktail,Recipe\nGimlet,2 oz gin; 1 oz lime',
  'Drink,Ingredient,Portion,Unit\nGimlet,gin,2,oz\n,lime,1,oz',
  'Drink,Ingredient,oz\nGimlet,gin,2\n,lime,1',
  'Drink,Ingredient,Amount (oz),Amount (dashes)\nGimlet,gin,2,\n,lime,1,',
  'Drink,Ingredient,Amount,Unit\nGimlet,"gin\nlime","2\n1",oz',
])('%j is a Gimlet', async (csv) => {
  expect(await recipesIn('a.csv', csv)).toEqual([{ title: 'Gimlet', ingredients: ['2 oz gin', '1 oz lime'] }]);
});

test('with an ingredient a row, a wrapped name keeps its amount and every step is kept', async () => {
  const csv = 'Drink,Ingredient,Amount,Unit,Steps\nGimlet,"gin\n(London dry)",50,ml,Chill.\n,lime,20,ml,Pour.';
  expect(await recipesIn('a.csv', csv)).toEqual([
    { title: 'Gimlet', ingredients: ['50 ml gin (London dry)', '20 ml lime'], instructions: ['Chill.', 'Pour.'] },
  ]);
});

test('a workbook of recipe cards gives a recipe for each, and none for the stock', async () => {
  const header = ['Ingredient', 'Qty', 'Unit', 'Cost'];
  const workbook = workbookOf({
    Aioli: [header, ['egg yolks', 4], ['oil', 1.125, 'l', 3], ['Total', null, null, 3], [], ['Method'], [1, 'Whisk.']],
    Syrups: [
      ['Simple'],
      ['Yield:', '800 ml'],
      header,
      ['sugar', 500, 'g'],
      [],
      ['Honey Syrup'],
      header,
      ['honey', 300, 'g'],
    ],
    Stock: [header, ['gin', 2, 'l', 20]],
  });
  expect(await recipesIn('preps.xlsx', workbook)).toEqual([
    { title: 'Aioli', ingredients: ['4 egg yolks', '1 1/8 l oil'], instructions: ['Whisk.'] },
    { title: 'Simple', ingredients: ['500 g sugar'], yield: '800 ml' },
    { title: 'Honey Syrup', ingredients: ['300 g honey'] },
  ]);
});
