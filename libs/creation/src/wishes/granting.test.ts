import { flavorOf, gramsOf, isAmong } from '@montagu/foods';
import { describe, expect, it } from 'vitest';
import { allFoodsIn, food, namesIn, starterKitchen, textOf } from '../testing/kitchen.js';
import WISHES from './generated/wishes.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');
const weightOf = (recipe, isCounted) =>
  recipe.measured.filter(isCounted).reduce((sum, each) => sum + (gramsOf(each) ?? 0), 0);

describe('a wish is plain to taste', () => {
  it('pours more than half an ounce of a mild bitter in a long drink', () => {
    for (const recipe of bar.draws(12, { brief: 'bitter and refreshing' })) {
      const mild = weightOf(recipe, ({ food }) => flavorOf(food).bitter === 2);
      const strong = weightOf(recipe, ({ food }) => flavorOf(food).bitter === 3);
      expect(mild + 2 * strong).toBeGreaterThan(25);
    }
  });

  it('adds a bitter bottle to a riff that has no place for one', () => {
    const { recipes, notes } = bar.creator.create({ brief: 'a Daiquiri but bitter' });
    expect(notes).toEqual([]);
    expect(Math.max(...namesIn(recipes[0]).map((name) => flavorOf(food(name)).bitter))).toBeGreaterThan(1);
  });

  it('makes a dessert sweet, and a sour short', () => {
    for (const { balance } of bar.draws(8, { brief: 'dessert, with cognac' }))
      expect(balance!.sugar).toBeGreaterThan(7);
    for (const recipe of bar.draws(8, { brief: 'alcohol-free sour' }))
      expect(allFoodsIn(recipe).filter(({ traits }) => traits.has('fizzy'))).toEqual([]);
  });

  it('takes no roasted vegetable for crunchy', () => {
    const { repertoire } = deli.creator.knowledge.craft;
    const textures = ['honey-roasted carrots', 'tempura green beans'].map(
      (name) => repertoire.made(name)!.flavor.texture,
    );
    expect(textures).toEqual(['tender', 'crisp']);
  });

  it('packs nothing that is hot from the pan', () => {
    const recipes = deli.draws(15, { brief: 'for a lunchbox' });
    for (const recipe of recipes) expect(textOf(recipe)).not.toMatch(/fried egg|scramble|while hot/);
    expect(textOf(deli.create({ seeds: ['chicken thigh'], brief: 'picnic' })[0])).toContain('to cool, and chill');
  });

  it('leaves out quinine and soft cheese in pregnancy', () => {
    const recipes = [...bar.draws(10, { brief: 'pregnant, fizzy' }), ...deli.draws(10, { brief: 'pregnant, cheesy' })];
    const doubtful = recipes
      .flatMap(allFoodsIn)
      .filter((each) => isAmong(['tonic water', 'brie', 'blue cheese'], each));
    expect(doubtful).toEqual([]);
  });

  it('takes "no sesame" for an allergy', () => {
    for (const { mayContain, allergens } of deli.draws(15, { brief: 'Chinese, no sesame' }))
      expect([...allergens, ...mayContain]).not.toContain('sesame');
  });
});

