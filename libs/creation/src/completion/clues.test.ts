import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitEase, gramOf } from './ease.js';
import { Level, trainLevel } from './level.js';
import { Precedents } from './precedents.js';
import { rowsOf } from './testing/rows.js';

const FOODS = 12;
const recipe = fc.uniqueArray(fc.nat(FOODS - 1), { minLength: 1, maxLength: 6 });
const recipes = fc.array(recipe, { minLength: 2, maxLength: 25 });
const identity = Uint16Array.from(Array(FOODS).keys());

it("gives EASE's own scores at the level of foods", () => {
  fc.assert(
    fc.property(recipes, recipe, (sets, given) => {
      const level = new Level(trainLevel(rowsOf(sets), identity, FOODS, 2), sets.length);
      level.consider(given);
      const gram = gramOf(rowsOf(sets), FOODS);
      const weights = fitEase(gram, 2);
      gram.foods.forEach((food, column) => {
        const score = [...gram.foods].reduce(
          (sum, other, row) => sum + (given.includes(other) ? weights[row * gram.foods.length + column] : 0),
          0,
        );
        expect(level.ease[level.rows[food]]).toBeCloseTo(score, 4);
      });
    }),
  );
});

it('forgetting a recipe gives the clues of a level trained without it', () => {
  const classes = fc.array(fc.nat(7), { minLength: FOODS, maxLength: FOODS }).map((each) => Uint16Array.from(each));
  fc.assert(
    fc.property(recipes, classes, ([forgotten, ...others], classes) => {
      const forgetful = new Level(trainLevel(rowsOf([forgotten, ...others]), classes, FOODS, 2), others.length);
      const innocent = new Level(trainLevel(rowsOf(others), classes, FOODS, 2), others.length);
      const given = forgotten.slice(1).filter((food) => innocent.rows[food] >= 0);
      forgetful.forget(forgotten);
      for (const level of [forgetful, innocent]) level.consider(given);
      for (const food of new Set(others.flat())) {
        const uses = others.filter((other) => other.includes(food)).length;
        const [found, wanted] = [new Float32Array(Level.CLUES), new Float32Array(Level.CLUES)];
        forgetful.describe(food, uses, Number(forgotten.includes(food)), found, 0);
        innocent.describe(food, uses, 0, wanted, 0);
        expect([...found]).toEqual([...wanted].map((clue) => expect.closeTo(clue, 3)));
      }
    }),
  );
});

it('hears nearer precedents louder, and a forgotten or unrelated one not at all', () => {
  const precedents = new Precedents(
    rowsOf([
      [0, 1, 2, 3],
      [0, 1, 4, 5],
      [0, 6, 7, 8],
      [9, 10],
    ]),
    FOODS,
  );
  const { broad, sharp, closest } = precedents;
  precedents.consider([0, 1, 2]);
  for (const tally of [broad, sharp, closest]) {
    expect([tally[3] > tally[4], tally[4] > tally[6], tally[6] > 0, tally[9]]).toEqual([true, true, true, 0]);
  }
  expect(sharp[3]).toBeGreaterThan(broad[3]);
  precedents.consider([0, 1, 2], 0);
  expect([broad[3], broad[0]]).toEqual([0, expect.closeTo(1)]);
});
