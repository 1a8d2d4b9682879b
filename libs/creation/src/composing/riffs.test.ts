import { expect, it } from 'vitest';
import { food, namesIn, starterKitchen, textOf } from '../testing/kitchen.js';
import STARTS from './generated/starts.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');

it('restates only starters, in lines that the repertoire can read', () => {
  for (const [title, lines] of Object.entries(STARTS)) {
    const kitchen = [deli, bar].find(({ sets }) => sets.some((set) => set.title === title));
    expect(kitchen, title).toBeDefined();
    const { knowledge, reader } = kitchen.creator;
    for (const line of lines)
      expect(kitchen === bar ? reader.read(line)[0].food : knowledge.craft.repertoire.item(line), line).toBeDefined();
  }
});

it.each([
  [deli, 'Croque Monsieur', /whisk in the milk.*cover the top with the rest of the sauce.*broiler/s],
  [deli, 'Club Sandwich', /3 slices.*close with the third/s],
  [deli, 'Monte Cristo', /dip both sides in the egg/],
  [deli, 'French Dip', /on the side, for dipping/],
  [deli, 'Meatball Sub', /165°f/],
  [bar, 'Sazerac', /rinse a chilled rocks glass.*strain into the glass\./s],
  [bar, 'Penicillin', /float the/],
  [bar, 'Margarita', /wet half the rim/],
  [bar, 'Mojito', /muddle the mint/],
])('keeps the technique of a classic (%#)', (kitchen, like, technique) => {
  for (const recipe of kitchen.draws(3, { like })) expect(textOf(recipe)).toMatch(technique);
});

it('names a sandwich for its classic and its change', () => {
  for (const { name } of deli.draws(3, { brief: 'a Reuben with salmon' })) expect(name).toMatch(/Salmon Reuben/);
  for (const { name } of deli.draws(3, { brief: 'a BLT but Mexican' })) expect(name).toMatch(/^BLT with /);
});

it('puts a spirit that is asked for in the place of the base', () => {
  for (const recipe of bar.draws(4, { brief: 'a Sazerac with rum' })) expect(namesIn(recipe).join()).not.toMatch(/rye/);
});

it('keeps the filling of a sandwich that is to be spicier', () => {
  for (const recipe of deli.draws(6, { brief: 'a Philly cheesesteak but spicy' }))
    expect(namesIn(recipe).join()).toMatch(/steak/);
});

it('cooks the egg of a Monte Cristo that a crust keeps off the griddle', () => {
  const [recipe] = deli.create({ like: 'Monte Cristo', keep: ['panko-crusted pork cutlet'] });
  expect(textOf(recipe)).not.toMatch(/a third of the egg|dip both sides/);
  expect(textOf(recipe)).toMatch(/fry the egg/);
});

it('rinses no glass with what is not a bottle', () => {
  for (const { ingredients } of bar.draws(6, { like: 'Sazerac', without: ['anise spirit'] }))
    for (const each of ingredients.filter(({ unit }) => unit === 'rinse'))
      expect(food(each.food).group).toBe('alcohol');
});

it('serves a built drink with soda over ice', () => {
  for (const recipe of bar.draws(4, { like: 'Mojito' }))
    expect(textOf(recipe)).not.toMatch(/strain into (a|the) .*glass/);
});

it('starts from bought things where nothing is to be made', () => {
  const [recipe] = deli.create({ like: 'Cheeseburger', effort: 'bought' });
  expect(recipe.ingredients.filter(({ madeFrom }) => madeFrom)).toEqual([]);
});

it('leaves out kernel liqueurs for whoever avoids tree nuts', () => {
  for (const brief of ['Last Word', 'a Last Word but long', 'peach old fashioned, only bought things']) {
    const [recipe] = bar.create({ brief, avoidAllergens: ['tree nut'] });
    expect(namesIn(recipe).join()).not.toMatch(/maraschino|peach liqueur/);
  }
});

it.each([
  ['Reuben', 'gluten-free bread'],
  ['Grilled Cheese', 'gluten-free bread'],
  ['Cheeseburger', 'gluten-free bun'],
  ['Chicken Caesar Wrap', 'gluten-free wrap'],
])('keeps the shape of a gluten-free %s', (like, bread) => {
  for (const recipe of deli.draws(3, { like, diets: ['gluten-free'] })) expect(namesIn(recipe)).toContain(bread);
});

it.each([
  ['Corpse Reviver No. 2', 'Corpse Reviver No. 2'],
  ['corpse reviver #1', 'Corpse Reviver No. 1'],
  ['daiquiri 2', 'Daiquiri No. 2'],
  ['irish coffee', 'Irish Coffee'],
  ['red snapper', 'Red Snapper'],
  ['caesar', 'Caesar'],
])('takes "%s" at the bar for the drink', (seed, title) => {
  expect(bar.creator.create({ seeds: [seed] }).understood).toEqual([`like ${title}`]);
});

it.each(['Mulled Wine', 'Hot Spiked Cider', 'Blueberry Tea'])('serves a riff on %s hot, in a mug', (like) => {
  for (const recipe of bar.draws(3, { like })) {
    expect(recipe).toMatchObject({ style: 'hot', glass: expect.stringMatching(/^(stemmed )?mug/) });
    expect(textOf(recipe)).not.toMatch(/with ice|over .*ice/);
  }
});

it('keeps a lemonade long and soft, and the flavor that it is named for', () => {
  for (const recipe of bar.draws(4, { like: 'Lavender Lemonade' })) {
    expect(namesIn(recipe)).toContain('water');
    expect(recipe.ingredients.map(({ line }) => line).join()).toMatch(/lavender/);
    expect(recipe.diets).toContain('alcohol-free');
  }
});

it.each(['Pina Colada', 'Virgin Colada'])('keeps the pineapple of a %s', (like) => {
  for (const recipe of bar.draws(4, { like })) expect(namesIn(recipe)).toContain('pineapple juice');
});

it('makes a new drink of the same style where no riff is in balance, and says so', () => {
  const { recipes, notes } = bar.creator.create({ like: 'Trinidad Sour' });
  expect(recipes[0].style).toBe('sour');
  expect(notes.join()).toMatch(/can't keep its shape.*rye whiskey/);
});

it('spreads a seed butter where nuts are ruled out of peanut butter and jelly', () => {
  for (const recipe of deli.draws(3, { seeds: ['nut-free pb&j'] }))
    expect(namesIn(recipe)).toContain('sunflower seed butter');
});
