import { builtInVocabulary, LineReader } from '@montagu/foods';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze, type AnalysisOptions } from './analysis.js';
import { balanceOf, dilutionOf, pourOf } from './cocktail/balance/balance.js';

const vocabulary = builtInVocabulary();
const reader = new LineReader(vocabulary);
const analyzed = (lines: string, options?: AnalysisOptions) =>
  analyze(
    lines.split('; ').flatMap((line) => reader.read(line)),
    options,
  );

describe('balance', () => {
  test("Sippel's Collins has the paper's shares, with the water corrected", () => {
    const { balance } = analyzed('5 cl gin; 3 cl lemon juice; 2 cl sugar syrup; 20 cl soda water', {
      method: 'none',
      overrides: [
        { of: vocabulary.get('gin'), abv: 47 },
        { of: vocabulary.get('lemon juice'), acid: 5, sugar: 0 },
        { of: vocabulary.get('simple syrup'), sugar: 200 / 3 },
      ],
    });
    expect(balance?.volumeMl).toBeCloseTo(300);
    expect(balance?.abv).toBeCloseTo(7.8, 1);
    expect(balance?.sugar).toBeCloseTo(4.4, 1);
    expect(balance?.acid).toBeCloseTo(0.5, 2);
    expect(balance?.water).toBeCloseTo(87.2, 1);
  });

  test.each([
    ['stirred', 0.4498],
    ['shaken', 0.64908],
    ['built', 0.24],
    ['blended', 0.9],
    ['none', 0],
  ] as const)("a %s drink of 40%% takes on Arnold's share of water", (method, share) => {
    expect(dilutionOf(method, 40)).toBeCloseTo(share, 4);
  });

  test('a Daiquiri is a balanced sour, given before and after dilution', () => {
    const daiquiri = analyzed('60 ml white rum (40% ABV); 20 ml lime juice; 20 ml simple syrup');
    expect(daiquiri).toMatchObject({ style: 'sour', method: 'shaken', verdict: 'balanced', faults: [] });
    expect(daiquiri.undiluted?.abv).toBeCloseTo(24);
    expect(daiquiri.balance?.volumeMl).toBeCloseTo(153.1, 1);
  });

  test('calories count alcohol, sugar and cream', () => {
    expect(analyzed('45 ml vodka (40%)', { method: 'none' }).balance?.kcal).toBeCloseTo(99, -1);
    expect(analyzed('30 ml heavy cream', { method: 'none' }).balance?.kcal).toBeCloseTo(102, -1);
  });

  test("a drink's energy is that of its nutrition, and of its pours", () => {
    const { balance, nutrition, perServing } = analyzed('1 part cognac; 1 part creme de cacao; 1 part heavy cream', {
      servings: 2,
    });
    const pours = ['cognac', 'creme de cacao', 'heavy cream'].map((name) => pourOf(vocabulary.get(name), 30));
    expect(balance!.kcal).toBe(nutrition.kcal);
    expect(balanceOf(pours, 'none').kcal).toBeCloseTo(nutrition.kcal);
    expect(perServing!.fat).toBeCloseTo(5.5, 0);
  });

  test('an override can describe something that the vocabulary lacks', () => {
    const overrides = [{ of: 'zorblat', abv: 20 }];
    const { balance, diets } = analyzed('50 ml zorblat; 50 ml water', { method: 'none', overrides });
    expect([balance?.abv, diets]).toEqual([10, []]);
  });
});

