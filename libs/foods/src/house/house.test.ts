import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vocabularyWith } from '../vocabulary/built-in.js';
import { allergensIn, dietsMet } from '../vocabulary/contents.js';
import { LineReader } from '../lines/line-reader.js';
import { costOf } from './cost.js';
import { isMarkedAsPrep } from './records.js';
import { AIOLI, allergens, diets, kitchen, one, ONIONS, prep, recipe, SLAW } from './testing/houses.js';

describe('a line that points to a recipe', () => {
  it.each([
    '20 g house pickled onions',
    '20 g our pickled onion',
    'House-made Pickled Onions',
    'pickled onions (see recipe)',
    '20 g pickled onions, see recipe below',
    '1 recipe pickled onions',
    'homemade pickled onions',
  ])('is that recipe: %s', (line) => {
    const found = one(kitchen([ONIONS]), line);
    expect(found.prep?.title).toBe('Pickled onions');
    expect(allergensIn(found.contains)).toContain('fish');
    expect(dietsMet(found.mayContain)).not.toContain('vegetarian');
  });

  it('follows preps inside preps', () => {
    const slaw = one(kitchen([AIOLI, SLAW]), '30 g house slaw');
    expect(allergensIn(slaw.contains)).toEqual(['egg', 'fish', 'sesame']);
    expect(slaw.madeFrom.map(({ name }) => name)).toContain('worcestershire sauce');
    expect(slaw).toMatchObject({ quantity: 30, unit: 'gram', ownName: 'house slaw' });
  });

  it('holds only what the recipe does', () => {
    const reader = kitchen([prep('Pesto', '100 g basil; 50 g sunflower seeds; 150 ml olive oil')]);
    expect(allergens(reader, '20 g pesto')).toEqual([]);
    expect(diets(reader, '20 g pesto')).toContain('vegan');
    expect(allergens(reader, '20 g pesto, with grated parmesan')).toEqual(['milk']);
  });

  it('finds a title with "and" in it, one that is no food, and another name for the food', () => {
    const reader = kitchen([
      prep('Salt and pepper mix', '10 g salt; 10 g sesame seeds'),
      prep('Zorblat', '10 g peanuts'),
      prep('House mayonnaise', '1 egg; 1 anchovy; 200 ml olive oil'),
      prep('House onion jam', '1 onion; 1 tbsp soy sauce'),
    ]);
    expect(allergens(reader, '2 g salt and pepper mix')).toEqual(['sesame']);
    expect(diets(reader, '5 g zorblat')).toContain('vegan');
    expect(allergens(reader, '10 g house mayo')).toContain('fish');
    expect(one(reader, '10 g house plum jam').prep).toBeUndefined();
  });

  it('counts a recipe that is only an alternative or an addition', () => {
    for (const line of ['20 g mayonnaise or house aioli', '1 tomato, dressed with house aioli'])
      expect(
        kitchen([AIOLI])
          .read(line)
          .flatMap(({ mayContain }) => allergensIn(mayContain)),
      ).toContain('fish');
  });

  it('claims no diet where there is no such recipe, until an operator says what it is', () => {
    for (const line of ['10 g house hummus', '10 g our hummus', 'hummus (see recipe)']) {
      expect(one(kitchen([]), line)).toMatchObject({
        missingRecipe: 'house hummus',
        caveat: expect.stringMatching(/no recipe/),
      });
      expect(diets(kitchen([AIOLI]), line)).toEqual([]);
      const taught = new LineReader(
        vocabularyWith({ foods: [], synonyms: [{ text: 'house hummus', food: 'hummus' }] }),
      );
      expect(diets(taught, line)).toContain('vegan');
    }
    for (const line of [
      'homemade hummus',
      '2 Toll House cookies',
      '2 Parker House rolls',
      '1 cup flour',
      '1 sour orange',
    ])
      expect(one(kitchen([]), line).missingRecipe).toBeUndefined();
  });

  it('is a seed or a bottle too', () => {
    const named = kitchen([AIOLI]).named(['house aioli, tomato']);
    expect(named.map(({ ownName, prep }) => [ownName, prep?.title])).toEqual([
      ['house aioli', 'House aioli'],
      ['tomato', undefined],
    ]);
  });
});

