import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitEase, gramOf } from './ease.js';
import { rowsOf } from './testing/rows.js';

it('counts pairs by weight among the commonest foods', () => {
  const gram = gramOf(
    rowsOf([
      [1, 4],
      [2, 4],
      [2, 3, 4],
    ]),
    5,
    [1, 2, 0.5],
    2,
  );
  expect([...gram.foods]).toEqual([4, 2]);
  expect([...gram.counts]).toEqual([3.5, 2.5, 2.5, 2.5]);
});

it('solves the ridge regression of each food on the others', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(13), { maxLength: 7 }), { maxLength: 30 });
  fc.assert(
    fc.property(sets, fc.integer({ min: 1, max: 20 }), (recipes, ridge) => {
      const gram = gramOf(rowsOf(recipes), 14);
      const weights = fitEase(gram, ridge);
      const size = gram.foods.length;
      for (let wanted = 0; wanted < size; wanted++) {
        expect(weights[wanted * size + wanted]).toBe(0);
        for (let given = 0; given < size; given++) {
          if (given === wanted) continue;
          let slope = ridge * weights[given * size + wanted] - gram.counts[given * size + wanted];
          for (let other = 0; other < size; other++) {
            slope += gram.counts[given * size + other] * weights[other * size + wanted];
          }
          expect(slope).toBeCloseTo(0, 4);
        }
      }
    }),
  );
});
