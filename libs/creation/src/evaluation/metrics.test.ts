import { RowsBuilder } from '@montagu/corpus';
import { builtInVocabulary } from '@montagu/foods';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { byPopularity, reciprocalRanks, scoreOf } from './ranking.js';
import { Variety } from './variety.js';

const vocabulary = builtInVocabulary();
const idsOf = (list: string) => list.split(', ').map((name) => vocabulary.get(name).id);

function varietyOf(learned: number[][]) {
  const rows = new RowsBuilder(Uint16Array);
  for (const set of learned) rows.add(set);
  return new Variety(rows.finish(), vocabulary);
}

it('ranks a hidden food among those not given, and counts nothing past the tenth', () => {
  const rank = byPopularity(Uint16Array.from(Array(20).keys()));
  expect(reciprocalRanks([0, 3, 11, 13, 99], rank)).toEqual([1, 1 / 3, 1 / 10, 0, 0]);
});

it('takes the standard error over recipes, so that repeating a trial makes it no surer', () => {
  // 1, 0.5 and 0 have a standard deviation of 0.5.
  const wanted = { mrr: 0.5, standardError: expect.closeTo(0.5 / Math.sqrt(3)), hitRate: 2 / 3 };
  expect(scoreOf([[1], [0.5], [0]])).toEqual({ ...wanted, trials: 3 });
  expect(scoreOf([1, 0.5, 0].map((rank) => [rank, rank]))).toEqual({ ...wanted, trials: 6 });
});

it('leaves seeds and staples out of sameness and coverage', () => {
  const variety = varietyOf([idsOf('ham, bagel, cheddar, salt'), idsOf('tuna, bagel, celery, tomato')]);
  const recipes = ['ham, bagel, cheddar, salt', 'tuna, bagel, lettuce, salt'].map(idsOf);
  expect(variety.of(recipes.map((foods) => ({ seed: foods[0], foods })))).toEqual({
    recipeCount: 2,
    sameness: 1 / 3,
    coverage: 2 / 6,
    novelty: expect.closeTo((0 + 4 / 6) / 2),
  });
});

it('finds the same nearest recipe as comparing with each', () => {
  const set = fc.uniqueArray(fc.nat(15), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(set, { minLength: 1 }), set, (learned, foods) => {
      const distances = learned.map(
        (other) => 1 - other.filter((food) => foods.includes(food)).length / new Set([...other, ...foods]).size,
      );
      expect(varietyOf(learned).of([{ seed: foods[0], foods }]).novelty).toBeCloseTo(Math.min(...distances));
    }),
  );
});
