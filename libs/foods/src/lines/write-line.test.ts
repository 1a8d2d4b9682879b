import { DOMAINS } from '@montagu/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { portionOf } from '../amounts/measures.js';
import { UNITS } from '../amounts/units.js';
import type { Amount } from '../ingredient.js';
import { LineReader } from './line-reader.js';
import { first, foodsIn, vocabulary } from './testing/reading.js';
import { writeAmount, writeLine } from './write-line.js';

describe('writeLine', () => {
  it.each([
    [0.75, 'ounce', 'lime juice', '3/4 oz lime juice'],
    [1.5, 'cup', 'milk', '1 1/2 cups milk'],
    [1 / 3, 'cup', 'walnut', '1/3 cup walnuts'],
    [22.5, 'milliliter', 'gin', '22.5 ml gin'],
    [1500, 'gram', 'flour', '1500 g flour'],
    [2, 'tablespoon', 'mayonnaise', '2 tbsp mayonnaise'],
    [1, 'teaspoon', 'horseradish', '1 tsp horseradish'],
    [2, 'dash', 'angostura bitters', '2 dashes angostura bitters'],
    [2, 'slice', 'rye bread', '2 slices rye bread'],
    [2, 'slice', 'tomato', '2 slices tomato'],
    [4, 'leaf', 'basil', '4 basil leaves'],
    [1, 'wheel', 'lime', '1 lime wheel'],
    [1, 'strip', 'bacon', '1 strip of bacon'],
    [2, undefined, 'tomato', '2 tomatoes'],
    [3, undefined, 'strawberry', '3 strawberries'],
    [0.5, undefined, 'avocado', '1/2 avocado'],
    [undefined, undefined, 'salt', 'salt'],
  ])('writes %s %s %s', (quantity, unit, name, line) => {
    expect(writeLine({ quantity, unit, food: vocabulary.get(name) })).toBe(line);
  });

  it('writes a range', () => expect(writeAmount({ quantity: 1, quantityMax: 2, unit: 'cup' })).toBe('1 to 2 cups'));

  it.each([undefined, ...DOMAINS])(
    'reads back to that food alone, for every food (domain %s)',
    (domain) => {
      const reader = new LineReader(vocabulary, domain);
      // A fillet of steak is a fillet steak, however it is written.
      const units = domain ? ['ounce', 'slice'] : UNITS.map(({ name }) => name).filter((name) => name !== 'fillet');
      const amounts: Amount[] = [
        {},
        { quantity: 0.5 },
        ...[undefined, ...units].flatMap((unit) => [1, 2].map((quantity) => ({ quantity, unit }))),
      ];
      const wrong = vocabulary.foods.flatMap((food) =>
        [...amounts, portionOf(food)]
          // A can of tomatoes is canned tomato.
          .filter((amount) => amount?.unit !== 'can' || !vocabulary.find(`canned ${food.name}`))
          .map((amount) => writeLine({ ...amount, food }))
          .filter((line) => foodsIn(line, reader).join() !== food.name),
      );
      expect(wrong).toEqual([]);
    },
    60_000,
  );

  it('reads back to the same amount', () => {
    const food = vocabulary.get('gin');
    fc.assert(
      fc.property(
        fc.double({ min: 0.01, max: 1e5, noNaN: true }),
        fc.constantFrom(...UNITS),
        (quantity, { name: unit }) => {
          const read = first(writeLine({ quantity, unit, food }));
          expect(read.unit).toBe(unit);
          expect(Math.abs(read.quantity! / quantity - 1)).toBeLessThan(0.04);
        },
      ),
      { numRuns: 500 },
    );
  });
});
