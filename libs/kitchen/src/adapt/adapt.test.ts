import { analyze } from '@montagu/dishes';
import { DIETS } from '@montagu/core';
import { constraintsOf, type ConstrainedRequest } from '@montagu/foods';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trained } from '../substitutes/testing/trained.js';
import { adapt } from './adapt.js';

const kitchen = trained();
const adapted = (lines: string, request: ConstrainedRequest, instructions?: string[]) =>
  adapt(kitchen, { lines: lines.split('; '), instructions }, constraintsOf(request, kitchen.reader));
const analyzed = (lines: string[]) => analyze(lines.flatMap((line) => kitchen.reader.read(line)));

test('only the lines that break the diet change, and they keep their amounts and remarks', () => {
  const { lines, changes, met } = adapted('Batter:; 2 c. flour, sifted; 1/2 cup butter, melted; 1 cup milk', {
    diets: ['vegan'],
  });
  expect(lines).toEqual(['Batter:', '2 c. flour, sifted', '1/2 cup vegan butter, melted', '1 cup soy milk']);
  expect([changes.length, met]).toEqual([2, true]);
});

test('a stronger substitute is used in a smaller amount', () => {
  const { lines } = adapted('2 cups milk; 1 tbsp gelatin', { diets: ['vegetarian'] });
  expect(lines[1]).toMatch(/^1( 1\/[24])? tsp agar$/);
});

test('a choice that the line offers comes first', () => {
  expect(adapted('8 oz chicken or tempeh', { diets: ['vegetarian'] }).lines).toEqual(['8 oz tempeh']);
});

test('where only some brands break the diet, the line asks for the right one', () => {
  const { lines, met } = adapted('1 oz gin; 1 oz Campari; 1 oz sweet vermouth', { diets: ['vegan'] });
  expect([lines, met]).toEqual([['1 oz gin', '1 oz Campari (vegan)', '1 oz sweet vermouth (vegan)'], true]);
});

test('two diets at once may take a stand-in for one and a label for the other', () => {
  const { lines, met } = adapted('2 slices white bread; 3 slices bacon', { diets: ['vegan', 'gluten-free'] });
  expect([lines, met]).toEqual([
    ['2 slices gluten-free white bread (vegan)', '3 slices vegan bacon (gluten-free)'],
    true,
  ]);
});

test('doing without a food means doing without its kinds', () => {
  const { lines } = adapted('2 cups flour; 1 cup sugar; 1/2 cup walnuts', { without: ['nut'] });
  expect(lines.join()).not.toMatch(/nut|pecan|almond/);
});

test('a Negroni with no Campari gets another bitter aperitif', () => {
  const { lines, met } = adapted('30 ml gin; 30 ml Campari; 30 ml sweet vermouth', { without: ['campari'] });
  expect(lines[1]).toMatch(/^30 ml (aperol|gran classico|cappelletti)$/);
  expect([met, analyzed(lines).verdict]).toEqual([true, 'balanced']);
});

test('a drink is balanced again after the change', () => {
  const { lines, changes } = adapted('50 ml tequila; 25 ml lime juice; 30 ml triple sec', {
    without: ['liqueur'],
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
  const { met, problems } = adapted('4 cups water; 1 cup rice', { without: ['water'] });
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
      const result = adapted(lines.join('; '), { diets: [diet] });
      if (result.lines.length === 0) return;
      expect(analyzed(result.lines).diets.includes(diet)).toBe(result.met);
      expect(adapted(result.lines.join('; '), { diets: [diet] }).changes).toEqual([]);
    }),
  );
});

test.each<[string, ConstrainedRequest, string]>([
  ['2 tbsp peanut butter', { without: ['peanut'] }, '2 tbsp sunflower seed butter'],
  ['2 tbsp peanut butter', { without: ['butter'] }, '2 tbsp peanut butter'],
  ['2 tbsp russian dressing', { diets: ['vegan'] }, '2 tbsp vegan russian dressing'],
  ['1 tbsp aioli', { without: ['garlic'] }, '1 tbsp mayonnaise'],
  ['3 oz whitefish salad', { diets: ['vegetarian'] }, '3 oz egg salad'],
  ["15 g 'nduja", { diets: ['pork-free'] }, '6 g harissa'],
  ['2 slices gruyere', { diets: ['vegetarian'] }, '2 slices swiss cheese'],
  ['3 slices ham', { diets: ['vegetarian'] }, '3 vegan deli slices'],
  ['4 oz carnitas', { diets: ['vegan'] }, '4 oz jackfruit, cooked'],
])('in a sandwich, "%s" under %j becomes "%s"', (line, request, expected) => {
  const { lines, met } = adapted(`1 ciabatta; 4 oz grilled eggplant; ${line}`, request);
  expect([lines[2], met]).toEqual([expected, true]);
});

