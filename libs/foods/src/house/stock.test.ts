import { describe, expect, it } from 'vitest';
import { allergensIn } from '../vocabulary/contents.js';
import { costOf } from './cost.js';
import { costingOf } from './costing.js';
import { checkAgainst } from './stock.js';
import { AIOLI, allergens, diets, kitchen, one, prep, recipe, SLAW } from './testing/houses.js';

describe('stock', () => {
  const deli = kitchen(
    [AIOLI, SLAW, prep('House zhoug', '100 g cilantro')],
    [
      { name: 'Cranberry sauce', pack: '250 g', price: 1.5, allergens: ['celery'] },
      { name: "Hellmann's mayonnaise", pack: '2.5 kg', price: 10, allergens: ['egg'] },
      { name: 'Pesto', allergens: ['milk'] },
      { name: 'White bloomer', pack: '16 slices', price: 2.4 },
      { name: 'Eggs', pack: '30', price: 6 },
      { name: 'Olive oil', pack: '1 l', price: 8 },
      { name: 'Deli Gold', food: 'cheddar', pack: '1 kg', price: 8, mayContain: ['peanut'] },
      { name: 'Cilantro', pack: '100 g', price: 1 },
    ],
  );
  const bar = kitchen(
    [],
    [
      { name: 'Beefeater', pack: '70cl', price: 17.5, abv: 44 },
      { name: 'Tanqueray', pack: '70cl', abv: 47.3 },
      { name: 'Laphroaig 10', abv: 43 },
      { name: 'Zorblat Zero', food: 'rum', abv: 0 },
      { name: 'Tonic water', pack: '24 x 200 ml', price: 12 },
    ],
    'cocktail',
  );

  it('is used by name, by brand, or as the one product of that food', () => {
    for (const line of ["20 g Hellmann's mayonnaise", '20 g hellmanns', '20 g mayo'])
      expect(one(deli, line).product?.name).toBe("Hellmann's mayonnaise");
    for (const line of ['20 g vegan mayonnaise', "20 g Duke's mayonnaise", '20 g house aioli'])
      expect(one(deli, line).product).toBeUndefined();
    expect(one(bar, '30 ml Laphroaig').composition.abv).toBe(43);
    expect(one(bar, '30 ml Tanqueray').composition.abv).toBe(47.3);
    expect(one(bar, '30 ml gin').product).toBeUndefined();
    expect(diets(bar, '30 ml Zorblat Zero')).toContain('alcohol-free');
  });

  it('takes allergens from the label, and doubts one that the food always has', () => {
    expect(allergens(deli, '25 g cranberry sauce')).toEqual(['celery']);
    expect(allergensIn(one(deli, '20 g mayo').mayContain)).toEqual(['egg']);
    expect(allergens(deli, '20 g pesto')).toEqual(['milk']);
    expect(allergensIn(one(deli, '20 g pesto').mayContain)).toContain('tree nut');
    expect(allergensIn(one(deli, '20 g Deli Gold').mayContain)).toEqual(['peanut', 'milk']);
  });

  it.each([
    [deli, '2 slices white bloomer', 0.3],
    [deli, '25 g cranberry sauce', 0.15],
    [deli, '1 jar cranberry sauce', 1.5],
    [deli, '4 egg yolks', 0.8],
    [deli, '1 recipe house zhoug', 1],
    [bar, '1 oz Beefeater', 0.739],
    [bar, '100 ml tonic water', 0.25],
    [bar, '1 bottle tonic water', 0.5],
    [bar, 'ice', 0],
  ])('costs a line (%#)', (reader, line, total) => {
    expect(costOf(one(reader, line))).toEqual({ total: expect.closeTo(total, 2), unpriced: [] });
  });

  it('tells a line that no product fits from one that several do', () => {
    const { reasons } = costingOf(
      ['30 ml gin', '30 ml pisco'].flatMap((line) => bar.read(line)),
      {},
    );
    expect(reasons).toEqual([expect.stringMatching(/^it could be .*Tanqueray/), 'it is not in the stock list']);
  });

  it('costs through preps and yields, and lists what has no price', () => {
    const lines = ['95 g house slaw', '10 g house zhoug', 'cranberry sauce'].flatMap((line) => deli.read(line));
    const cost = costingOf(lines, { price: 5, targetMargin: 70 });
    // A tenth of the slaw, which has a quarter of the aioli's 0.80 of eggs and 4.00 of oil.
    expect(cost.total).toBeCloseTo(0.12);
    expect(cost.unpriced.map((name) => name.toLowerCase())).toEqual([
      'cabbage',
      'worcestershire sauce',
      'sesame seeds',
      'house zhoug',
      'cranberry sauce',
    ]);
    expect(cost.reasons.slice(-2)).toEqual(['its recipe has no yield', 'the line has no amount']);
    expect([cost.margin, cost.targetPrice]).toEqual([undefined, undefined]);
  });

  it.each([
    [['salt and pepper, to taste'], 80],
    [['1 pinch salt', 'sunflower oil, to taste'], 80],
    [['100 ml sunflower oil', 'sunflower oil, to taste'], undefined],
    [['sunflower oil, for frying'], undefined],
    [['1 pinch saffron'], undefined],
  ])('with %j unpriced, the margin is %s', (more, margin) => {
    const lines = ['2 slices white bloomer', ...more].flatMap((line) => deli.read(line));
    const cost = costingOf(
      lines.map((each, at) => (at ? { ...each, product: undefined } : each)),
      { price: 1.5 },
    );
    expect([cost.margin, cost.unpriced.length > 0]).toEqual([margin, true]);
  });

  it('gives the margin on one serving, and the price for a target', () => {
    expect(costingOf(deli.read('8 slices white bloomer'), { price: 1.5, targetMargin: 75, servings: 4 })).toMatchObject(
      { total: 1.2, margin: 80, targetPrice: 1.2 },
    );
  });

  it('refuses an amount in no known unit', () => {
    for (const pack of ['70cl', '6 x 330ml', '30', '1 dozen', '1 bunch', '40 rashers', '40 cloves', '12 lemons'])
      checkAgainst(deli, { name: 'x', pack, onHand: '0' });
    for (const pack of ['3 firkins', 'large', '0'])
      expect(() => checkAgainst(deli, { name: 'x', pack })).toThrow(/no known unit/);
  });
});

