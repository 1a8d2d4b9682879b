import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { knowledgeOf } from '../knowledge.js';
import { food, kitchenOf, recipesOf, vocabulary } from '../testing/kitchen.js';
import { Drafter } from './drafter.js';
import { readMenuBrief } from './menu-brief.js';
import { openPlaces } from './quotas.js';

function drafterOf(domain, recipes, names, dates = {}) {
  const products = names.split(', ').map((name) => ({ name, useBy: dates[name] }));
  const stored = recipes.map((recipe) => ({ ...recipe, id: recipe.title }));
  const { creator, reader } = kitchenOf(domain, stored, { recipes: stored, products, isWhole: true });
  const drafter = new Drafter(creator, reader);
  return (order) => {
    const steps = drafter.draft({ today: '2026-10-05', fromStock: true, ...order });
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  };
}

const deli = drafterOf(
  'sandwich',
  recipesOf(['2 slices sourdough, 80 g ham, 40 g cheddar', '1 baguette, 60 g hummus, 50 g tomato']),
  'sourdough, baguette, gluten-free bread, ham, roast chicken, smoked salmon, bacon, cheddar, brie, cream cheese, butter, ' +
    'mayonnaise, dijon mustard, hummus, mushrooms, spinach, arugula, tomatoes, red onions, cucumbers, apples, lemons, honey',
  { brie: '2026-10-08', mushrooms: '2026-10-06', cheddar: '2026-12-01', 'roast chicken': '2026-10-04' },
);
const foodsIn = ({ ingredients }) => ingredients.flatMap((each) => each.madeFrom ?? each).map(({ food }) => food);

describe("a menu's brief", () => {
  it.each([
    ['three specals, one vegan', 3, [[1, 'vegan']], ''],
    ['eight drinks that spread over styles and bases, one of them alcohol-free', 8, [[1, 'alcohol-free']], ''],
    [
      'five specials, one vegetarian and one gluten-free, that between them use up what is about to expire',
      5,
      [
        [1, 'vegetarian'],
        [1, 'gluten-free'],
      ],
      '',
    ],
    ['6 autumn cocktails with two smoky and no gin', 6, [[2, 'smoky']], 'autumn and no gin'],
    ['at least one that is vegan and gluten-free, no nuts', undefined, [[1, 'vegan and gluten-free']], 'no nuts'],
    ['pork with five spice', undefined, [], 'pork with five spice'],
    ['with Ketel One and Laphroaig 10', undefined, [], 'with Ketel One and Laphroaig 10'],
  ])('%s', (text, count, quotas, rest) => {
    const brief = readMenuBrief(text);
    expect([brief.count, brief.quotas.map((quota) => [quota.count, quota.brief]), brief.rest]).toEqual([
      count,
      quotas,
      rest,
    ]);
  });

  it('names what to use up', () => {
    expect(readMenuBrief('four specials that use up the brie and the spinach').useUp).toEqual(['brie', 'spinach']);
  });

  it('never loses something that is to be left out', () => {
    const clause = fc.constantFrom('five specials', 'one vegan', 'using up the brie', 'autumn', 'two of them hot');
    const joint = fc.constantFrom(', ', ' and ', '; ', ' but ', ' with ');
    const run = fc.array(fc.tuple(clause, joint), { maxLength: 4 }).map((all) => all.flat().join(''));
    fc.assert(
      fc.property(run, (before) => void expect(readMenuBrief(`${before}no nuts`).rest).toMatch(/no nuts$/)),
      { seed: 1 },
    );
  });
});

it('seats kept items so that as few quotas as possible stay open', () => {
  const place = (name) => ({ name, isMetBy: (member) => member.includes(name) });
  const places = [place('vegetarian'), place('gluten-free'), place('vegan')];
  expect(openPlaces(places, [['vegetarian', 'gluten-free'], ['vegetarian']])).toEqual([places[2]]);
});

