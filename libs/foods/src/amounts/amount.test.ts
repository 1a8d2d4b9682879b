import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { first, reader } from '../lines/testing/reading.js';
import { UNITS } from './units.js';

describe('the pound sign', () => {
  it.each(['2# beef', '2 # beef', '2#beef', '2# 80/20 beef'])('is a pound in %s', (line) => {
    expect(first(line)).toMatchObject({ quantity: 2, unit: 'pound', food: { name: 'beef' } });
  });

  it.each(['1 #10 can tomatoes', '1 # 2 can tomatoes'])('is no weight in %s', (line) => {
    expect(first(line).unit).not.toBe('pound');
  });
});

describe('quantities', () => {
  it.each([
    ['2/3 cup mayonnaise', 2 / 3],
    ['½ C sauerkraut', 0.5],
    ['1½ oz gin', 1.5],
    ['1 ⅓ c walnuts', 4 / 3],
    ['1 1⁄2 oz gin', 1.5],
    ['1¹⁄₂ oz gin', 1.5],
    ['1&frac12; oz gin', 1.5],
    ['1Â½ oz gin', 1.5],
    ['11/2 teaspoons salt', 1.5],
    ['1 / 2 cup milk', 0.5],
    ['1 and 3/4 oz rye whiskey', 1.75],
    ['1-1/4 jiggers Applejack.', 1.25],
    ['4,5 cl gin', 4.5],
    ['.25 tsp salt', 0.25],
    ['1,000 ml water', 1000],
    ['1.000 g flour', 1000],
    ['1.500ml water', 1500],
    ['1.250 Grams flour', 1250],
    ['1.500 kg flour', 1.5],
    ['1.500 gallons water', 1.5],
    ['0.125 oz gin', 0.125],
    ['0.125 g saffron', 0.125],
    ['236.588 ml milk', 236.588],
    ['0,125 l milk', 0.125],
    ['two tablespoons cream cheese', 2],
    ['one and a half cups rice', 1.5],
    ['three quarters cup sugar', 0.75],
    ['half a lemon', 0.5],
    ['half a dozen eggs', 6],
    ['an egg', 1],
    ['a couple of limes', 2],
    ['About 2 cups milk', 2],
    ['- 2 oz gin', 2],
    ['1. 2 oz gin', 2],
    ['2x eggs', 2],
    ['Sauce: 2 tbsp mayo', 2],
    ['2 3/4-inch-thick tuna steaks', 2],
    ['Two ¼-ounce packets yeast', 2],
    ['1 tbsp plus 1 tsp honey', 4 / 3],
    ['1 cup minus 2 tbsp milk', 7 / 8],
    ['1 lb 2 oz flour', 1.125],
    ['500g/1lb 2oz flour', 500],
    ['1 cup (250 ml) milk', 1],
  ])('%s', (line, quantity) => {
    expect(first(line).quantity).toBeCloseTo(quantity);
    expect(first(line).quantityMax).toBeUndefined();
    expect(first(line).food).toBeDefined();
  });

  it.each([
    '7-Up',
    'half-and-half',
    '2% milk',
    '2:1 simple syrup',
    'a little olive oil',
    '1/0 cup milk',
    'Havana Club 3',
  ])('%s has none', (line) => expect(first(line).quantity).toBeUndefined());

  it.each([
    ['2-3 dashes orange bitters', 2, 3],
    ['2–4 limes', 2, 4],
    ['1 to 2 tsp horseradish', 1, 2],
    ['two or three limes', 2, 3],
    ['1 1/2 - 2 cups milk', 1.5, 2],
    ['1.000-1.500 g flour', 1000, 1500],
    ['200g-250g pasta', 200, 250],
  ])('%s is a range', (line, quantity, quantityMax) => expect(first(line)).toMatchObject({ quantity, quantityMax }));

  it.each([
    ['Dry vermouth 15 ml', 15, 'milliliter', 'dry vermouth'],
    ['Gin: 2 oz', 2, 'ounce', 'gin'],
    ['Flour - 200g', 200, 'gram', 'flour'],
    ['limes x 3', 3, undefined, 'lime'],
  ])('%s has its amount after the food', (line, quantity, unit, name) => {
    expect(first(line)).toMatchObject({ quantity, unit, food: { name }, note: undefined, confidence: 1 });
  });

  it('reads any mixed number with any spelling of a measure', () => {
    const spellings = UNITS.filter(({ kind }) => kind === 'volume' || kind === 'weight').flatMap(
      ({ name, spellings }) => [name, ...spellings].map((spelling) => [spelling, name]),
    );
    const fraction = fc
      .integer({ min: 2, max: 8 })
      .chain((bottom) => fc.tuple(fc.integer({ min: 1, max: bottom - 1 }), fc.constant(bottom)));
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 999 }),
        fraction,
        fc.constantFrom(' ', '-', ' and '),
        fc.constantFrom(...spellings),
        (whole, [top, bottom], gap, [spelling, unit]) => {
          const found = reader.read(`${whole}${gap}${top}/${bottom} ${spelling} milk`);
          expect(found).toMatchObject([
            { quantity: expect.closeTo(whole + top / bottom), unit, food: { name: 'milk' } },
          ]);
        },
      ),
      { numRuns: 500 },
    );
  });
});

describe('units', () => {
  it.each([
    ['1 T butter', 'tablespoon'],
    ['1 t salt', 'teaspoon'],
    ['120g smoked salmon', 'gram'],
    ['2 fl. oz. cream', 'fluid ounce'],
    ['2 fluid ounces cream', 'fluid ounce'],
    ['2 ds Angostura bitters', 'dash'],
    ['1 bar spoon sugar', 'barspoon'],
    ['1/2 wine glass of whiskey', 'wine glass'],
    ['2 firmly packed cups spinach', 'cup'],
    ['a handful of rocket', 'handful'],
    ['pinch salt', 'pinch'],
    ['2 cloves garlic, crushed', 'clove'],
    ['2 garlic cloves', 'clove'],
    ['2 leaves lettuce', 'leaf'],
    ['3 (12 oz) cans or bottles beer', 'can'],
    ['4 cloves', undefined],
    ['2 rib eye steaks', undefined],
    ['2 T-bone steaks', undefined],
    ['1 pound cake', undefined],
    ['2 gherkins', undefined],
  ])('%s', (line, unit) => {
    expect(first(line).unit).toBe(unit);
    expect(first(line).food).toBeDefined();
  });
});

describe('package sizes', () => {
  it.each([
    ['1 (5 oz) can tuna, drained', 1, 'can', 5, 'ounce'],
    ['One 14-ounce can coconut milk', 1, 'can', 14, 'ounce'],
    ['1 - 14 oz can tomatoes', 1, 'can', 14, 'ounce'],
    ['2 x 400g tins tomatoes', 2, 'can', 400, 'gram'],
    ['2 cans (15 oz each) black beans', 2, 'can', 15, 'ounce'],
    ['2 cans tomatoes (14 oz)', 2, 'can', 14, 'ounce'],
    ['1 x 150g mozzarella', 1, undefined, 150, 'gram'],
    ['2 onions (about 1 lb)', 2, undefined, 0.5, 'pound'],
  ])('%s', (line, quantity, unit, size, sizeUnit) => {
    expect(first(line)).toMatchObject({ quantity, unit, size: { quantity: size, unit: sizeUnit } });
  });
});