test.each([
  ['2 oz rye whiskey; 1 oz sweet vermouth; 2 dashes angostura bitters', 'stirred', 'stirred'],
  ['2 oz bourbon; 1/4 oz simple syrup; 2 dashes angostura bitters', 'stirred', 'stirred'],
  ['2 1/2 oz gin; 1/2 oz dry vermouth; 1 olive', 'dry', 'stirred'],
  ['1 oz gin; 1 oz campari; 1 oz sweet vermouth', 'bittersweet', 'stirred'],
  ['2 oz pisco; 3/4 oz lime juice; 3/4 oz simple syrup; 1 egg white', 'egg white sour', 'shaken'],
  ['2 oz gin; 4 oz tonic water', 'highball', 'built'],
  ['2 oz scotch; 4 oz soda water', 'dry highball', 'built'],
  ['2 oz gin; 1 oz lemon juice; 3/4 oz simple syrup; 3 oz soda water', 'tall sour', 'shaken'],
  ['3 oz prosecco; 2 oz aperol; 1 oz soda water', 'spritz', 'built'],
  ['1 oz gin; 1/2 oz lemon juice; 1/2 oz simple syrup; 3 oz champagne', 'sparkling', 'shaken'],
  ['1 oz cognac; 1 oz creme de cacao; 1 oz heavy cream', 'cream', 'shaken'],
  ['2 oz dark rum; 2 oz pineapple juice; 1/2 oz lime juice; 1/2 oz simple syrup', 'tropical', 'shaken'],
  ['1 1/2 oz irish whiskey; 4 oz coffee; 1/2 oz simple syrup', 'hot', 'none'],
  ['2 oz vodka; 4 oz tomato juice; 1/2 oz lemon juice', 'savory', 'built'],
  ['3 oz pineapple juice; 1/2 oz lime juice; 1/4 oz grenadine; 2 oz soda water', 'alcohol-free', 'shaken'],
])('%s is recognized as %s and %s, and is balanced', (lines, style, method) => {
  expect(analyzed(lines)).toMatchObject({ style, method, verdict: 'balanced' });
});

