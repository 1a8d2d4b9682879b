import type { Diet } from '@montagu/core';
import { allergensIn } from '../../vocabulary/contents.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allergensOf, dietsOf, first, foodsIn, vocabulary } from '../testing/reading.js';

describe('diets and allergens', () => {
  it.each<[string, Diet]>([
    ['4 bacon-wrapped dates', 'vegetarian'],
    ['2 oz Bourbon (bacon fat-washed)', 'pork-free'],
    ['potatoes fried in duck fat', 'vegetarian'],
    ['olives stuffed with anchovies', 'vegetarian'],
    ['chicken-flavored rice', 'vegetarian'],
    ['1 tsp Worcestershire sauce', 'vegetarian'],
    ['2 slices tofu or chicken', 'vegetarian'],
    ['2 dashes Angostura bitters', 'alcohol-free'],
    ['rum-soaked raisins', 'alcohol-free'],
    ['vegan butter or lard', 'vegetarian'],
    ['regular or vegan mayo', 'vegan'],
    ['vegan mayo (or regular)', 'vegan'],
    ['regular or almond milk', 'dairy-free'],
    ['vegan cheese-stuffed chicken', 'vegetarian'],
    ['vegetarian-fed chicken', 'vegetarian'],
    ['non-vegan cheese', 'vegan'],
    ['gluten-free bread with bacon', 'pork-free'],
    ['bread, preferably gluten-free', 'gluten-free'],
    ['bread (gluten-free if you like)', 'gluten-free'],
    ['bread (not gluten-free)', 'gluten-free'],
    ['bread (I use gluten-free)', 'gluten-free'],
    ['wheat-free bread', 'gluten-free'],
    ['2 slices toast, buttered', 'dairy-free'],
    ['larded potatoes', 'vegetarian'],
    ['breaded zucchini', 'gluten-free'],
    ['4 stuffed mushrooms', 'vegetarian'],
    ['1 lb teriyaki wings', 'vegetarian'],
    ['2 lemon thighs', 'vegetarian'],
    ['1 onion steak', 'vegetarian'],
    ['1 cup rice with meat', 'vegetarian'],
    ['1 tbsp oil from the anchovies', 'vegetarian'],
    ['oil for frying or lard', 'vegetarian'],
    ['lactose-free milk', 'dairy-free'],
    ['dairy-free mayonnaise', 'vegan'],
    ['vegan bratwurst', 'gluten-free'],
    ['2 eggs free range', 'vegan'],
    ['rice, may contain traces of gluten', 'gluten-free'],
    ['rice (may contain dairy)', 'dairy-free'],
    ['rice (may contain zorblat)', 'vegan'],
    ['rice (not gluten-free)', 'gluten-free'],
    ['sorbet (not dairy-free)', 'dairy-free'],
    ['cheddar (not vegetarian)', 'vegetarian'],
    ['rice, non-vegan', 'vegan'],
    ['tomato soup (not suitable for vegetarians)', 'vegetarian'],
    ['gluten free sourdough', 'vegan'],
    ['sherried mushrooms', 'alcohol-free'],
    ['spiked lemonade', 'alcohol-free'],
    ['loaded fries', 'vegetarian'],
    ['1 cup Carbonara Peas', 'vegetarian'],
    ['200 g sweetbreads', 'vegetarian'],
    ['1 Scotch egg', 'vegetarian'],
    ['eggplant parm', 'gluten-free'],
    ['Irish coffee', 'alcohol-free'],
    ['Greek salad', 'dairy-free'],
  ])('%s is not %s', (line, diet) => expect(dietsOf(line)).not.toContain(diet));

  it.each<[string, Diet]>([
    ['40 g butternut squash', 'vegan'],
    ['chicken of the woods', 'vegan'],
    ['rice (no gluten)', 'gluten-free'],
    ['2 slices eggplant', 'vegan'],
    ['3 water chestnuts', 'vegan'],
    ['1 cup oyster mushrooms', 'vegan'],
    ['1 tbsp olive oil for the fish', 'vegan'],
    ['2 large ripe tomatoes, cored and roughly chopped', 'vegan'],
    ['2 oz Acme gin', 'vegan'],
    ['1 clove garlic, crushed in a mortar', 'vegan'],
    ['sunflower or rapeseed oil', 'vegan'],
    ['1 tbsp vegan mayonnaise', 'vegan'],
    ['2 slices vegan cheddar', 'vegan'],
    ['plant-based bratwurst', 'vegan'],
    ['2 slices gluten-free rye bread', 'gluten-free'],
    ['2 bagels (gluten-free)', 'gluten-free'],
    ['dairy-free ricotta', 'dairy-free'],
    ['2 oz non-alcoholic tequila', 'alcohol-free'],
    ['2 oz ginger ale', 'alcohol-free'],
    ['2 potatoes, parboiled and smashed', 'vegan'],
    ['1 unwaxed lemon', 'vegan'],
    ['rice (may contain wheat)', 'vegan'],
  ])('%s is %s', (line, diet) => expect(dietsOf(line)).toContain(diet));

  it.each([
    '2 tbsp zorblat',
    'zorblat-stuffed olives',
    'Zorblat-stuffed olives',
    'olives stuffed with zorblat',
    'olives (zorblat-stuffed)',
    'olives, zorblat',
    'olives with Zorblat',
    'zorblat bread',
    '2 oz zorblat-infused gin',
    'tofu or zorblat',
    'zorblat or tofu',
    'vegan zorblat',
    'zorblatted potatoes',
    'potatoes, lightly zorblatted',
    'potatoes (peeled and zorblatted)',
    'basted tofu',
    'tofu, dredged',
  ])('claims no diet for %s', (line) => expect(dietsOf(line)).toEqual([]));

  it.each([
    ['2 slices walnut bread', ['gluten', 'tree nut']],
    ['1/2 oz orgeat', ['tree nut']],
    ['tuna in olive oil', ['fish']],
    ['1 tbsp peanut butter', ['peanut']],
    ['peanut zorblat', ['peanut']],
    ['zorblat with shrimp', ['crustacean']],
    ['egg-free tagliatelle', ['gluten']],
    ['1 pinch nutmeg', []],
    ['1 oz Baileys Almande', ['tree nut']],
    ['lettuce w/ egg', ['egg']],
    ['rice, no peanuts', []],
  ])('%s holds %j', (line, allergens) => expect(allergensOf(line)).toEqual(allergens));

  it('still links a food to which something unknown was done', () => {
    expect(foodsIn('2 zorblatted potatoes')).toEqual(['potato']);
  });

  it.each([
    '1 cup rice, may contain traces of wheat and milk',
    '1 cup rice may contain wheat or milk',
    'rice. May contain: wheat, milk',
    'rice, traces of wheat and milk',
  ])('reads the warning of %s as what the rice may contain', (line) => {
    expect(foodsIn(line)).toEqual(['rice']);
    expect(allergensOf(line)).toEqual([]);
    expect(allergensIn(first(line).mayContain)).toEqual(['gluten', 'milk']);
  });

  it.each(['May contain traces of wheat and milk', 'Allergens: wheat, milk', 'zorblat, may contain wheat and milk'])(
    'takes no food from the warning of %s',
    (line) => {
      expect(foodsIn(line)).toEqual([undefined]);
      expect(allergensIn(first(line).mayContain)).toEqual(['gluten', 'milk']);
    },
  );

  it('keeps what either food may hold when one is served with, or in place of, the other', () => {
    // A name of one word can share no noun with its neighbor.
    const food = fc.constantFrom(
      ...vocabulary.foods.filter(({ name, children }) => /^[a-z]+$/.test(name) && children.length === 0),
    );
    fc.assert(
      fc.property(food, fc.constantFrom('with', 'or', 'stuffed with'), food, (one, word, other) => {
        const both = one.contains | other.contains;
        expect(first(`1 cup ${one.name} ${word} ${other.name}`).mayContain & both).toBe(both);
      }),
      { numRuns: 3000 },
    );
  });
});
