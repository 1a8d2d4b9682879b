import { expect, it } from 'vitest';
import { eatenIn, kitchenOf, textOf } from './testing/kitchen.js';

const kitchen = (domain, dishes, stock, preps = {}) => {
  const recipes = dishes.map((list, at) => ({ id: `dish-${at}`, title: `Dish ${at}`, ingredients: list.split('; ') }));
  const made = Object.entries(preps).map(([title, list]) => ({ id: title, title, ingredients: list.split('; ') }));
  return kitchenOf(domain, recipes, {
    recipes: [...recipes, ...made.map((prep) => ({ ...prep, tags: ['prep'] }))],
    products: stock.map((name) => ({ name })),
    isWhole: true,
  });
};

const deli = kitchen(
  'sandwich',
  [
    '2 slices sourdough; 80g ham; 40g cheddar; 10g butter; 20g gherkins',
    '1 ciabatta; 80g mozzarella; 20g house pesto; 60g beef tomato; 10g rocket',
    '1 baguette; 100g roast chicken; 25g mayo; 20g red onion',
  ],
  ['Beef tomatoes', "Hellmann's mayonnaise", 'Lemons', 'Garlic', 'Halloumi', 'Chestnut mushrooms'],
  { 'House pesto': '100g basil; 50g cashews; 150ml olive oil' },
);
const bar = kitchen(
  'cocktail',
  [
    '2 oz Tanqueray; 3/4 oz lemon juice; 3/4 oz simple syrup; cherry, for garnish',
    '2 oz Buffalo Trace; 1 oz sweet vermouth; 2 dashes Angostura',
  ],
  ['Tanqueray', 'Buffalo Trace', 'Cointreau', 'Campari', 'Lime juice', 'Sugar', 'Soda water'],
);
const [sandwiches, drinks] = [deli.create({ count: 20 }), bar.create({ count: 20 })];
// This bar stocks no fruit, so each drink also buys its garnish.
const purchasesOf = (recipe) => eatenIn({ ...recipe, extras: [] }).filter(({ toBuy }) => toBuy);

it('measures as the kitchen does, unless asked', () => {
  const usesOunces = (recipe) => eatenIn(recipe).some(({ unit }) => unit.includes('ounce'));
  expect(sandwiches.filter(usesOunces)).toEqual([]);
  expect(drinks.every(usesOunces)).toBe(true);
  expect(deli.create({ count: 5, units: 'us' }).some(usesOunces)).toBe(true);
});

it('builds on what the kitchen has, and buys a few things at most', () => {
  for (const recipes of [sandwiches, drinks])
    expect(recipes.flatMap(purchasesOf).length / recipes.length).toBeLessThan(2.5);
  const breads = sandwiches.map(({ ingredients }) => ingredients.find(({ job }) => job === 'bread'));
  expect(breads.filter(({ toBuy }) => toBuy)).toEqual([]);
  for (const { ingredients } of drinks) {
    const base = ingredients.find(({ job }) => job === 'base');
    if (base) expect(base.toBuy).toBeUndefined();
  }
});

it('makes something in the house for most recipes', () => {
  const isMade = ({ madeFrom, name }) => madeFrom || name.startsWith('house ');
  expect(sandwiches.filter(({ ingredients }) => ingredients.some(isMade)).length).toBeGreaterThan(15);
});

it('buys no second orange liqueur, and takes no garnish for fruit', () => {
  const lines = bar.create({ count: 10, brief: 'fruity' }).concat(drinks).flatMap(eatenIn);
  expect(lines.filter(({ food, toBuy }) => /cura[cç]ao|triple sec/.test(food) && toBuy)).toEqual([]);
  const [cherries] = bar
    .create({ keep: ['cherry shrub'] })
    .flatMap(eatenIn)
    .filter(({ food }) => food.includes('cherry'));
  expect(cherries.toBuy).toBe(true);
});

it("keeps a product's name in its right number", () => {
  for (const recipe of deli.draws(8, { seeds: ['tomato'] })) expect(textOf(recipe)).not.toMatch(/tomatoese/);
});