describe('verdicts', () => {
  test.each<[string, string, AnalysisOptions?]>([
    ['Daiquiri', '2 oz white rum; 1 oz lime juice; 3/4 oz simple syrup'],
    ['Margarita', '2 oz tequila; 1 oz Cointreau; 1 oz lime juice'],
    ['Margarita', '50 ml tequila; 20 ml triple sec; 15 ml lime juice'],
    ['Whiskey Sour', '45 ml bourbon; 25 ml lemon juice; 20 ml sugar syrup'],
    ['Whiskey Sour', '2 oz bourbon; 3/4 oz lemon juice; 1/2 oz simple syrup; 1 egg white'],
    ['Negroni', '1 oz gin; 1 oz Campari; 1 oz sweet vermouth'],
    ['Manhattan', '50 ml rye whiskey; 20 ml sweet vermouth; 1 dash Angostura bitters'],
    ['Martini', '60 ml gin; 10 ml dry vermouth'],
    ['Old Fashioned', '2 oz bourbon; 1/4 oz simple syrup; 2 dashes Angostura bitters', { method: 'built' }],
    ['Mojito', '45 ml white rum; 20 ml lime juice; 6 mint sprigs; 2 tsp sugar; soda water'],
    ['Gin and Tonic', '2 oz gin; 4 oz tonic water'],
  ])('a classic %s is balanced: %s', (_, lines, options) => expect(analyzed(lines, options).verdict).toBe('balanced'));

  test.each([
    ['50 ml vodka; 20 ml Kahlua; 30 ml espresso; 10 ml simple syrup', 'coffee cocktail'],
    ['3 oz gin; 1 oz vodka; 1/2 oz Lillet Blanc', 'martini'],
    ['2 oz rye whiskey; 1/2 oz sweet vermouth; 1/2 oz dry vermouth; 2 dashes Angostura', 'manhattan'],
    ['2 oz bourbon; 1/4 oz simple syrup; 8 mint leaves', 'old fashioned'],
    ['3 oz champagne; 3 oz orange juice', 'champagne cocktail'],
    ['3/4 oz gin; 3/4 oz green Chartreuse; 3/4 oz maraschino liqueur; 3/4 oz lime juice', 'low-proof sour'],
    ['2 oz white rum; 2 oz pineapple juice; 1 oz cream of coconut', 'colada'],
    ['2 oz gin; 3/4 oz lime cordial', 'gimlet'],
    ['2 oz cachaca; 1 lime, cut into wedges; 1 tbsp sugar', 'plain sour'],
    ['1 oz creme de menthe; 1 oz creme de cacao; 1 oz cream', 'dessert drink'],
    ['50 ml vodka; 100 ml orange juice', 'spirit and juice'],
  ])('%s is a balanced %s', (lines, family) => expect(analyzed(lines)).toMatchObject({ family, verdict: 'balanced' }));

  test.each([
    ['2 oz white rum; 1 oz lime juice; 1/4 oz simple syrup', /^too sour/],
    [
      '2 oz white rum; 3/4 oz lime juice; 2 1/2 oz simple syrup',
      /^too sweet: take the simple syrup down to (1\/2|3\/4) oz$/,
    ],
    ['2 oz bourbon; 1 oz simple syrup; 2 dashes Angostura', /^too sweet: take the simple syrup down to 1\/[24] oz$/],
    [
      '50 ml vodka; 20 ml Kahlua; 30 ml espresso; 45 ml simple syrup',
      /^too sweet: take the simple syrup down to \d+ ml$/,
    ],
    ['1/2 oz gin; 3/4 oz lemon juice; 3/4 oz simple syrup', /too weak.*take the gin up/],
    ['10 ml gin; 200 ml tonic water', /^too weak/],
    ['4 oz gin; 1 1/2 oz tonic water', /^too strong: take .*the tonic water up/],
    ['4 oz Smith & Cross; 3/4 oz lime juice; 3/4 oz simple syrup', /too strong.*take the Smith & Cross down/],
  ])('%s is told %s', (lines, verdict) => expect(analyzed(lines).verdict).toMatch(verdict));

  test('more syrup never changes a family, and is never cured with water', () => {
    const drinks = fc.constantFrom(
      '60 ml gin; 22 ml lemon juice',
      '60 ml gin; 22 ml lemon juice; 90 ml soda water',
      '60 ml bourbon; 2 dashes Angostura',
      '50 ml vodka; 30 ml espresso',
      '45 ml rum; 45 ml pineapple juice; 15 ml lime juice',
      '30 ml gin; 15 ml lemon juice; 90 ml champagne',
    );
    fc.assert(
      fc.property(drinks, fc.integer({ min: 70, max: 150 }), (lines, ml) => {
        const { family, verdict } = analyzed(`${lines}; ${ml} ml simple syrup`);
        expect(family).toBe(analyzed(`${lines}; 10 ml simple syrup`).family);
        expect(verdict).toMatch(/^too sweet.*simple syrup down/);
        expect(verdict).not.toMatch(/water|add /);
      }),
    );
  });

  test.each([undefined, 'stirred'] as const)('a batch that holds its own water is not diluted again (%s)', (method) => {
    const batch = analyzed('750 ml gin; 750 ml Campari; 750 ml sweet vermouth; 450 ml water', { method });
    expect(batch).toMatchObject({ balance: { volumeMl: 2700 }, style: 'bittersweet', verdict: 'balanced' });
  });

  test('a strength that is assumed is owned up to', () => {
    const { assumptions } = analyzed('30 ml vodka; 30 ml gin (47%)');
    expect(assumptions).toContain('With no strength given, the usual one is assumed: vodka at 40%.');
  });

  test('too much syrup is taken down, in the units of the recipe', () => {
    expect(analyzed('60 ml white rum; 22 ml lime juice; 40 ml simple syrup').verdict).toMatch(
      /^too sweet.*: take the simple syrup down to (15|20|25) ml$/,
    );
    expect(analyzed('2 oz white rum; 3/4 oz lime juice; 1 1/2 oz simple syrup').verdict).toMatch(
      /take the simple syrup down to (1\/2|3\/4) oz$/,
    );
  });

  test('a sour with nothing sweet gets some syrup', () => {
    expect(analyzed('60 ml gin; 22 ml lemon juice').verdict).toMatch(/not sweet enough.*add (15|20) ml simple syrup$/);
  });

  test('a jug is judged as a glass is', () => {
    expect(analyzed('600 ml white rum; 200 ml lime juice; 200 ml simple syrup').verdict).toBe('balanced');
  });

  test('following the fix gives a balanced drink', () => {
    const ml = fc.integer({ min: 15, max: 45 });
    fc.assert(
      fc.property(ml, ml, (lime, syrup) => {
        const measures = new Map([
          ['white rum', 60],
          ['lime juice', lime],
          ['simple syrup', syrup],
        ]);
        const verdict = () => analyzed([...measures].map(([food, size]) => `${size} ml ${food}`).join('; ')).verdict!;
        for (const [, food, size] of verdict().matchAll(/take the (.+?) (?:up|down) to ([\d.]+) ml/g))
          measures.set(food, +size);
        for (const [, size, food] of verdict().matchAll(/add ([\d.]+) ml (water)/g)) measures.set(food, +size);
        expect(verdict()).toBe('balanced');
      }),
    );
  });
});

