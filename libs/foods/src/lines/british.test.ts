import { expect, it } from 'vitest';
import { allergensOf, dietsOf, foodsIn } from './testing/reading.js';

it.each([
  ['sliced white', 'white bread'],
  ['2 slices sliced white', 'white bread'],
  ['2 slices malted brown', 'multigrain bread'],
  ['30g marie rose', 'burger sauce'],
  ['30g Philly', 'cream cheese'],
  ['100g Philly steak', 'shaved steak'],
  ['1 wally', 'gherkin'],
  ['1 steak and kidney pudding', 'meat pudding'],
])('%s is %s', (line, food) => {
  expect(foodsIn(line)).toEqual([food]);
});

it.each([
  ['2 Quorn sausages', 'vegetarian'],
  ['2 Linda McCartney sausages', 'vegetarian'],
  ['2 Richmond meat free sausages', 'vegetarian'],
  ['2 slices Genius GF bread', 'gluten-free'],
  ['scrape of Marmite', 'vegetarian'],
  ['smear of mustard', 'vegetarian'],
])('%s is %s', (line, diet) => {
  expect(dietsOf(line)).toContain(diet);
});

it('takes pease pudding for no dessert, and knows that it may be boiled with ham', () => {
  expect(allergensOf('80g pease pudding')).toEqual([]);
  expect(dietsOf('80g pease pudding')).not.toContain('vegetarian');
});

it("claims nothing from a maker's name alone", () => {
  expect(dietsOf('2 Richmond sausages')).not.toContain('vegetarian');
});