describe('a line that only shares a title', () => {
  it('claims nothing that either reading would break', () => {
    const onions = one(kitchen([ONIONS]), '20 g pickled onions');
    expect(onions.prep).toBeUndefined();
    expect(allergensIn(onions.contains)).not.toContain('fish');
    expect(allergensIn(onions.mayContain)).toContain('fish');
    expect(diets(kitchen([recipe('Pesto', '100 g basil; 150 ml olive oil')]), '20 g pesto')).not.toContain('vegan');
    expect(diets(kitchen([AIOLI]), '20 g aioli')).not.toContain('vegetarian');
  });

  it('is no cycle in the recipe of that title', () => {
    const reader = kitchen([prep('Roast chicken', '1 roast chicken; 20 g butter', '1 kg')]);
    expect(diets(reader, '80 g roast chicken')).toContain('pork-free');
    expect(one(reader.within('Roast chicken'), '1 roast chicken').prep).toBeUndefined();
  });
});

describe('nesting', () => {
  const CYCLE = [prep('House pesto', '10 g cashews; 10 g house aioli'), prep('House aioli', '1 egg; 10 g house pesto')];

  it('names a cycle, keeps its allergens and claims no diet', () => {
    const reader = kitchen([...CYCLE, SLAW]);
    for (const line of ['5 g house slaw', '5 g house aioli']) {
      expect(one(reader, line).caveat).toMatch(/"House aioli" uses "House pesto" uses "House aioli"/);
      expect(allergens(reader, line)).toEqual(expect.arrayContaining(['egg', 'tree nut']));
      expect(diets(reader, line)).toEqual([]);
    }
  });

  it('goes to any depth', () => {
    const chain = Array.from({ length: 3000 }, (_, n) =>
      prep(`Mix x${n}x`, n ? `100 g mix x${n - 1}x` : '100 g peanuts', '100 g'),
    );
    const top = one(kitchen(chain, [{ name: 'Peanuts', pack: '1 kg', price: 10 }]), '50 g mix x2999x');
    expect(allergensIn(top.contains)).toEqual(['peanut']);
    expect(costOf(top).total).toBeCloseTo(0.5);
  });

  it('holds all that it leads to, in whatever order preps are asked for', () => {
    const own = ['peanut', 'egg', 'milk', 'celery', 'mustard', 'sesame'];
    const graphs = fc.array(fc.subarray([0, 1, 2, 3, 4, 5], { maxLength: 2 }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(graphs, (uses) => {
        const recipes = uses.map((used, n) =>
          prep(`Mix x${n}x`, [`1 g ${own[n]}`, ...used.map((m) => `1 g house mix x${m}x`)].join('; '), '9 g'),
        );
        const shared = kitchen(recipes);
        uses.forEach((_, n) => {
          const reached = new Set([n]);
          for (const each of reached) for (const next of uses[each]) reached.add(next);
          const [found, afresh] = [shared, kitchen(recipes)].map((reader) => one(reader, `1 g mix x${n}x`));
          expect(allergensIn(found.contains).sort()).toEqual([...reached].map((each) => own[each]).sort());
          expect([found.mayContain, found.caveat]).toEqual([afresh.mayContain, afresh.caveat]);
        });
      }),
    );
  });
});

it('works out strength, sugar and acid from the lines and the yield', () => {
  const bar = kitchen(
    [
      prep('Tea cordial', '500 g sugar; 500 ml water; 25 g citric acid', '820 ml'),
      prep('Butter bourbon', '700 ml bourbon (40%); 150 g butter', '650 ml'),
      prep('House grenadine', '500 ml pomegranate juice; 500 g sugar'),
    ],
    [],
    'cocktail',
  );
  expect(one(bar, '25 ml tea cordial').composition.sugar).toBeCloseTo(61, 0);
  expect(one(bar, '25 ml tea cordial').composition.acid).toBeCloseTo(3.05, 1);
  expect(one(bar, '60 ml butter bourbon').composition.abv).toBeCloseTo(40);
  expect(one(bar, '10 ml house grenadine').caveat).toMatch(/no yield/);
});

it('takes as preps those that are marked, or pointed to and not sold', () => {
  const dishes = [
    recipe('Roll', '1 roll; our pickled onions; 10 g house hummus'),
    recipe('Hummus', '100 g chickpeas', { price: 4 }),
  ];
  expect([...kitchen([AIOLI, ONIONS, ...dishes]).house.prepIds]).toEqual(['House aioli', 'Pickled onions']);
  const marks = ['Prep', 'Sub-recipes', 'component', 'Batches', 'Bar prep', 'meal prep', 'small batch cookies'];
  expect(marks.map((tag) => isMarkedAsPrep({ tags: [tag] }))).toEqual([true, true, true, true, true, false, false]);
});

it('finds a title without its label or its remark, and doubts another name for a prep', () => {
  const reader = kitchen([
    prep('Honey syrup (3:1)', '1 egg'),
    prep('PREP: Hummus', '1 anchovy'),
    prep('Mayonnaise', '1 anchovy'),
  ]);
  expect(allergens(reader, '20 ml house honey syrup')).toEqual(['egg']);
  expect(allergens(reader, '20 g hummus')).toEqual(['fish']);
  expect(allergens(kitchen([prep('Aioli (vegan)', '1 clove garlic')]), '20 g aioli')).toEqual(['egg']);
  expect(diets(reader, '20 g mayo')).not.toContain('vegetarian');
  expect(diets(reader, '1 tomato, topped with our ketchup')).toEqual([]);
});

it("needs no yield for liquids that are only mixed, and keeps a food's usual figures for parts", () => {
  const preps = [
    prep('Zorblat mix', '250 ml gin (40%); 250 ml water'),
    prep('Simple syrup', '1 part sugar; 1 part water', '500 ml'),
  ];
  const bar = kitchen(preps, [], 'cocktail');
  expect(one(bar, '90 ml zorblat mix').composition.abv).toBeCloseTo(20);
  expect(one(bar, '20 ml simple syrup').composition.sugar).toBeGreaterThan(50);
});

describe("a bar's syrups and coffee", () => {
  const STOCK = [
    { name: 'Caster sugar', pack: '1 kg', price: 2 },
    { name: 'Runny honey', pack: '1 kg', price: 10 },
    { name: 'Espresso beans', pack: '1 kg', price: 20 },
  ];
  const SIMPLE = prep('Simple Syrup (1:1)', '500 g caster sugar; 500 ml water', '800 ml');

  it.each(['15 ml simple', '15 ml simple syrup', '15 ml sugar syrup'])('%s is the prep of that syrup', (line) => {
    expect(one(kitchen([SIMPLE], STOCK, 'cocktail'), line).prep?.title).toBe(SIMPLE.title);
  });

  it('leaves another syrup, or one that is bought, as it is', () => {
    expect(one(kitchen([SIMPLE], STOCK, 'cocktail'), '15 ml rich simple syrup').prep).toBeUndefined();
    const bought = [{ name: 'Sugar syrup', pack: '70 cl', price: 6 }];
    expect(one(kitchen([SIMPLE], bought, 'cocktail'), '15 ml sugar syrup').prep).toBeUndefined();
  });

  // 100 ml of equal weights of sugar and water holds 62 g of sugar, and a 30 ml espresso takes 9 g of beans.
  it.each([
    ['100 ml simple syrup', 0.124],
    ['100 ml honey syrup', 0.73],
    ['30 ml espresso', 0.18],
  ])('with no prep, %s costs what it is made from', (line, total) => {
    const cost = costOf(one(kitchen([], STOCK, 'cocktail'), line));
    expect(cost.unpriced).toEqual([]);
    expect(cost.total / total).toBeCloseTo(1, 1);
  });
});

it.each([
  ['50 ml Havana 3', 'Havana Club 3yo'],
  ['50 ml Tanq 10', 'Tanqueray No. Ten'],
  ['50 ml Havana 7', undefined],
  ['50 ml Plymouth', undefined],
])('takes %s for the bottle %s', (line, name) => {
  const stock = ['Havana Club 3yo', 'Tanqueray No. Ten', 'Tanqueray', 'Beefeater'].map((each) => ({ name: each }));
  expect(one(kitchen([], stock, 'cocktail'), line).product?.name).toBe(name);
});
