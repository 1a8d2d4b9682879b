import { expect, it } from 'vitest';
import { starterKitchen } from '../testing/kitchen.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');
const whyOf = (kitchen, keep) => kitchen.create({ keep, size: keep.length, effort: 'bought' })[0].why;

it('puts each verb in the number of its ingredient', () => {
  expect(whyOf(deli, ['baguette', 'mortadella', 'cornichons'])).toMatch(/the cornichons cut .*mortadella/i);
  expect(whyOf(deli, ['baguette', 'mortadella', 'sauerkraut'])).toMatch(/the sauerkraut cuts .*mortadella/i);
});

it('says what the accent does for the base, and not that acid balances sugar', () => {
  const why = whyOf(bar, ['mezcal', 'lime juice', 'pineapple syrup']);
  expect(why).toMatch(/^The pineapple syrup (rounds out|sets tropical fruit against) the smoke of the mezcal/);
  expect(why).not.toContain('balance');
});

it('gives each reason once, and never takes the main for the acid', () => {
  for (const { why, ingredients } of deli.create({ count: 40 })) {
    expect(why).not.toMatch(/(crunch|snap), and .*(crunch|snap)\.$/);
    for (const { name } of ingredients.filter(({ job }) => job === 'main')) expect(why).not.toContain(`${name} cut`);
  }
});
