import { expect, test } from 'vitest';
import { first, reader, vocabulary } from '../lines/testing/reading.js';
import { figuresOf } from './figures.js';
import { nutritionOf } from './nutrition.js';

const of = (lines: string, servings?: number) =>
  nutritionOf(
    lines.split('; ').flatMap((line) => reader.read(line)),
    servings,
  );

test("100 g of butter has the USDA's figures", () => {
  expect(of('100 g butter')).toMatchObject({ kcal: 717, fat: 81.11, uncounted: [] });
  expect(of('100 g unsalted butter').sodium).toBe(11);
});

test.each([
  ['2 eggs', 130, 160],
  ['1 cup rice', 650, 720],
  ['1 cup cooked rice', 195, 215],
  ['1 (15 oz) can black beans', 330, 420],
  ['1 lb dried black beans', 1500, 1600],
  ['3 slices bacon', 105, 160],
  ['100 g manchego', 370, 450],
  ['1 1/2 oz vodka (40%)', 94, 100],
  ['12 oz lager', 135, 165],
  ['1 quart oil for frying', 700, 850],
])('%s has from %d to %d kcal', (line, least, most) => {
  expect(of(line).kcal).toBeGreaterThan(least);
  expect(of(line).kcal).toBeLessThan(most);
});

test('a teaspoon of salt has some 2.3 g of sodium, shared among the servings', () => {
  expect(of('1 tsp salt', 4).sodium / (2325 / 4)).toBeCloseTo(1, 1);
});

test('a jigger of 40% spirit is one standard drink, and 25 ml is one unit', () => {
  expect(of('1 1/2 oz vodka (40%)').standardDrinks).toBeCloseTo(1, 1);
  expect(of('25 ml vodka (40%)').ukUnits).toBeCloseTo(1, 2);
});

test('what cannot be weighed is listed and never guessed', () => {
  expect(of('mayonnaise; salt to taste; 2 tbsp zorblat; water')).toMatchObject({
    kcal: 0,
    uncounted: ['mayonnaise', 'salt', 'zorblat'],
  });
});

test('a house recipe counts through its lines and its yield, to any depth', () => {
  const line = first('100 g house mix');
  const half = (parts) => ({
    ...line,
    prep: { id: 'mix', title: 'Mix', lines: [], parts, makes: { quantity: 200, unit: 'gram' } },
  });
  const inner = half([first('200 g butter'), first('salt')]);
  expect(nutritionOf([inner])).toMatchObject({ kcal: 717, uncounted: ['salt'] });
  let deep = inner;
  for (let depth = 0; depth < 12_000; depth++) deep = { ...half([deep]), quantity: 200 };
  expect(nutritionOf([deep]).kcal).toBe(717);
});

test('nearly every food has figures, or goes by its alcohol and sugar', () => {
  const lacking = vocabulary.foods.filter((food) => !food.composition && !figuresOf(food));
  expect(lacking.length / vocabulary.foods.length).toBeLessThan(0.04);
});

test.each(['100 g vegan pepperoni', '100 g Quorn sausages', '100 g Linda McCartney sausages'])(
  '%s has the figures of no meat',
  (line) => {
    expect(of(line).fat).toBeLessThan(20);
    expect(of(line).carbohydrate).toBeGreaterThan(5);
  },
);

test('what a British café counts out is in the figures', () => {
  expect(of('3 onion bhajis; 2 pigs in blankets; 80 g pease pudding; a scrape of butter').uncounted).toEqual([]);
});
