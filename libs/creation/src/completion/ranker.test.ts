import { seededRandom } from '@montagu/core';
import { expect, it } from 'vitest';
import { CLUE_COUNT } from './clues.js';
import { trainRanker } from './ranker-training.js';
import { chancesOf, standardized, UNITS, type RankerSection } from './ranker.js';

const random = seededRandom(5);

const chancesBy = (ranker: RankerSection, clues: Float32Array) =>
  chancesOf(standardized(clues, ranker), ranker.weights, new Float64Array(4 * UNITS));

it("with no examples, gives chances in proportion to the shortlist's scores", () => {
  const clues = new Float32Array(3 * CLUE_COUNT).map(random);
  [6, 3, 1].forEach((score, food) => (clues[food * CLUE_COUNT] = Math.log(score)));
  expect(chancesBy(trainRanker([], random), clues)).toEqual([0.6, 0.3, 0.1].map((chance) => expect.closeTo(chance)));
});

it('learns a rule that no weighted sum can state', () => {
  // The answer is the one food whose second and third clues agree.
  const example = () => {
    const answer = Math.floor(random() * 4);
    const clues = new Float32Array(4 * CLUE_COUNT);
    for (let food = 0; food < 4; food++) {
      const sign = random() < 0.5 ? 1 : -1;
      clues.set([sign, food === answer ? sign : -sign], food * CLUE_COUNT + 1);
    }
    return { clues, answer };
  };
  const ranker = trainRanker(Array.from({ length: 1000 }, example), random);
  for (const { clues, answer } of Array.from({ length: 20 }, example)) {
    expect(chancesBy(ranker, clues)[answer]).toBeGreaterThan(0.9);
  }
});
