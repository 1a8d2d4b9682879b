import { describe, expect, it } from 'vitest';
import { readRatings, readReviews } from './read.js';
import { jsonLines, outcomeOf, sourceOf } from './testing/reading.js';

const ratings = (name: string, text: string, options = {}) => outcomeOf(readRatings(sourceOf(name, text), options));

describe('reviews', () => {
  it.each([
    ['a.jsonl', jsonLines({ text: 'Good, hot', user: 'u', recipeId: 7 }, { user: 'v' })],
    ['a.json', JSON.stringify({ reviews: [{ text: 'Good, hot', user: 'u', recipeId: '7' }, 5] })],
    ['a.csv', 'user_id,recipe_id,review\nu,7,"Good, hot"\nv,8,'],
  ])('are read from %s, and need their text', async (name, text) => {
    const { records, problems } = await outcomeOf(readReviews(sourceOf(name, text)));
    expect(records).toEqual([{ text: 'Good, hot', user: 'u', recipeId: '7' }]);
    expect(problems).toHaveLength(1);
  });
});

describe('ratings', () => {
  const rating = { user: 'u', recipeId: 'r', rating: 4.5 };
  const detailed = {
    ...rating,
    reasons: ['too sweet', 'flat'],
    tags: ['x'],
    favorite: true,
    context: { timeOfDay: 'evening' },
  };

  it('keep their details, from JSON or a table', async () => {
    const table = 'User;Recipe ID;Stars;Reasons;Tags;Favourite;Time of day\nu;r;4,5;too sweet, flat;x;yes;evening';
    expect((await ratings('a.jsonl', jsonLines(detailed, rating))).records).toEqual([detailed, rating]);
    expect((await ratings('a.csv', table)).records).toEqual([detailed]);
  });

  it('need a user, a recipe and a number from 1 to 5', async () => {
    const faults = [
      { user: '' },
      { recipeId: null },
      { rating: 0 },
      { rating: 0.5 },
      { rating: 6 },
      { rating: 'good' },
      { rating: true },
    ];
    const { records, problems } = await ratings(
      'a.jsonl',
      jsonLines(rating, ...faults.map((fault) => ({ ...rating, ...fault }))),
    );
    expect(records).toEqual([rating]);
    expect(problems.map(({ row }) => row)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  it('stay within 1 to 5 when brought from another scale', async () => {
    const { records } = await ratings('a.csv', 'user,item,rating\nu,b,1\nu,c,7\nu,d,10', { ratingScale: 10 });
    expect(records.map((record) => record.rating)).toEqual([1, 3.5, 5]);
  });
});
