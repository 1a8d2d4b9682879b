import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reader } from '../lines/testing/reading.js';
import { dietFactsOf } from '../vocabulary/contents.js';
import { readRecipe } from './read-recipe.js';

const read = (lines: string) => readRecipe(lines.split('; '), reader);
const factsOf = (lines: string) => dietFactsOf([...read(lines).ingredients, ...read(lines).mentioned]);
const SOUR = '2 oz bourbon; 3/4 oz lemon juice; 3/4 oz simple syrup';

test.each([
  ['2 gin; .75 lemon; .75 simple', '2 oz gin; .75 oz lemon juice; .75 oz simple'],
  ['30 gin; 30 Campari; 30 sweet vermouth', '30 ml gin; 30 ml Campari; 30 ml sweet vermouth'],
  ['60 rum (40%); 20 lime', '60 ml rum (40%); 20 ml lime juice'],
  ['5 rum; 2,5 lime; 1,5 simple', '5 cl rum; 2,5 cl lime juice; 1,5 cl simple'],
  ['2 rye; 1 sweet vermouth; 2 ango; 1 cherry', '2 oz rye; 1 oz sweet vermouth; 2 dashes ango; 1 cherry'],
  ['60 pisco; 25 lime; 20 simple; 1 egg white', '60 ml pisco; 25 ml lime juice; 20 ml simple; 1 egg white'],
  ['2 oz bourbon; .75 lemon; .75 honey', '2 oz bourbon; .75 oz lemon juice; .75 oz honey syrup'],
  ['2 gin; 4 tonic; 1 lime wedge', '2 oz gin; 4 oz tonic; 1 lime wedge'],
  ['50 gin; 150 tonic; 1 lime', '50 ml gin; 150 ml tonic; 1 lime'],
  ['1 1/2 tequila; 3/4 Cointreau; 3/4 lime', '1 1/2 oz tequila; 3/4 oz Cointreau; 3/4 oz lime juice'],
])('the shorthand %s is written out, and says so', (short, long) => {
  expect(read(short).lines.join('; ')).toBe(long);
  expect(read(short).assumptions.join()).toMatch(/no unit are read as/);
});

test.each([
  '2 oz cachaca; 1 lime; 2 tsp sugar',
  '2 eggs; 1 lemon; 1 cup milk',
  '2 beers; 1/2 lime',
  '2 oz rye; 1 absinthe (misted from a bottle)',
  'Champagne; 1 sugar cube; 2 dashes bitters',
  'Sour cream; 2 slices rye bread',
  'Fruit cocktail; 1 cup cream',
  'gin; tonic water; lime',
  '2 oz gin; Top with soda; Garnish with a lime wheel',
  '2 slices rye; 1 tbsp butter; Stir fry sauce',
])('%s is read as it stands', (lines) => {
  expect(read(lines)).toMatchObject({ lines: lines.split('; '), mentioned: [], assumptions: [] });
});

test.each([
  `Whiskey Sour; ${SOUR}`,
  `Bourbon and Lemon Juice; ${SOUR}`,
  `Gold Rush No. 2; ${SOUR}`,
  `${SOUR}; Add more syrup if you like it sweet`,
  `${SOUR}; Shake with ice and strain into a coupe`,
  `${SOUR}; Shake the bourbon with the lemon juice`,
  `${SOUR}; Glass: coupe; Serves 1`,
])('nothing but the three measures is poured of %s', (lines) => {
  expect(read(lines).ingredients.map(({ food }) => food.name)).toEqual(['bourbon', 'lemon juice', 'simple syrup']);
  expect(factsOf(lines).diets).toContain('vegan');
});

test('a step still brings what no other line lists', () => {
  expect(read(`${SOUR}; Stir in 1 oz of cream`).ingredients.at(-1)).toMatchObject({ quantity: 1, name: 'cream' });
});

test('what a title or a remark names is never hidden', () => {
  expect(factsOf(`Peanut Butter Old Fashioned; ${SOUR}`).allergens).toContain('peanut');
  expect(factsOf(`${SOUR}; Add an egg white if you like`).allergens).toContain('egg');
  expect(factsOf(`${SOUR}; Add some zorblat if you like`).diets).toEqual([]);
});

test('reading lines together never loses an allergen of reading them apart', () => {
  const word = fc.constantFrom(
    ...'Add Shake with the if you like egg Cream Sour 2 .75 gin honey peanut , :'.split(' '),
  );
  const line = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
      const apart = dietFactsOf(lines.flatMap((each) => reader.read(each))).allergens;
      expect(factsOf(lines.join('; ')).allergens).toEqual(expect.arrayContaining(apart));
    }),
  );
});

test.each([
  ['Pisco sour: 60 pisco, 25 lime, 20 simple', 'Pisco sour: 60 ml pisco, 25 ml lime juice, 20 ml simple', [60, 25, 20]],
  ['2 gin / .75 lemon / .5 honey', '2 oz gin, .75 oz lemon juice, .5 oz honey syrup', [2, 0.75, 0.5]],
  ['50 rye, 20 sweet vermouth, 2 dashes ango', '50 ml rye, 20 ml sweet vermouth, 2 dashes ango', [50, 20, 2]],
  ['2 eggs, 1 tomato', '2 eggs, 1 tomato', [2, 1]],
])('shorthand on one line is read measure by measure: %s', (short, long, quantities) => {
  expect(read(short).lines).toEqual([long]);
  expect(read(short).ingredients.map(({ quantity }) => quantity)).toEqual(quantities);
});

test.each([
  ['50 ml scotch; 20 ml lemon juice; 20ml honey ginger', 'honey-ginger syrup'],
  ['2 oz rum; 3/4 oz lime juice; 1/2 oz cinnamon', 'cinnamon syrup'],
  ['50 ml vodka; 15 ml vanilla', 'vanilla syrup'],
  ['750 ml vodka; 1 oz ginger', 'ginger'],
  ['30 ml rum; 100 g flour; 10 ml vanilla', 'vanilla extract'],
  ['50 ml rum; 100 ml milk; 2 ml vanilla', 'vanilla extract'],
])('a flavor that is poured into a drink is its syrup: %s', (lines, food) => {
  expect(read(lines).ingredients.at(-1)?.food?.name).toBe(food);
});