test.each<[string, ConstrainedRequest, string]>([
  ['2 pieces fry bread', { diets: ['vegetarian'] }, '2 pieces fry bread (vegetarian)'],
  ['1 sesame bagel', { avoidAllergens: ['sesame'] }, '1 bagel (sesame-free)'],
  ['1 bagel', { diets: ['gluten-free'] }, '1 gluten-free bagel'],
  ['2 slices rye bread, toasted', { diets: ['gluten-free'] }, '2 slices gluten-free bread, toasted'],
  ['2 slices challah', { avoidAllergens: ['egg'] }, '2 slices white bread'],
])('the bread "%s" under %j becomes "%s"', (line, request, expected) => {
  expect(adapted(`${line}; 1/2 cup chickpeas`, request).lines[0]).toBe(expected);
});

test.each<[string, ConstrainedRequest, string]>([
  ['30 ml Tanqueray', { without: ['Tanqueray'] }, '30 ml gin'],
  ['30 ml Beefeater', { without: ['Tanqueray'] }, '30 ml Beefeater'],
  [
    '30 ml Tanqueray',
    { without: ['Tanqueray'], only: ['Tanqueray', 'Beefeater', 'Campari', 'Punt e Mes'] },
    '30 ml Beefeater',
  ],
  ['30 ml bacon-washed bourbon', { diets: ['vegetarian'] }, '30 ml bourbon'],
  ['30 ml Smith & Cross', { without: ['campari'] }, '30 ml Smith & Cross'],
])('in a drink, "%s" under %j becomes "%s"', (line, request, expected) => {
  expect(adapted(`${line}; 30 ml Campari; 30 ml Punt e Mes`, request).lines[0]).toBe(expected);
});

test("a sour's egg white becomes something that foams, in the drink's own units", () => {
  const sour = '50 ml bourbon; 25 ml lemon juice; 20 ml simple syrup; 1 egg white';
  expect(adapted(sour, { without: ['egg white'] }).lines[3]).toMatch(/^[\d.]+ ml (aquafaba|cocktail foamer)$/);
});

test('an Espresso Martini with no coffee liqueur gains no citrus', () => {
  const martini = '40 ml vodka; 25 ml coffee liqueur; 30 ml espresso; 5 ml simple syrup';
  const { lines } = adapted(martini, { without: ['coffee liqueur'] });
  expect([lines.length, lines[1]]).toEqual([4, expect.stringMatching(/coffee syrup/)]);
});

test("a pasted title stays, and a bar's shorthand is written out", () => {
  expect(adapted('Gimlet; 2 gin; .75 lime; .75 simple', { without: ['lime'] }).lines.join('; ')).toMatch(
    /^Gimlet; 2 oz gin; 3\/4 oz lemon juice; /,
  );
});

test('an unknown line may hold what is left out', () => {
  expect(adapted('1 cup rice; 2 tbsp zorblat', { without: ['peanut'] })).toMatchObject({ met: false, changes: [] });
});

test('the steps name the new ingredients, and leave the others alone', () => {
  const { instructions } = adapted(
    '2 slices sourdough; 1 tbsp butter; 1 tbsp peanut butter; 3 slices streaky bacon; 2 slices cheddar',
    { diets: ['vegan'] },
    ['Butter the bread. Spread it with peanut butter.', 'Fry the bacon and lay the cheese on top.'],
  );
  expect(instructions).toEqual([
    'Spread vegan butter on the bread. Spread it with peanut butter.',
    'Fry the vegan bacon and lay the vegan cheddar on top.',
  ]);
});

test.each([
  ['Stir the bourbon, syrup and bitters.', 'Stir the alcohol-free whiskey and syrup.'],
  ['Add the bitters and the syrup. Stir.', 'Add the syrup. Stir.'],
  ['Dash in the bitters. Stir.', 'Stir.'],
  ['Soak the syrup with bitters.', 'Soak the syrup with bitters. (Leave out the angostura bitters.)'],
])('"%s" loses what is left out', (step, expected) => {
  const drink = '2 oz bourbon; 1/4 oz simple syrup; 2 dashes angostura bitters';
  expect(adapted(drink, { diets: ['alcohol-free'] }, [step]).instructions.at(-1)).toBe(expected);
});

test('a bottle that has run out is replaced by a bottle, and not by a syrup', () => {
  const lastWord = '22 ml gin; 22 ml green chartreuse; 22 ml maraschino liqueur; 22 ml lime juice';
  expect(adapted(lastWord, { without: ['chartreuse'] }).lines[1]).toMatch(/g[eé]n[eé]py/);
});
