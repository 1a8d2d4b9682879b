import { builtInVocabulary, LineReader } from '@montagu/foods';
import { describe, expect, it } from 'vitest';
import { paperworkOf } from './paperwork.js';
import { scaledRecipe } from './scale.js';
import { servedCreated, servedStored } from './served.js';
import { tableOf } from './tables.js';

const dish = (title, lines, rest = {}) => ({ id: title, title, ingredients: lines.split('; '), ...rest });
const prep = (title, lines, makes) => dish(title, lines, { tags: ['prep'], yield: makes });

const AIOLI = prep('House aioli', '4 egg yolks; 500 ml olive oil; 10 g anchovies', '600 g');
const SLAW = prep('House slaw', '800 g cabbage; 150 g house aioli', '900 g');
const ROLL = dish('Roll', '15 g house aioli; 80 g ham; 90 g house slaw; 120 g baguette');
const PRODUCTS = [
  { name: 'Baguette', pack: '240 g', price: 0.6, allergens: ['gluten'], mayContain: ['sesame'] },
  { name: 'Ham', pack: '1 kg', price: 9, allergens: [], onHand: '700 g', useBy: '2026-10-10' },
  { name: 'Eggs', pack: '30', price: 6 },
  { name: 'Olive oil', pack: '1 l', price: 8, onHand: '1' },
  { name: 'Anchovies', pack: '50 g', allergens: ['fish'] },
];

const readerOf = (recipes = [AIOLI, SLAW], products = PRODUCTS, domain = 'sandwich') =>
  new LineReader(builtInVocabulary(), domain, { recipes, products, isWhole: true });

function sheets(recipes, { portions = 20, today = '2026-10-05', reader = readerOf() } = {}) {
  const read = (recipe) => (recipe.name ? servedCreated(recipe, reader) : servedStored(recipe, reader));
  return paperworkOf(
    recipes.map((recipe) => ({ ...read(recipe), portions })),
    reader,
    { today },
  );
}
const lineFor = ({ shopping }, name) => shopping.lines.find((line) => line.name === name);
const cellsOf = ({ cells }) => Object.fromEntries(cells.map((cell) => [cell.allergen, cell]));
const marked = ({ ingredients }) => ingredients.map(({ text, bold }) => (bold ? `*${text}*` : text)).join('');

it('counts what is sold singly, and calls the rest packs', () => {
  const onHand = (pack) => {
    const reader = readerOf([], [{ name: 'Lemons', pack, price: 0.3, onHand: '60' }]);
    return lineFor(sheets([dish('Lemonade', '2 lemons')], { reader }), 'Lemons').onHand;
  };
  expect([onHand('1'), onHand('12')]).toEqual(['60', '60 packs']);
});

it.each([
  ['1 orange twist', 'Oranges', '10', 2],
  ['1 orange wheel', 'Oranges', '10', 3],
  ['zest of 1 orange', 'Oranges', '10', 14],
  ['1 lime wedge', 'Limes', '1', 24],
  ['1 lemon twist', 'Lemons', '1 kg', 2],
  ['1 sprig mint', 'Mint', '100 g', 4],
  ['1 cucumber spear', 'Cucumbers', '1', 20],
])('buys whole produce for 140 drinks with %s', (line, name, pack, packs) => {
  const reader = readerOf([], [{ name, pack, price: 1 }], 'cocktail');
  expect(lineFor(sheets([dish('Drink', line)], { reader, portions: 140 }), name).packs).toBe(packs);
});

describe('the allergen sheet', () => {
  it('traces each allergen through the preps, with "may contain" apart', () => {
    const cells = cellsOf(sheets([ROLL]).allergens[0]);
    expect(Object.keys(cells)).toHaveLength(14);
    expect(cells.fish).toMatchObject({
      status: 'contains',
      sources: ['anchovies (in house aioli)', 'anchovies (in house aioli, in house slaw)'],
    });
    expect(cells.sesame).toMatchObject({ status: 'may contain', sources: [], possibleSources: ['baguette'] });
    expect(cells.peanut.status).toBe('no');
  });

  it.each(['10 g house zhoug', '10 g xqzzy', '10 g house relish'])('never says no beside %s', (line) => {
    const reader = readerOf([prep('House relish', '100 g onion; 5 g xqzzy', '100 g')]);
    const paperwork = sheets([dish('Wrap', `1 baguette; ${line}`)], { reader });
    expect(paperwork.allergens[0].cells.map(({ status }) => status)).not.toContain('no');
    expect(paperwork.allergens[0].unknown).toHaveLength(1);
    expect(tableOf('allergens', paperwork).rows[0]).not.toContain('');
    expect(paperwork.labels[0].warnings[0]).toMatch(/Not fully known/);
    expect(paperwork.menu[0]).toMatchObject({ ask: true, diets: [] });
  });
});

