import { corpusOf } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { expect, test } from 'vitest';
import { balanceOf, pourOf, type Pour } from './balance.js';
import { measureOf, POURABLE } from './measures.js';
import { MAX_FACTOR, solveMeasures, type Goal } from './solver.js';
import { trainStyles } from './style-training.js';
import { rangesOf, STYLES, TART_ACID, type Range } from './styles.js';

const vocabulary = builtInVocabulary();
const poured = (measures: Record<string, number>) =>
  Object.entries(measures).map(([name, ml]) => pourOf(vocabulary.get(name), ml));
const SOUR: Goal = { ...STYLES.sour, unit: 'milliliter' };

function isInRange(pours: Pour[], ml: number[], { method, ranges }: Goal) {
  const { abv, sugar, acid, volumeMl } = balanceOf(
    pours.map((pour, at) => ({ ...pour, ml: ml[at] })),
    method,
  );
  const within = (value: number, range?: Range) => !range || (value >= range.min - 1e-9 && value <= range.max + 1e-9);
  return (
    within(abv, ranges.abv) &&
    within(sugar, ranges.sugar) &&
    within(acid, ranges.acid) &&
    within(volumeMl, ranges.volumeMl) &&
    (acid < TART_ACID || within(sugar / acid, ranges.ratio))
  );
}

/** Tries every combination of pourable measures. */
function isSolvable(pours: Pour[], goal: Goal, chosen: number[] = []): boolean {
  if (chosen.length === pours.length) return isInRange(pours, chosen, goal);
  const start = pours[chosen.length].ml;
  return POURABLE[goal.unit].some(
    (ml) => Math.max(ml / start, start / ml) <= MAX_FACTOR && isSolvable(pours, goal, [...chosen, ml]),
  );
}

test('a drink that is pourable and in balance is left alone', () => {
  const daiquiri = poured({ 'white rum': 60, 'lime juice': 20, 'simple syrup': 20 });
  expect(solveMeasures(daiquiri, SOUR)).toMatchObject({ ml: [60, 20, 20], balanced: true });
});

test('too much syrup comes down, and dashes stay', () => {
  const { ml, balanced } = solveMeasures(
    poured({ 'white rum': 60, 'lime juice': 20, 'simple syrup': 35, 'orange bitters': 0.8 }),
    SOUR,
  );
  expect([balanced, ml[3]]).toEqual([true, 0.8]);
  expect(ml[2]).toBeLessThan(35);
});

test('a drink with no acid cannot be a sour, and the solver says so', () => {
  expect(solveMeasures(poured({ vodka: 60, 'simple syrup': 20 }), SOUR).balanced).toBe(false);
});

test('measures are ones that a jigger has', () => {
  expect([measureOf(23, 'ounce'), measureOf(43, 'milliliter')]).toEqual([
    { quantity: 0.75, unit: 'ounce' },
    { quantity: 45, unit: 'milliliter' },
  ]);
});

test('the solver never claims a false balance, and finds nearly all that a full search finds', () => {
  const random = seededRandom(1);
  const pick = <T>(...items: T[]) => items[Math.floor(random() * items.length)];
  let [solvable, solved] = [0, 0];
  for (let trial = 0; trial < 200; trial++) {
    const pours = poured({
      [pick('gin', 'bourbon', 'overproof rum')]: 30 + 40 * random(),
      [pick('lemon juice', 'lime juice')]: 10 + 30 * random(),
      [pick('simple syrup', 'honey syrup', 'grenadine')]: 5 + 25 * random(),
      [pick('triple sec', 'campari', 'dry vermouth', 'pineapple juice')]: 8 + 25 * random(),
    });
    const goal: Goal = { ...SOUR, unit: pick('ounce', 'milliliter') };
    const { ml, balanced } = solveMeasures(pours, goal);
    expect(balanced).toBe(isInRange(pours, ml, goal));
    expect(ml.every((size) => POURABLE[goal.unit].includes(size))).toBe(true);
    solved += +balanced;
    solvable += +(balanced || isSolvable(pours, goal));
  }
  expect(solvable).toBeGreaterThan(150);
  expect(solved / solvable).toBeGreaterThan(0.97);
});

test("a collection teaches the ranges of its highballs, but can't move Arnold's", () => {
  const reader = new LineReader(vocabulary, 'cocktail');
  const recipes = Array.from({ length: 40 }, (_, at) => [
    { title: 'Strong highball', ingredients: [`${70 + at / 4} ml vodka (40%)`, '80 ml ginger ale'] },
    { title: 'Sweet sour', ingredients: ['60 ml gin', '20 ml lemon juice', `${40 + at} ml simple syrup`] },
  ]).flat();
  const learned = trainStyles(corpusOf(recipes, reader), reader);
  // 75 ml of 40% in 155 ml, with 24% more water, is 15.6%.
  expect(rangesOf('highball', learned).abv.min).toBeGreaterThan(13);
  expect(rangesOf('highball', learned).abv.max).toBeGreaterThan(15.6);
  expect(rangesOf('sour', learned).sugar).toEqual({ min: 5, max: 8.9 });
});
