import { builtInVocabulary, LineReader, writeAmount } from '@montagu/foods';
import { expect, test } from 'vitest';
import { batchOf } from './batch.js';

const reader = new LineReader(builtInVocabulary(), 'cocktail');
const batch = (lines: string, method, servings, units = 'metric') =>
  batchOf(
    lines.split('; ').flatMap((line) => reader.read(line)),
    { method, servings, units },
  );

test('fifty Manhattans hold their water, with the bitters in milliliters and no mixing glass', () => {
  const { ingredients, water, pour, steps } = batch(
    '60 ml rye whiskey; 30 ml sweet vermouth; 2 dashes Angostura bitters',
    'stirred',
    50,
  );
  expect(ingredients.map(writeAmount)).toEqual(['3000 ml', '1500 ml', '80 ml']);
  // Stirring adds some 40% to a drink of this strength.
  expect(water.quantity / 4580).toBeCloseTo(0.43, 1);
  expect(Math.abs(pour.quantity * 50 - 4580 - water.quantity)).toBeLessThan(25);
  expect(steps.join(' ')).not.toMatch(/mixing glass|dashes/);
});

test('fizz and garnish are added to each glass', () => {
  const { perGlass, steps } = batch(
    '1 oz gin; 1/2 oz lemon juice; 1/2 oz simple syrup; 3 oz champagne; 1 lemon twist',
    'shaken',
    12,
    'us',
  );
  expect(perGlass.map(({ food }) => food.name)).toEqual(['champagne', expect.stringMatching(/lemon/)]);
  expect(steps[0]).not.toMatch(/champagne/);
  expect(steps).toContain('Top each with 3 oz champagne.');
});

test('a drink that is still shaken with egg, or built on ice, gets no water', () => {
  const sour = batch('60 ml pisco; 25 ml lime juice; 20 ml simple syrup; 1 egg white', 'shaken', 10);
  expect([sour.water, sour.pour.quantity, sour.ingredients[3].quantity]).toEqual([undefined, 105, 10]);
  expect(sour.steps.join(' ')).toMatch(/shake 105 ml of the batch with 1 egg white/);
  expect(batch('50 ml gin; 150 ml tonic water', 'built', 10).water).toBeUndefined();
});

test('drops are counted until they fill a spoon, and an American batch has no milliliters', () => {
  const lines = '2 oz gin; 1 oz dry vermouth; 2 dashes orange bitters; 2 drops saline solution';
  const amounts = (servings) => batch(lines, 'stirred', servings, 'us').ingredients.slice(2).map(writeAmount);
  expect(amounts(6)).toEqual(['2 tsp', '12 drops']);
  expect(amounts(50)[1]).toBe('1 tsp');
});