it('writes a label by weight, with preps spelled out and allergens in bold', () => {
  expect(marked(sheets([ROLL]).labels[0])).toBe(
    'baguette (*gluten*), house slaw (cabbage, house aioli (olive oil, *egg* yolks, anchovies (*fish*))), ham, house aioli (*egg*, *fish*)',
  );
});

describe('the prep list', () => {
  it('adds up a prep over all its uses, and puts it before what it goes into', () => {
    // 20 rolls take 1,800 g of slaw, which is 2 batches and takes 300 g of aioli. The rolls take 300 g more.
    expect(sheets([ROLL]).prep).toMatchObject([
      { title: 'House aioli', amount: '600 g', batches: 1, usedIn: ['Roll', 'House slaw'] },
      { title: 'House slaw', amount: '1.8 kg', batches: 2, ingredients: ['1.6 kg cabbage', '300 g house aioli'] },
    ]);
  });

  it('counts a recipe that serves several by the serving', () => {
    const tray = dish('Tray', '300 g house aioli', { yield: '10 servings' });
    expect(sheets([tray]).prep[0].amount).toBe('600 g');
  });

  it("keeps a prep with no yield, and says that its ingredients aren't counted", () => {
    const paperwork = sheets([ROLL], { reader: readerOf([{ ...AIOLI, yield: undefined }, SLAW]) });
    expect(paperwork.prep[0]).toMatchObject({ amount: '600 g', ingredients: AIOLI.ingredients });
    expect(paperwork.prep[0].warnings.join()).toMatch(/no yield/);
    expect(lineFor(paperwork, 'Eggs').packs).toBeUndefined();
    expect(paperwork.shopping.unpriced).toContain('Eggs');
  });

  it('names a cycle', () => {
    const reader = readerOf([prep('House aioli', '100 g house slaw', '100 g'), SLAW]);
    expect(sheets([ROLL], { reader }).prep[0].warnings[0]).toMatch(/made from itself/);
  });
});

describe('the shopping list', () => {
  it('buys whole packs, less what is on hand, and lists what has no price', () => {
    const paperwork = sheets([ROLL]);
    expect(lineFor(paperwork, 'Ham')).toMatchObject({ needed: '1.6 kg', packs: 1, cost: 9 });
    expect(lineFor(paperwork, 'Baguette')).toMatchObject({ needed: '2.4 kg', packs: 10, cost: 6 });
    expect(lineFor(paperwork, 'Eggs')).toMatchObject({ needed: '4', packs: 1, cost: 6 });
    expect(lineFor(paperwork, 'Olive oil')).toMatchObject({ needed: '500 ml', packs: 0, cost: 0 });
    expect(lineFor(paperwork, 'Anchovies')).toMatchObject({ packs: 1, cost: undefined });
    expect(paperwork.shopping).toMatchObject({ total: 21, unpriced: ['Anchovies', 'cabbage'] });
  });

  it("doesn't count on what is out of date", () => {
    expect(lineFor(sheets([ROLL], { today: '2026-10-10' }), 'Ham').packs).toBe(1);
    expect(lineFor(sheets([ROLL], { today: '2026-10-11' }), 'Ham').packs).toBe(2);
  });

  it('buys leaves for brewed tea', () => {
    const reader = readerOf([], [{ name: 'Black tea', pack: '250 g', price: 4 }], 'cocktail');
    const paperwork = sheets([dish('Cooler', '100 ml black tea')], { reader });
    expect(lineFor(paperwork, 'Black tea')).toMatchObject({ needed: '20 g', packs: 1 });
  });

  it('buys nothing for no portions', () => {
    expect(sheets([ROLL], { portions: 0 })).toMatchObject({ prep: [], shopping: { lines: [], total: 0 } });
  });
});

describe('a created recipe', () => {
  const part = (line, more = {}) => ({ name: line, line, ...more });
  const mayo = part('20 g lemon mayonnaise', {
    name: 'lemon mayonnaise',
    makes: '200 g',
    madeFrom: [part('180 g mayonnaise'), part('20 ml lemon juice')],
  });
  const created = (name) => ({
    name,
    ingredients: [part('120 g baguette'), mayo],
    extras: [],
    instructions: ['For the lemon mayonnaise: stir.', 'Spread.'],
    servings: 1,
  });

  it('shares a component with another as one prep', () => {
    expect(sheets([created('A'), created('B')]).prep).toMatchObject([
      { amount: '800 g', batches: 4, ingredients: ['720 g mayonnaise', '80 ml lemon juice'], instructions: ['Stir.'] },
    ]);
  });

  it("counts what a component's line was edited to say", () => {
    const edited = { ...created('A'), ingredients: [{ ...mayo, line: '20 g peanut butter' }] };
    expect(sheets([edited]).specs[0].mayContain).toContain('peanut');
  });

  it('follows the stock through its component', () => {
    const jar = { name: 'Mayonnaise', pack: '900 g', price: 10, allergens: ['egg', 'celery'] };
    const [card] = sheets([created('A')], { reader: readerOf([], [...PRODUCTS, jar]) }).specs;
    expect(card.allergens).toEqual(['gluten', 'egg', 'celery']);
    // Half a baguette at 0.60, and a tenth of 180 g of a 900 g jar at 10.
    expect(card.cost).toMatchObject({ total: 0.5, unpriced: ['lemon juice'] });
  });
});