describe("a bar's words", () => {
  it.each([
    ['old fashioned twist with banana', ['like Old Fashioned', 'with banana']],
    ['peach whiskey sour', ['like Whiskey Sour', 'with peach']],
    ['ginger espresso martini', ['like Espresso Martini', 'with ginger']],
    ['vodka soda', ['like Vodka Soda']],
    ['alcohol-free spritz', ['alcohol-free', 'spritz']],
    ['tequilla rasberry', ['with tequila', 'with raspberry']],
    ['burbon and peech', ['with bourbon', 'with peach']],
    ['a Daiquiri for winter', ['like Daiquiri', 'winter']],
    ['gin campari', ['with gin', 'with campari']],
    ['bacon-washed bourbon', ['with bacon-washed bourbon']],
    ['somthing blue', ['blue']],
    ['Midori sour', ['like Midori Sour']],
    ['Seedlip sour', ['with Seedlip', 'a sour']],
    ['mocktail for the driver', ['alcohol-free']],
    ['expresso martini', ['like Espresso Martini']],
    ['vegan sour with a foam', ['vegan', 'a sour', 'frothy']],
    ['sweet and sour', ['sweet and sour']],
    ['fruity and sour', ['fruity', 'sour']],
    ['dry martini variation', ['like Dry Martini']],
  ])('"%s" is understood', (brief, understood) => {
    expect(bar.creator.create({ brief })).toMatchObject({ understood, notUnderstood: [] });
  });

  it.each([
    ['peach', { brief: 'peach old fashioned' }],
    ['pineapple', { brief: 'pineapple Negroni' }],
    ['banana', { brief: 'hot banana negroni' }],
    ['banana', { seeds: ['coffee', 'banana'] }],
    ['strawberry', { seeds: ['strawberry'], style: 'stirred' }],
  ])('pours %s in a stirred or hot drink, and says so: %j', (fruit, request) => {
    for (const randomSeed of [0, 1]) {
      const { recipes, notes } = bar.creator.create({ ...request, randomSeed });
      expect(namesIn(recipes[0])).not.toContain(fruit);
      expect(allFoodsIn(recipes[0]).flatMap((each) => [each, ...each.from])).toContain(food(fruit));
      expect(notes.join()).toContain(`The ${fruit} goes in as`);
    }
  });

  it('never drops a fruit that nothing allowed can carry', () => {
    const only = ['bourbon', 'rye', 'peach', 'simple syrup', 'angostura'];
    expect(() => bar.create({ brief: 'peach old fashioned', only })).toThrow(/No cocktail with peach/);
  });

  it('makes a new drink, and says so, where a riff has no room for a seed', () => {
    const { recipes, notes } = bar.creator.create({ brief: 'kiwi caipirinha' });
    expect(namesIn(recipes[0])).toEqual(expect.arrayContaining(['kiwi', 'cachaca', 'lime juice']));
    expect(notes.join()).toContain(`"Caipirinha" can't keep its shape`);
  });

  it.each([
    ['a Negroni but long', /highball|Collins/],
    ['hot Negroni', /mug/],
  ])('serves "%s" as wished, with its Campari', (brief, glass) => {
    const [recipe] = bar.create({ brief });
    expect([recipe.glass, namesIn(recipe)]).toEqual([
      expect.stringMatching(glass),
      expect.arrayContaining(['campari']),
    ]);
  });

  it('puts the sugar cube of a Champagne Cocktail in its glass, and adds no water', () => {
    const [recipe] = bar.create({ like: 'Champagne Cocktail' });
    expect(textOf(recipe)).not.toMatch(/tsp sugar cube|with ice/);
    expect(recipe.balance!.abv).toBeGreaterThan(10.5);
  });

  it('keeps the smoke and the rocks of a Penicillin', () => {
    const recipes = bar.draws(6, { like: 'Penicillin' });
    expect(recipes.map(({ glass }) => glass)).toEqual(Array(6).fill(expect.stringContaining('rocks')));
    for (const recipe of recipes)
      expect(namesIn(recipe).filter((name) => flavorOf(food(name)).aromas.includes('smoky'))).not.toEqual([]);
  });
});

