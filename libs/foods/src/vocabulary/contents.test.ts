import { DIETS } from '@montagu/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allergensIn, CONTENTS, contentsOf, dietsMet, forbiddenBy, UNKNOWN, type Content } from './contents.js';

describe('contents', () => {
  it.each<[Content[], string[]]>([
    [[], []],
    [['animal'], ['vegan']],
    [['milk'], ['vegan', 'dairy-free']],
    [['mollusc'], ['vegetarian', 'vegan']],
    [['meat'], ['vegetarian', 'vegan', 'pescatarian']],
    [
      ['meat', 'pork'],
      ['vegetarian', 'vegan', 'pescatarian', 'pork-free'],
    ],
    [
      ['gluten', 'alcohol'],
      ['gluten-free', 'alcohol-free'],
    ],
  ])('%j rules out %j', (contents, ruledOut) => {
    expect(dietsMet(contentsOf(contents))).toEqual(DIETS.filter((diet) => !ruledOut.includes(diet)));
  });

  it('lets something unknown meet no diet and pass no allergy, but pass when nothing is asked', () => {
    expect(dietsMet(UNKNOWN)).toEqual([]);
    expect(forbiddenBy([], ['peanut']) & UNKNOWN).toBe(UNKNOWN);
    expect(forbiddenBy([])).toBe(0);
  });

  it('reports only allergens as allergens', () => {
    expect(allergensIn(contentsOf(['pork', 'sesame', 'alcohol', 'gluten']))).toEqual(['gluten', 'sesame']);
  });

  it('claims a diet exactly when that diet forbids nothing in it', () => {
    fc.assert(
      fc.property(fc.subarray([...CONTENTS]), (names) => {
        const contents = contentsOf(names);
        expect(dietsMet(contents)).toEqual(DIETS.filter((diet) => !(contents & forbiddenBy([diet]))));
      }),
    );
  });
});