it("keeps an item out from under a diet that it doesn't meet", () => {
  const vegan = (title, line) => dish(title, `100 g tomato; ${line}`, { mealType: 'Vegan' });
  const { menu, notes } = sheets([vegan('Green', '20 g lettuce'), vegan('Fishy', '20 g house aioli')]);
  expect(menu).toMatchObject([
    { title: 'Fishy', section: undefined, diets: ['gluten-free'] },
    { title: 'Green', section: 'Vegan', description: 'Tomato and lettuce.', diets: ['vegan', 'gluten-free'] },
  ]);
  expect(notes).toEqual([expect.stringMatching(/"Fishy" is not known to be vegan/)]);
});

it.each([
  ['Vegan and gluten free', '100 g seitan', false],
  ['Gluten- and dairy-free', '100 g seitan', false],
  ['Gluten & Dairy Free', '20 g cheddar', false],
  ['GF/DF', '20 g lettuce', true],
  ['Nut-free', '20 g peanut butter', false],
  ['No nuts', '20 g zorblat', false],
  ['Plant-based', '20 g honey', false],
  ['Non-alcoholic', '20 ml gin', false],
  ['Non-veg', '50 g ham', true],
  ['Vegetarian & Vegan', '20 g cheddar', true],
  ['Free-range eggs', '1 egg', true],
])('under "%s", an item with %s may stand: %s', (mealType, line, stands) => {
  const [{ section }] = sheets([dish('Item', `100 g tomato; ${line}`, { mealType })]).menu;
  expect(section).toBe(stands ? mealType : undefined);
});

it('refuses preps that nest without end in sight', () => {
  const chain = Array.from({ length: 1200 }, (_, at) => prep(`House mix n${at}`, `10 g house mix n${at + 1}`, '10 g'));
  expect(() => sheets([dish('Deep', '10 g house mix n0')], { reader: readerOf(chain) })).toThrow(/too many/);
});

describe('scaling', () => {
  const bar = readerOf([], [], 'cocktail');

  it('goes to a number of servings, or to an amount of a prep', () => {
    const tray = dish('Tray', '8 slices bread; 300 g ham; 2 avocados; salt', { yield: '4 servings' });
    expect(scaledRecipe(tray, { servings: 25 }, readerOf()).ingredients).toEqual([
      '50 slices bread',
      '1.88 kg ham',
      '12 1/2 avocados',
      'salt',
    ]);
    expect(scaledRecipe(AIOLI, { to: '1.5 kg' }, readerOf())).toMatchObject({
      factor: 2.5,
      ingredients: ['10 egg yolks', '1.25 liters olive oil', '25 g anchovies'],
    });
  });

  it('fills a bottle, leaving out what is added to each glass', () => {
    const lines = '50 ml gin (40%); 20 ml lime juice; 100 ml soda water; 10 ml dark rum float';
    expect(scaledRecipe(dish('Rickey', lines, { method: 'built' }), { to: '70cl' }, bar)).toMatchObject({
      servings: 10,
      pourMl: 70,
      abv: 28.6,
      ingredients: [expect.stringMatching(/^500 ml gin/), '200 ml lime juice'],
      atService: ['100 ml soda water', '10 ml dark rum, float'],
    });
  });

  it('adds the water that stirring would have, within the bottle', () => {
    const negroni = dish('Negroni', '30 ml gin; 30 ml Campari; 30 ml sweet vermouth', { method: 'stirred' });
    const amounts = scaledRecipe(negroni, { to: '1 l' }, bar).ingredients.map((line) => parseFloat(line));
    expect(Math.abs(amounts.reduce((sum, ml) => sum + ml) - 1000)).toBeLessThanOrEqual(2);
    // Stirring adds about 40% to the drink, which is 2/7 of the whole.
    expect(amounts[3] / 1000).toBeCloseTo(2 / 7, 1);
  });

  it.each([
    [AIOLI, { servings: 4 }, /yields 600 g, not servings/],
    [{ ...AIOLI, yield: undefined }, { to: '1 l' }, /no yield/],
    [ROLL, { to: '3 buckets' }, /no known measure/],
    [AIOLI, { to: '900000 kg' }, /too large/],
    [ROLL, {}, /either/],
  ])('refuses what it cannot work out', (recipe, order, why) => {
    expect(() => scaledRecipe(recipe, order, readerOf())).toThrow(why);
  });
});
