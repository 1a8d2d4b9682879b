import { isKindOf } from '@montagu/foods';
import { expect, it } from 'vitest';
import { food, namesIn, starterKitchen } from '../testing/kitchen.js';

const bar = starterKitchen('cocktail');
const has = (recipe, kind) => namesIn(recipe).some((name) => isKindOf(food(name), food(kind)));

it('keeps sherry a flourish, unless it is asked for', () => {
  const withSherry = bar.draws(40, {}).filter((recipe) => has(recipe, 'sherry'));
  expect(withSherry.length).toBeGreaterThan(0);
  expect(withSherry.length).toBeLessThan(13);
  expect(bar.draws(4, { seeds: ['sherry'] }).every((recipe) => has(recipe, 'sherry'))).toBe(true);
});

it('names no drink for a place whose spirit it lacks', () => {
  const names = bar.create({ seeds: ['gin'], keep: ['pineapple-infused Campari'], count: 12 });
  expect(names.filter((recipe) => /Kingston|Montego|Antonio/.test(recipe.name) && !has(recipe, 'rum'))).toEqual([]);
});
