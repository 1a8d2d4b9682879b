import { seededRandom } from '@montagu/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deal } from './dealing.js';
import { resultsOf } from './results.js';
import { criticalT, pairedTest } from './t-test.js';

it("agrees with R's paired t.test on Student's sleep data", () => {
  const test = pairedTest(
    [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2],
    [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
  );
  expect(test).toEqual({
    meanDifference: expect.closeTo(-1.58, 9),
    degreesOfFreedom: 9,
    t: expect.closeTo(-4.0621, 4),
    p: expect.closeTo(0.002833, 6),
    low: expect.closeTo(-2.4598858, 6),
    high: expect.closeTo(-0.7001142, 6),
  });
});

it.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [10, 2.228],
  [29, 2.045],
  [120, 1.98],
  [10_000, 1.96],
])('agrees with the printed table of t at %i degrees of freedom', (degreesOfFreedom, t) => {
  expect(criticalT(degreesOfFreedom)).toBeCloseTo(t, 3);
});

it('gives no test where t is undefined', () => {
  expect(pairedTest([], [])).toBeUndefined();
  expect(pairedTest([3], [5])).toBeUndefined();
  expect(pairedTest([10 / 3, 7 / 3], [13 / 3, 10 / 3])).toBeUndefined();
});

it('counts a participant once, however many pairs they rated', () => {
  const answer = (participant, pair, ...both) => ({
    participant,
    pair,
    marks: both.map((personal) => ({ personal, impersonal: 5 })),
  });
  const results = resultsOf([answer('ann', 0, 2, 6), answer('ann', 1, 4, 8), answer('bob', 0, 7, 9)], 3);
  expect(results.means.map(({ personal }) => personal)).toEqual([5, 8]);
  expect(results.pairs.map(({ answers, means }) => [answers, means[0].personal])).toEqual([
    [2, 4.5],
    [1, 4],
    [0, undefined],
  ]);
  // The differences are -4 and -2, whose standard error is 1.
  expect(results.personal).toMatchObject({ degreesOfFreedom: 1, t: expect.closeTo(-3) });
  expect(results.impersonal).toBeUndefined();
});

it('never deals one pair twice more than another, nor twice to one participant', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }), fc.nat(), (pairs, each, seed) => {
      const [loads, random] = [new Array(pairs).fill(0), seededRandom(seed)];
      for (let participant = 0; participant < 56; participant++) {
        const hand = new Set(deal(loads, each, random).map(({ pair }) => pair));
        expect(hand.size).toBe(Math.min(pairs, each));
        for (const pair of hand) loads[pair]++;
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
      }
    }),
  );
});

it('puts each source on the left, and each pair first, about half the time', () => {
  const random = seededRandom(1);
  const firsts = Array.from({ length: 1000 }, () => deal([0, 5], 2, random)[0]);
  expect(firsts.filter(({ swapped }) => swapped).length / 1000).toBeCloseTo(0.5, 1);
  expect(firsts.filter(({ pair }) => pair === 0).length / 1000).toBeCloseTo(0.5, 1);
});