it("calls a seed by the name of the kitchen's product", () => {
  const linesOf = (request) =>
    bar.draws(3, request).map(({ ingredients }) => ingredients.map(({ line }) => line).join());
  for (const seed of ['bourbon', 'whisky'])
    for (const lines of linesOf({ seeds: [seed] })) expect(lines).toContain('Buffalo Trace');
  for (const lines of linesOf({ seeds: ['bacon-washed bourbon'] })) expect(lines).toContain('bacon-washed bourbon');
});

it('deals another recipe, even where one palette suits the kitchen best', () => {
  const palettes = deli.draws(12, { seeds: ['halloumi'] }).map(({ palette }) => palette);
  for (const palette of palettes) expect(palettes.filter((each) => each === palette).length).toBeLessThan(9);
});

it("riffs with the kitchen's own bottles, and the whole measure of a split base", () => {
  for (const { ingredients } of bar.draws(3, { seeds: ['a Negroni but fruity'] }))
    expect(ingredients.map(({ name }) => name)).not.toContain('gin');
  const split = kitchen('cocktail', ['1 oz white rum; 1 oz rum; 1 oz lime juice; 3/4 oz simple syrup'], []);
  for (const { ingredients } of split.draws(3, { like: 'Dish 0' }))
    expect(ingredients.find(({ job }) => job === 'base').quantity).toBeGreaterThan(1.4);
});

it('makes a light aperitif of little alcohol, and not only of much water', () => {
  for (const { balance } of bar.draws(4, { brief: 'bitter aperitif, low in alcohol', servings: 2 }))
    expect((balance.abv * balance.volumeMl) / 100).toBeLessThanOrEqual(17);
});

it('claims no vegetarian diet for a bottle that is dyed with cochineal', () => {
  expect(bar.create({ seeds: ['Cappelletti'] })[0].diets).not.toContain('vegetarian');
});

it('portions as the kitchen does', () => {
  const lines = deli
    .draws(6, { seeds: ['baguette', 'roast chicken'] })
    .flatMap(({ ingredients }) => ingredients.map(({ line }) => line));
  expect(lines.filter((line) => line.endsWith('baguette'))).toEqual(Array(6).fill('1 demi baguette'));
  expect(lines).toContain('100 g roast chicken');
});

it('gives its roast chicken the rubs and glazes of raw chicken, and only heats it through', () => {
  const mains = deli.draws(12, { seeds: ['roast chicken'], brief: 'spicy' });
  const rubbed = mains.filter(({ ingredients }) => ingredients.some(({ job, madeFrom }) => job === 'main' && madeFrom));
  expect(rubbed.length).toBeGreaterThan(0);
  for (const recipe of rubbed) expect(textOf(recipe)).not.toMatch(/flatten/);
});

it('finds a prep by the short name that a bar uses for it', () => {
  const washing = kitchen('cocktail', ['2 oz brown butter-washed bourbon; 1 oz sweet vermouth'], ['Buffalo Trace'], {
    'Brown butter-washed bourbon': '700 ml Buffalo Trace; 150 g butter',
  });
  const [recipe] = washing.create({ brief: 'brown butter bourbon, stirred' });
  expect(recipe.measured.map(({ prep }) => prep?.title)).toContain('Brown butter-washed bourbon');
});

it('uses no house sauce without a recipe when a food is to be left out', () => {
  const cafe = kitchen('sandwich', ['1 baguette; 100g roast chicken; 30g house satay sauce; 20g cucumber'], ['Butter']);
  const hasSatay = (request) => cafe.draws(20, request).some((recipe) => textOf(recipe).includes('house satay'));
  expect([hasSatay({ brief: 'Thai' }), hasSatay({ brief: 'Thai, no celery' })]).toEqual([true, false]);
});

it("puts a bottle's name for a whole word only", () => {
  const [recipe] = bar.create({ keep: ['olive oil-washed gin'], effort: 'prep day' });
  expect(recipe.instructions.join()).toMatch(/extra-virgin olive oil/);
  expect(textOf(recipe)).toContain('tanqueray');
});

it('does not take a food for the sandwich that is named after it', () => {
  const dish = {
    id: 'beef',
    title: 'Roast Beef',
    price: 7.5,
    ingredients: ['1 baguette', '100g roast beef', '15g horseradish sauce'],
  };
  const { create } = kitchenOf('sandwich', [dish], { recipes: [dish], products: [], isWhole: true });
  expect(textOf(create({ seeds: ['roast beef'], without: ['horseradish'] })[0])).not.toContain('horseradish');
});