describe('a drafted menu', { timeout: 60_000 }, () => {
  const brief = 'five specials, one vegetarian and one gluten-free';

  it('meets its quotas, uses up what expires soon, and leaves what has expired', () => {
    const { recipes, usedUp, notes } = deli({ brief, randomSeed: 1 });
    expect(new Set(recipes.map(({ name }) => name)).size).toBe(5);
    expect(recipes[0].diets).toContain('vegetarian');
    expect(recipes[1].diets).toContain('gluten-free');
    expect(usedUp.map(({ name, items }) => [name, items.length > 0])).toEqual([
      ['mushrooms', true],
      ['brie', true],
    ]);
    expect(recipes.flatMap(foodsIn)).toEqual(expect.arrayContaining(['mushroom', 'brie']));
    expect(recipes.flatMap(foodsIn).join()).not.toMatch(/chicken/);
    expect(notes).toContain('roast chicken is past its use-by date, so it is not used.');
  });

  it('counts kept items toward the quotas, and is the same for the same seed', () => {
    const order = { count: 2, quotas: [{ diets: ['vegan'] }, { diets: ['gluten-free'] }], randomSeed: 2 };
    const keep = ['1 baguette, 60 g hummus, 50 g tomato'];
    const { recipes } = deli({ ...order, quotas: [{ brief: 'with hummus' }, order.quotas[1]], keep });
    expect(recipes).toMatchObject([{ diets: expect.arrayContaining(['gluten-free']) }]);
    const redo = () => deli({ ...order, quotas: [], keep, unlike: recipes }).recipes.map(foodsIn);
    expect(redo()).toEqual(redo());
    expect(redo()).not.toEqual(recipes.map(foodsIn));
  });

  it.each([1, 2, 3])('redoes an item without losing what expires first, or repeating a filling (%i)', (randomSeed) => {
    const draft = drafterOf(
      'sandwich',
      recipesOf(['1 ciabatta, 90 g mushrooms, 30 g brie', '2 slices sourdough, 80 g smoked salmon, 30 g cream cheese']),
      'sourdough, ciabatta, ham, smoked salmon, cheddar, brie, cream cheese, butter, mayonnaise, mushrooms, spinach, ' +
        'arugula, tomatoes, red onions, cucumbers, lemons, capers',
      { 'smoked salmon': '2026-10-06', mushrooms: '2026-10-08', spinach: '2026-10-09', cheddar: '2026-10-10' },
    );
    const [keep, unlike] = [
      ['1 ciabatta, 90 g mushrooms, 30 g brie'],
      ['2 slices sourdough, 80 g smoked salmon, 30 g cream cheese'],
    ];
    const foods = draft({ count: 2, keep, unlike, randomSeed }).recipes.flatMap(foodsIn);
    expect(foods).toContain('smoked salmon');
    expect(foods).not.toContain('mushroom');
  });

  it('spreads drinks over styles and bases, in the measures of the standing list', () => {
    const bar = drafterOf(
      'cocktail',
      recipesOf(['30 ml gin, 30 ml Campari, 30 ml sweet vermouth']),
      'gin, bourbon, white rum, blanco tequila, cognac, Campari, sweet vermouth, dry vermouth, Cointreau, Angostura, ' +
        'lemons, limes, apple juice, ginger beer, soda water, honey, simple syrup, black tea',
    );
    const { recipes } = bar({ brief: 'five drinks, one alcohol-free', randomSeed: 1 });
    expect(recipes.map(({ diets }) => diets.includes('alcohol-free'))).toEqual([true, false, false, false, false]);
    expect(new Set(recipes.map(({ style }) => style)).size).toBeGreaterThanOrEqual(4);
    const bases = recipes.flatMap(({ ingredients }) => ingredients.find(({ job }) => job === 'base')?.food ?? []);
    expect(new Set(bases).size).toBe(bases.length);
    expect(recipes.flatMap(({ ingredients }) => ingredients.map(({ unit }) => unit))).not.toContain('ounce');
  });

  it("never pours a boiled egg, though the stock's eggs would give one", () => {
    expect(knowledgeOf('cocktail', vocabulary).jobsOf(food('hard-boiled egg'))).toEqual([]);
  });

  it.each([
    [{ brief: 'two specials, three vegan' }, /quotas ask for 3/],
    [{ brief: 'three autumn specials, one zorbular' }, /"zorbular" was not understood/],
    [{ count: 21 }, /From 1 to 20/],
    [{ count: 2, keep: ['Nope'] }, /no recipe/],
    [
      { count: 1, quotas: [{ diets: ['gluten-free'] }], without: ['gluten-free bread'] },
      /Can't make the item that is "gluten-free"/,
    ],
  ])('refuses %j', (order, why) => expect(() => deli(order)).toThrow(why));
});

it.each([
  ['shellfish', /In the way: using only what is in stock/],
  ['lamb', /from the stock, which has no .*lamb/],
])('buys no %s for a menu from stock', (food, problem) => {
  expect(() => deli({ count: 1, quotas: [{ brief: `with ${food}` }] })).toThrow(problem);
});
