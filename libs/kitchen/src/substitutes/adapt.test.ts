import { analyze } from '@montagu/dishes';
import { DIETS } from '@montagu/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adapt, type AdaptRequest } from './adapt.js';
import { food, trained } from './testing/trained.js';

const kitchen = trained();
const adapted = (lines: string, request: Omit<AdaptRequest, 'lines'>) =>
  adapt(kitchen, { lines: lines.split('; '), ...request });
const analyzed = (lines: string[]) => analyze(lines.flatMap((line) => kitchen.reader.read(line)));

test('only the lines that break the diet change, and they keep their amounts and remarks', () => {
  const { lines, changes, met } = adapted('Batter:; 2 c. flour, sifted; 1/2 cup butter, melted; 1 cup milk', {
    diets: ['vegan'],
  });
  expect(lines).toEqual(['Batter:', '2 c. flour, sifted', '1/2 cup vegan butter, melted', '1 cup soy milk']);
  expect([changes.length, met]).toEqual([2, true]);
});

test('a stronger substitute is used in a smaller amount', () => {
  const { lines } = adapted('1 lb pasta; 3 cloves garlic', { without: [food('garlic')] });
  expect(lines[1]).toMatch(/^(1\/4|1\/2|3\/4) tsp garlic powder$/);
});

test('a choice that the line offers comes first', () => {
  expect(adapted('8 oz chicken or tempeh', { diets: ['vegetarian'] }).lines).toEqual(['8 oz tempeh']);
});

test('where only some brands break the diet, the line asks for the right one', () => {
  const { lines, met } = adapted('1 oz gin; 1 oz Campari; 1 oz sweet vermouth', { diets: ['vegan'] });
  expect([lines, met]).toEqual([['1 oz gin', '1 oz campari (vegan)', '1 oz sweet vermouth (vegan)'], true]);
});

test('two diets at once may take a stand-in for one and a label for the other', () => {
  const { lines, met } = adapted('2 slices white bread; 3 slices bacon', { diets: ['vegan', 'gluten-free'] });
  expect([lines, met]).toEqual([['2 slices vegan gluten-free bread', '3 slices gluten-free vegan bacon'], true]);
});

test('doing without a food means doing without its kinds', () => {
  const { lines } = adapted('2 cups flour; 1 cup sugar; 1/2 cup walnuts', { without: [food('nut')] });
  expect(lines.join()).not.toMatch(/nut|pecan|almond/);
});

test('a Negroni with no Campari gets another bitter aperitif', () => {
  const { lines, met } = adapted('30 ml gin; 30 ml Campari; 30 ml sweet vermouth', { without: [food('campari')] });
  expect(lines[1]).toMatch(/^30 ml (aperol|gran classico|cappelletti)$/);
  expect([met, analyzed(lines).verdict]).toEqual([true, 'balanced']);
});

test('a drink is balanced again after the change', () => {
  const { lines, changes } = adapted('50 ml tequila; 25 ml lime juice; 30 ml triple sec', {
    without: [food('liqueur')],
  });
  expect(changes.length).toBeGreaterThan(0);
  expect(analyzed(lines).verdict).toBe('balanced');
});

test('an alcohol-free Old Fashioned loses its bitters', () => {
  const { lines, changes } = adapted('2 oz bourbon; 1/4 oz simple syrup; 2 dashes angostura bitters', {
    diets: ['alcohol-free'],
  });
  expect(lines[0]).toMatch(/alcohol-free whiskey/);
  expect(changes.at(-1)).toMatchObject({ kind: 'omitted', before: '2 dashes angostura bitters' });
});

test('no diet is claimed over an unknown line', () => {
  const { met, problems, lines } = adapted('1 cup milk; 2 tbsp zorblat', { diets: ['vegan'] });
  expect([met, lines[1]]).toEqual([false, '2 tbsp zorblat']);
  expect(problems[0]).toMatch(/zorblat/);
});

test("it says so when a main ingredient can't be replaced", () => {
  const { met, problems } = adapted('4 cups water; 1 cup rice', { without: [food('water')] });
  expect(met).toBe(false);
  expect(problems[0]).toMatch(/water/);
});

test('a request with no constraint is refused', () => {
  expect(() => adapted('1 egg', {})).toThrow(/Say what to adapt/);
});

test('a recipe that is said to meet a diet does, and adapting it again changes nothing', () => {
  const line = fc.constantFrom(
    '2 eggs',
    '1 cup heavy cream',
    '4 slices bacon',
    '2 slices rye bread',
    '1 tbsp honey',
    '2 oz gin',
    '1 oz lemon juice',
    'salt and butter',
    '1 (5 oz) can tuna',
    '100 g parmesan',
    '1 tsp fish sauce',
    '4 bacon-wrapped dates',
    'zorblat',
    '1 cup chicken broth (optional)',
  );
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), fc.constantFrom(...DIETS), (lines, diet) => {
      const result = adapt(kitchen, { lines, diets: [diet] });
      if (result.lines.length === 0) return;
      expect(analyzed(result.lines).diets.includes(diet)).toBe(result.met);
      expect(adapt(kitchen, { lines: result.lines, diets: [diet] }).changes).toEqual([]);
    }),
  );
});
