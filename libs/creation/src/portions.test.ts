import { gramsOf } from '@montagu/foods';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { presentFoods, scaled } from './portions.js';
import { food, foods } from './testing/kitchen.js';

it.each([
  [1, 'teaspoon', 3, { quantity: 1, unit: 'tablespoon' }],
  [1, 'tablespoon', 8, { quantity: 0.5, unit: 'cup' }],
  [4, 'ounce', 6, { quantity: 1.5, unit: 'pound' }],
  [1, 'pinch', 6, { quantity: 1, unit: 'pinch' }],
  [1 / 3, undefined, 4, { quantity: 4 / 3, unit: undefined }],
])('writes %d %s, %i times over, as a cook would', (quantity, unit, times, amount) => {
  expect(scaled(food('flour'), { quantity, unit }, times, 'us')).toEqual(amount);
});

it('rounds by less than a quarter', () => {
  const unit = fc.constantFrom('teaspoon', 'tablespoon', 'cup', 'ounce', 'gram');
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 8 }),
      unit,
      fc.integer({ min: 1, max: 500 }),
      fc.constantFrom('us', 'metric'),
      (quantity, unit, times, units) => {
        const flour = food('flour');
        const exact = gramsOf({ quantity: quantity * times, unit, food: flour })!;
        fc.pre(unit !== 'gram' || exact >= 15);
        expect(
          Math.abs(gramsOf({ ...scaled(flour, { quantity, unit }, times, units), food: flour })! / exact - 1),
        ).toBeLessThan(0.25);
      },
    ),
  );
});

it('presents any list of foods with its lines and diets', () => {
  const { ingredients, allergens, diets } = presentFoods(foods('cheddar', 'tomato', 'baking soda'), { servings: 2 });
  expect(ingredients.map(({ line }) => line)).toEqual(['4 slices cheddar', '4 slices tomato', 'baking soda']);
  expect(allergens).toEqual(['milk']);
  expect(diets).toContain('pork-free');
  expect(diets).not.toContain('vegan');
});

it('gives a spirit in ounces or milliliters, as a bar does', () => {
  const lineIn = (units) => presentFoods(foods('gin'), { units }).ingredients[0].line;
  expect([lineIn('us'), lineIn('metric')]).toEqual([
    expect.stringMatching(/^[\d /]+ oz gin$/),
    expect.stringMatching(/^\d+ ml gin$/),
  ]);
});