it('takes a house pour from the stock, but no bought product for a recipe', () => {
  const reader = kitchen(
    [],
    [
      { name: 'House gin', abv: 37.5 },
      { name: 'Pesto', allergens: ['milk'] },
    ],
  );
  expect(one(reader, '50 ml house gin').composition.abv).toBe(37.5);
  expect(diets(reader, '50 ml house gin')).toContain('vegan');
  expect(one(reader, '20 g pesto (see recipe)')).toMatchObject({ missingRecipe: 'house pesto', product: undefined });
});

it('counts a pack in units that are also foods', () => {
  const reader = kitchen(
    [],
    [
      { name: 'Back bacon', pack: '40 rashers', price: 10 },
      { name: 'Garlic', pack: '40 cloves', price: 2 },
    ],
  );
  expect(['3 rashers back bacon', '4 cloves garlic'].map((line) => costOf(one(reader, line)).total)).toEqual([
    0.75, 0.2,
  ]);
});

it('does not take a product for the sandwich that is named after it', () => {
  const dishes = [
    recipe('Smoked Salmon', '2 slices rye bread; 60 g smoked salmon; 30 g zorblat'),
    recipe('Hummus', '400 g chickpeas; 50 g yogurt; 1 pita bread'),
  ];
  const reader = kitchen(dishes, [{ name: 'Smoked salmon' }, { name: 'Hummus' }]);
  expect(diets(reader, '55 g smoked salmon')).toContain('gluten-free');
  expect(diets(reader, '55 g hummus')).not.toContain('dairy-free');
});
