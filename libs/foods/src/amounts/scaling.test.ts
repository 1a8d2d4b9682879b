import fc from 'fast-check';
import { expect, test } from 'vitest';
import { first } from '../lines/testing/reading.js';
import { writeAmount } from '../lines/write-line.js';
import { gramsOf } from './measures.js';
import { scaled, UNIT_SYSTEMS } from './scaling.js';

test.each([
  ['2 slices rye bread', 24, '48 slices', '48 slices'],
  ['4 slices ham', 24, '96 slices', '96 slices'],
  ['1/2 avocado', 7, '3 1/2', '3 1/2'],
  ['2-3 slices tomato', 10, '20 to 30 slices', '20 to 30 slices'],
  ['4 oz pastrami', 24, '6 lb', '2.7 kg'],
  ['1 tbsp mustard', 2, '2 tbsp', '2 tbsp'],
  ['1 tsp honey', 4, '4 tsp', '4 tsp'],
  ['1 tbsp milk', 24, '1 1/2 cups', '350 ml'],
  ['3/4 oz lime juice', 1, '3/4 oz', '22.5 ml'],
  ['2 oz gin', 50, '100 oz', '2950 ml'],
  ['2 dashes Angostura bitters', 2, '4 dashes', '4 dashes'],
  ['2 dashes Angostura bitters', 50, '2 3/4 oz', '80 ml'],
  ['1 pinch salt', 50, '1 tbsp', '1 tbsp'],
  ['2 parts gin', 6, '2 parts', '2 parts'],
] as const)('%s for %d is %s, or %s', (line, times, us, metric) => {
  expect(UNIT_SYSTEMS.map((units) => writeAmount(scaled(first(line), times, units)))).toEqual([us, metric]);
});

test('scaling keeps the weight, to within what a kitchen can measure', () => {
  const lines = fc.constantFrom(
    '3 oz ham',
    '2 tbsp mayonnaise',
    '45 ml gin',
    '1/4 cup flour',
    '3/4 oz honey',
    '2 eggs',
  );
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 500 }), fc.constantFrom(...UNIT_SYSTEMS), (line, times, units) => {
      const one = first(line);
      const all = gramsOf({ ...scaled(one, times, units), food: one.food });
      expect(Math.abs(all / times / gramsOf(one) - 1)).toBeLessThan(0.07);
    }),
  );
});