describe('assumptions', () => {
  test('a top-up, ice, a garnish and the method are all owned up to', () => {
    const { assumptions, undiluted } = analyzed('50 ml gin; top up with tonic water; ice cubes; 1 lime wedge');
    expect(undiluted?.volumeMl).toBeCloseTo(140);
    expect(assumptions.join('\n')).toMatch(/tonic water takes 90 ml[^]*Ice[^]*garnish.*lime[^]*built/);
  });

  test('parts keep their proportions', () => {
    const { undiluted, assumptions } = analyzed('8 parts vodka (40%); 2 parts lime juice; 2 parts simple syrup');
    expect(undiluted?.abv).toBeCloseTo((40 * 8) / 12);
    expect(assumptions).toContain('One part is 7.5 ml.');
  });

  test('three cucumbers in one glass are slices', () => {
    expect(analyzed('60 ml gin; 20 ml lime juice; 20 ml simple syrup; 3 cucumber').undiluted?.volumeMl).toBeLessThan(
      130,
    );
  });
});

describe('any recipe', () => {
  test.each([
    '2 slices rye bread; 2 slices ham; 1 tbsp mustard',
    '1 cup sugar; 1 cup water',
    '1/2 cup olive oil; 1/4 cup lemon juice; 1 tsp dijon mustard',
    '2 lb beef chuck; 2 cups red wine; 1 onion',
  ])('%s is no drink', (lines) => expect(analyzed(lines).balance).toBeUndefined());

  test('food groups are shares by weight', () => {
    expect(analyzed('100 g bread; 300 g tomato').groups).toEqual([
      { group: 'vegetable', share: 0.75 },
      { group: 'grain', share: 0.25 },
    ]);
  });

  test('allergens come from every choice, and an unknown line rules out every diet', () => {
    const choice = analyzed('2 slices tofu or chicken');
    expect(choice.allergens).toContain('soy');
    expect(choice.diets).not.toContain('vegetarian');
    expect(analyzed('1 tomato; 2 tbsp zorblat')).toMatchObject({ diets: [] });
  });

  test('odd amounts never give a figure that is not a number', () => {
    const line = fc.tuple(
      fc.constantFrom('', '0', '1/8', '3', '100000'),
      fc.constantFrom('', 'oz', 'parts', 'dash', 'g', 'slices', 'cans'),
      fc.constantFrom('gin', 'lime', 'soda water', 'sugar', 'ice', 'egg', 'zorblat', 'mint'),
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), (lines) => {
        const result = analyzed(lines.map((words) => words.join(' ')).join('; '), { method: 'shaken' });
        expect(JSON.stringify(result)).not.toMatch(/null|NaN|Infinity|undefined/);
      }),
    );
  });
});

test('a drink has no strength or verdict while a real measure in it is unknown', () => {
  const collins = analyzed('50 ml zorblat; 25 ml lemon juice; 15 ml simple syrup; 100 ml soda water');
  expect([collins.balance, collins.verdict]).toEqual([undefined, undefined]);
  expect(collins.assumptions.join()).toContain("can't be told without zorblat");
  expect(analyzed('60 ml rum; 22 ml lime juice; 20 ml simple syrup; 2 dashes zorblat').verdict).toBe('balanced');
});

test('a house filling that is no known food still has its share of the weight', () => {
  const recipes = [{ id: 'z', title: 'Zorblat', ingredients: ['1 kg chicken'], tags: ['prep'], yield: '1 kg' }];
  const cafe = new LineReader(vocabulary, 'sandwich', { recipes, products: [] });
  expect(analyze(['50 g bread', '150 g zorblat'].flatMap((line) => cafe.read(line))).groups).toEqual([
    { group: 'other', share: 0.75 },
    { group: 'grain', share: 0.25 },
  ]);
});

test('a drink that is mostly stout is built, though it has cream', () => {
  expect(analyzed('25 ml Jameson; 100 ml Guinness; 15 ml Kahlua; 30 ml double cream').method).toBe('built');
});
