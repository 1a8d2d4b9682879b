import { describe, expect, it } from 'vitest';
import type { KnownIngredient } from '../ingredient.js';
import { allergensOf, dietsOf, first, foodsIn } from './testing/reading.js';
import { writeLine } from './write-line.js';

describe('an ingredient', () => {
  it.each([
    ['30 ml Smith & Cross', 'Smith & Cross'],
    ['90g cooked prawns', 'cooked prawns'],
    ['60 ml brown butter-washed rum', 'brown butter-washed rum'],
    ['Rocket, roughly torn', 'rocket'],
    ['7.5 ml Laphroaig 10 float', 'Laphroaig 10'],
    ["50 ml Gordon's 0.0", "Gordon's 0.0"],
    ['2 oz 100-proof rye whiskey', '100-proof rye whiskey'],
    ['2 slices rye', 'rye bread'],
    ['2 slices bread (gluten-free), cut in half', 'bread (gluten-free)'],
    ['2 oz bourbon or rye', 'bourbon or rye'],
    ['2 tbsp dressing (anchovy, egg, oil)', 'dressing (anchovy, egg, oil)'],
  ])('in %j is called %j, which reads back the same', (line, ownName) => {
    const { food, state, composition, contains, mayContain } = first(line);
    expect(first(line).ownName).toBe(ownName);
    const again = first(writeLine(first(line) as KnownIngredient));
    expect([again.food?.name, again.state, again.composition, again.contains, again.mayContain]).toEqual([
      food?.name,
      state,
      composition,
      contains,
      mayContain,
    ]);
  });

  it.each([
    ['Beef tomatoes', { quantity: 1 }, '1 beef tomato'],
    ['Beef tomatoes', { quantity: 2, unit: 'slice' }, '2 slices beef tomato'],
    ['gherkin', { quantity: 3 }, '3 gherkins'],
    ['cooked prawn', { quantity: 80, unit: 'gram' }, '80 g cooked prawns'],
    ['mint leaves', { quantity: 4, unit: 'leaf' }, '4 mint leaves'],
    ["Hellmann's", { quantity: 1, unit: 'tablespoon' }, "1 tbsp Hellmann's"],
    ['Juice of 1 lime', { quantity: 2 }, 'juice of 2 limes'],
  ])('%j is written under its own name', (text, amount, line) => {
    expect(writeLine({ ...(first(text) as KnownIngredient), ...amount })).toBe(line);
  });

  it.each([
    ['cooked prawns', 'cooked'],
    ['leftover roast lamb', 'cooked'],
    ['tinned tuna', 'cooked'],
    ['1 can chickpeas', 'cooked'],
    ['smoked mackerel', 'cooked'],
    ['1 cup dried kidney beans, cooked', 'cooked'],
    ['dried kidney beans', 'dried'],
    ['raisins', 'dried'],
    ['chai-infused sweet vermouth', 'infused'],
    ['prawns', undefined],
    ['smoked back bacon', undefined],
    ['smoked haddock', undefined],
    ['partially cooked chicken', undefined],
    ['1 chuck roast', undefined],
    ['spinach, washed', undefined],
    ['dry gin', undefined],
  ])('%j has the state %s', (line, state) => expect(first(line).state).toBe(state));

  it.each([
    ['bacon-washed bourbon', ['bacon']],
    ['house dressing (anchovy, egg, oil)', ['anchovy', 'egg', 'oil']],
    ['oil for the fish', []],
    ['sour cream (yogurt works too)', []],
  ])('%j is made from %j', (line, foods) => expect(first(line).madeFrom.map(({ name }) => name)).toEqual(foods));
});

it.each([
  ['a handful of coriander', 'cilantro'],
  ['20g coriander, chopped', 'cilantro'],
  ['1 tsp coriander', 'coriander'],
  ['20g ground coriander', 'coriander'],
])('takes %j for %s', (line, name) => expect(first(line).food?.name).toBe(name));

describe('contents', () => {
  it.each([
    ['2 tbsp pickled mustard greens', ['mustard']],
    ['2 tbsp house dressing (anchovy, egg, oil)', ['egg', 'fish']],
    ['50g mixed nuts (almonds, peanuts)', ['peanut', 'tree nut']],
    ['2 slices granary', ['gluten']],
    ['2 slices wholemeal', ['gluten']],
    ['2 slices thick white', ['gluten']],
    ['1 pint of bitter', ['gluten']],
    ['15g bread sauce', ['gluten', 'milk']],
    ['1 tsp isinglass', ['fish']],
  ])('%j holds %j', (line, allergens) => expect(allergensOf(line)).toEqual(allergens));

  it('follow the animal', () => {
    expect(dietsOf('4 loin or rib lamb chops')).toContain('pork-free');
    expect(dietsOf('2 rib or loin veal chops')).toContain('pork-free');
    expect(foodsIn('100 g sausagemeat')).toEqual(['sausage meat']);
    expect(dietsOf('100 g sausagemeat')).not.toContain('pork-free');
    expect(dietsOf('1 tbsp aspic')).toEqual(expect.arrayContaining(['dairy-free']));
    expect(dietsOf('1 tbsp aspic')).not.toContain('vegetarian');
    expect(dietsOf('50g vegetable suet')).toContain('vegan');
  });

  it.each([
    ['12 oz beer (not dark)', 'beer'],
    ['2 cups rice, brown or white', 'rice'],
    ['2 crisp, juicy apples', 'apple'],
  ])('%j is no more than %s', (line, food) => expect(foodsIn(line)).toEqual([food]));
});
