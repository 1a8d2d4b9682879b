import { describe, expect, it } from 'vitest';
import { checkRecipe } from './check.js';
import { LIMITS } from './limits.js';
import { HAM_BUN } from './testing/reading.js';

describe('checkRecipe', () => {
  it('orders keys, and leaves out empty values and unknown keys', () => {
    const recipe = { rating: 4, foods: ['ham'], tags: [], source: ' ', ratingCount: 0, glass: null, ...HAM_BUN, id: 7 };
    expect(JSON.stringify(checkRecipe(recipe))).toBe(
      '{"id":"7","title":"Ham Bun","ingredients":["1 bun","40 g ham"],"rating":4}',
    );
  });

  it('keeps lines as written, except blank ones', () => {
    expect(checkRecipe({ title: 'T', ingredients: ['  ½  egg ', ' '] }).ingredients).toEqual(['  ½  egg ']);
  });

  it.each([
    [{ title: ' ' }, /no title/],
    [{ ingredients: [] }, /no ingredients/],
    [{ ingredients: [5] }, /must be text/],
    [{ ingredients: ['a\0b'] }, /NUL/],
    [{ title: 'a\ud800' }, /surrogate/],
    [{ ingredients: ['x'.repeat(LIMITS.lineLength + 1)] }, /limit is 2,000/],
    [{ ingredients: Array(LIMITS.lines + 1).fill('egg') }, /limit is 500/],
    [{ instructions: Array(6).fill('x'.repeat(LIMITS.proseLength)) }, /limit of 250,000/],
    [{ id: 2 ** 60 }, /in quotes/],
    [{ rating: 6 }, /from 0 to 5/],
    [{ prepMinutes: NaN }, /must be a number/],
  ])('refuses fault %#', (change, message) => {
    expect(() => checkRecipe({ ...HAM_BUN, ...change })).toThrow(message);
  });
});