it.each([
  ['tofu bao', ['like Gua Bao', 'with tofu']],
  ['kimchi burger', ['like Cheeseburger', 'with kimchi']],
  ['pesto grilled cheese', ['like Grilled Cheese', 'with pesto']],
  ['chicken wrap', ['with chicken', 'with sandwich wrap']],
  ['chicken caesar', ['like Chicken Caesar Wrap']],
  ['italian sub', ['like Italian Hoagie']],
  ['peri peri chicken', ['with chicken', 'peri peri']],
  ['tandoori paneer', ['with paneer', 'tandoori']],
  ['chicken pesto', ['with chicken', 'with pesto']],
  ['harissa chicken', ['with harissa', 'with chicken']],
  ['lamb sausage', []],
  ['bacon-wrapped shrimp', []],
  ['hummus wrap', ['with hummus', 'with sandwich wrap']],
  ['cream cheese bagel', ['with cream cheese', 'with bagel']],
  ['mushroom baguette', ['with mushroom', 'with baguette']],
  ['apple cheddar', ['with apple', 'with cheddar']],
  ['fig prosciutto', ['with fig', 'with prosciutto']],
  ['jalapeno cheddar', []],
  ['jalapeno bagel', []],
  ['spinach wrap', []],
  ['turkey burger', []],
])('takes "%s" for no made-up food', (seed, understood) => {
  expect(deli.creator.create({ seeds: [seed] }).understood).toEqual(understood);
});

it('refuses an allergy to a dish, whose ingredients it cannot know', () => {
  expect(() => deli.create({ brief: 'chicken, allergic to satay' })).toThrow(/not a known food/);
});

it.each([
  ['vegan bacon roll', 'vegan', 'vegan bacon'],
  ['gluten-free chicken wrap', 'gluten-free', 'chicken'],
])('holds all of "%s" to its diet', (brief, diet, filling) => {
  const [recipe] = deli.create({ brief });
  expect(recipe.diets).toContain(diet);
  expect(namesIn(recipe).join()).toContain(filling);
});

it('gives a drink no name or garnish that promises what it lacks', () => {
  for (const recipe of bar.draws(150, { adventure: 0.8 })) {
    const listed = recipe.ingredients.map(({ line }) => line).join();
    if (/\bBlue\b/.test(recipe.name)) expect(listed).toMatch(/blue cura/i);
    if (recipe.garnish?.includes('coffee'))
      expect(textOf({ ...recipe, extras: [], instructions: [] })).toMatch(/coffee|espresso|cold brew/);
  }
});

it('names only palettes that exist, and leaves none out of reach', () => {
  const all = [deli, bar].flatMap(({ creator }) => creator.knowledge.palettes);
  const named = Object.values(WISHES)
    .flatMap((wish) => [wish, wish.drink ?? {}])
    .flatMap(({ palettes, welcomes }) => palettes ?? welcomes ?? []);
  expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  expect(named).toEqual(expect.arrayContaining(all.flatMap(({ name, onlyIfWished }) => (onlyIfWished ? name : []))));
});

it.each([
  [deli, 'Christmas special', /cranberry|stuffing|sprouts/],
  [deli, 'very spicy', /habanero|bonnet|serrano|thai chile|nduja|chili crisp|sambal|calabrian|jerk|peri/],
  [deli, 'tunna, no mayo', /tuna/],
  [bar, 'creamy Christmas drink', /egg|cream/],
  [bar, 'bubbles for a wedding toast', /champagne|cava|prosecco|sparkling|cr[eé]mant/],
  [bar, "Valentine's special", /rose|berr|hibiscus|passion/],
  [bar, 'tiki but low abv', /pineapple|guava/],
])('gives what a cook would (%#)', (kitchen, seed, expected) => {
  for (const recipe of kitchen.draws(3, { seeds: [seed] })) expect(textOf(recipe)).toMatch(expected);
});

it('gives a kind of food for a category that the collection never writes', () => {
  for (const [kitchen, seed] of [
    [deli, 'seafood'],
    [deli, 'meat'],
    [bar, 'fruit'],
  ]) {
    const foods = namesIn(kitchen.create({ seeds: [seed] })[0]).map(food);
    expect(foods.filter(({ traits }) => traits.has('vague'))).toEqual([]);
    expect(foods.flatMap(({ ancestors }) => ancestors)).toContain(food(seed));
  }
});

it('gives no brie in pregnancy to someone who only said cheese', () => {
  const rinded = /brie|camembert|taleggio|gorgonzola|blue cheese|stilton|goat cheese|burrata/;
  for (const recipe of deli.draws(12, { brief: 'pregnant, loves cheese' })) expect(textOf(recipe)).not.toMatch(rinded);
});
