import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../limits.js';
import { GIMLET, HAM_BUN, jsonLines, linesIn, problemIn, read, recipesIn, zipOf } from '../testing/reading.js';

const json = JSON.stringify;
const one = async (record: unknown) => (await recipesIn('r.json', json(record)))[0];

describe('JSON', () => {
  it("takes Montagu's own record as it is", async () => {
    const recipe = { title: 'T', ingredients: [' - gin, lime '], instructions: ['1. Shake with ice.'], tags: ['a, b'] };
    expect(await recipesIn('r.jsonl', jsonLines({ ...recipe, foods: ['gin'] }))).toEqual([recipe]);
  });

  it('loses only the faulty lines of JSON Lines, and numbers them', async () => {
    const text = `{not json\n${json(HAM_BUN)}\r\n\n{"title":"Nothing","ingredients":[]}\n7\n${json(GIMLET)}`;
    const { records, problems } = await read('upload', text.replace('{not', '{"not'));
    expect(records).toEqual([HAM_BUN, GIMLET]);
    expect(problems.map(({ row }) => row)).toEqual([1, 4, 5]);
  });

  it.each([
    ['a list', json([HAM_BUN, GIMLET], null, 2)],
    ['a wrapped list', json({ name: 'My book', recipes: [HAM_BUN, GIMLET] })],
    ['two lists', json({ sandwiches: [HAM_BUN], favorites: [GIMLET] })],
    ['a list wrapped twice', json({ data: { found: [HAM_BUN, GIMLET] } })],
    ['documents in a row', json(HAM_BUN, null, 2) + json(GIMLET, null, 2)],
    ['an object by id', json({ a: HAM_BUN, b: GIMLET })],
    [
      'an object by title',
      json({ 'Ham Bun': { ingredients: HAM_BUN.ingredients }, Gimlet: { ingredients: GIMLET.ingredients } }),
    ],
  ])('finds the recipes in %s', async (_, text) => {
    expect(await recipesIn('r.json', text)).toEqual([HAM_BUN, GIMLET]);
  });

  it('keeps what comes before the break in a list that is cut short', async () => {
    const { records, problems } = await read('r.json', json([HAM_BUN, GIMLET]).slice(0, -9));
    expect(records).toEqual([HAM_BUN]);
    expect(problems[0].problem).toMatch(/stops short in record 2/);
  });

  it.each(['r.json', 'r.jsonl'])('refuses deep nesting in %s', async (name) => {
    expect(await problemIn(name, `{"a":${'['.repeat(100_000)}1`)).toMatch(/nested at most 64/);
  });

  it('refuses a line past the limit', async () => {
    expect(await problemIn('r.jsonl', `{"a":"${'x'.repeat(LIMITS.recordLength)}`)).toMatch(/Record 1 is longer/);
  });

  it('treats keys such as __proto__ as any other', async () => {
    const text = '[{"__proto__":{"rating":1},"constructor":2,"name":"Ham Bun","ingredients":["1 bun","40 g ham"]}]';
    expect(await recipesIn('r.json', text)).toEqual([HAM_BUN]);
  });

  it('reads keys that the user names', async () => {
    const columns = { title: 'what', ingredients: 'stuff' };
    expect(await recipesIn('r.json', json({ what: 'Ham Bun', stuff: HAM_BUN.ingredients }), { columns })).toEqual([
      HAM_BUN,
    ]);
  });

  it.each([
    [{ gin: '2 oz', mint: '' }, ['2 oz gin', 'mint']],
    [{ Sauce: ['1 egg'] }, ['Sauce:', '1 egg']],
    [[{ name: 'Sauce', items: [{ quantity: 1 / 3, unit: 'cup', name: 'oil' }] }], ['Sauce:', '0.333 cup oil']],
    [
      [{ text: '1 egg' }, { special: 'Soda' }],
      ['1 egg', 'Soda'],
    ],
  ])('writes the ingredients %j as lines', async (ingredients, lines) => {
    expect((await one({ name: 'T', ingredients })).ingredients).toEqual(lines);
  });
});

describe('schema.org', () => {
  const node = { '@context': 'https://schema.org', '@type': 'Recipe', name: 'Toastie', recipeIngredient: ['ham'] };

  it('keeps the details, as plain text and on a scale of five', async () => {
    const recipe = await one({
      ...node,
      '@id': 'https://example.com/#recipe',
      id: '12',
      name: 'Ham &amp;amp; Cheese',
      recipeIngredient: ['1<sup>1</sup>&frasl;<sub>2</sub> <a href="#">buns</a>'],
      recipeInstructions: [{ '@type': 'HowToSection', itemListElement: [{ text: '<p>Fill.</p><p>Press.</p>' }] }],
      keywords: 'hot, quick',
      recipeCategory: ['Lunch', 'Snack'],
      recipeYield: ['2', '2 toasties'],
      prepTime: 'PT1H5M',
      url: 'https://example.com/toastie',
      aggregateRating: { ratingValue: '9', bestRating: '10', reviewCount: '1,204' },
    });
    expect(recipe).toEqual({
      title: 'Ham & Cheese',
      ingredients: ['1 1⁄2 buns'],
      instructions: ['Fill.', 'Press.'],
      tags: ['hot', 'quick', 'Snack'],
      source: 'https://example.com/toastie',
      yield: '2 toasties',
      prepMinutes: 65,
      mealType: 'Lunch',
      rating: 4.5,
      ratingCount: 1204,
    });
  });

  it('flattens nested lists and property values', async () => {
    const recipeIngredient = [['2 oz gin'], { '@type': 'PropertyValue', value: '1/2', unitText: 'oz', name: 'lime' }];
    expect((await one({ ...node, recipeIngredient })).ingredients).toEqual(['2 oz gin', '1/2 oz lime']);
  });

  it('skips the other nodes of a graph', async () => {
    const outcome = await read('r.jsonld', json({ '@graph': [{ '@type': 'WebPage', name: 'Home' }, node] }));
    expect(outcome).toMatchObject({ records: [{ title: 'Toastie' }], skips: [{ row: 1 }], problems: [] });
  });
});

describe("apps' exports", () => {
  it('reads Mealie, parsed or not, without its row number as an id', async () => {
    const recipe_ingredient = [
      { quantity: 1, unit: null, food: null, note: '1/4 cup pesto', title: 'Spread' },
      { quantity: 2, unit: { name: 'slice' }, food: { name: 'bread' }, note: 'toasted' },
      { quantity: 0, unit: null, food: { name: 'salt' }, note: '' },
    ];
    expect(await one({ id: 4, name: 'Melt', slug: 'melt', recipe_ingredient, perform_time: '10-13 Minutes' })).toEqual({
      title: 'Melt',
      ingredients: ['Spread:', '1/4 cup pesto', '2 slice bread, toasted', 'salt'],
      cookMinutes: 13,
    });
  });

  it('joins the tables of a Mealie backup', async () => {
    const tables = {
      recipes: [{ id: 'r1', name: 'Melt', slug: 'melt' }],
      recipes_ingredients: [
        { recipe_id: 'r1', position: 1, quantity: 1, note: 'butter' },
        { recipe_id: 'r1', position: 0, quantity: 30, unit_id: 'u', food_id: 'f', note: '' },
      ],
      ingredient_foods: [{ id: 'f', name: 'cheddar' }],
      ingredient_units: [{ id: 'u', name: 'g' }],
      recipe_instructions: [{ recipe_id: 'r1', position: 0, text: 'Grill.' }],
      tags: [{ id: 't', name: 'hot' }],
      recipes_to_tags: [{ recipe_id: 'r1', tag_id: 't' }],
    };
    expect(await recipesIn('backup.zip', zipOf({ 'database.json': json(tables) }))).toEqual([
      { id: 'r1', title: 'Melt', ingredients: ['30 g cheddar', 'butter'], instructions: ['Grill.'], tags: ['hot'] },
    ]);
  });

  it("gathers the ingredients of Tandoor's steps", async () => {
    const steps = [
      {
        name: '',
        instruction: 'Mash.',
        ingredients: [
          { is_header: true, note: 'Filling' },
          { amount: 2.0, food: { name: 'eggs' } },
        ],
      },
      { name: '', instruction: 'Fill.', ingredients: [{ amount: 1, no_amount: true, food: { name: 'cress' } }] },
    ];
    const zip = zipOf({ '1.zip': zipOf({ 'recipe.json': json({ name: 'Egg', steps, working_time: 5 }) }) });
    expect(await recipesIn('t.zip', zip)).toEqual([
      { title: 'Egg', ingredients: ['Filling:', '2 eggs', 'cress'], instructions: ['Mash.', 'Fill.'], prepMinutes: 5 },
    ]);
  });

  it('reads Paprika, where a rating of 0 is none', async () => {
    const recipe = { uid: 'A-1', name: 'Ham Bun', ingredients: '1 bun\n40 g ham', rating: 0, categories: ['Lunch'] };
    expect(await recipesIn('all.paprikarecipes', zipOf({ 'Ham.paprikarecipe': gzipSync(json(recipe)) }))).toEqual([
      { id: 'A-1', ...HAM_BUN, tags: ['Lunch'], mealType: 'Lunch' },
    ]);
  });

  it('reads Bar Assistant, with ingredients in place or by reference', async () => {
    const gin = { _id: 'dry-gin', amount: 45, amount_max: 60, units: 'ml', substitutes: [] };
    const soda = { _id: 'soda', name: 'Soda', amount: 1, units: 'topup', optional: true };
    const recipe = {
      _id: 'fizz',
      name: 'Fizz',
      method: 'Shake',
      garnish: 'Garnish with a lime wheel.',
      glass: 'Highball',
    };
    const expected = {
      id: 'fizz',
      title: 'Fizz',
      ingredients: ['45-60 ml Gin', 'Soda, to top, optional', 'a lime wheel, for garnish'],
      method: 'shaken',
      glass: 'Highball',
    };
    expect(await one({ ...recipe, ingredients: [{ ...gin, name: 'Gin' }, soda] })).toEqual(expected);
    const ingredients = [{ _id: 'dry-gin', name: 'Gin' }];
    expect(await one({ recipe: { ...recipe, ingredients: [gin, soda] }, ingredients })).toEqual(expected);
  });

  it('reads TheCocktailDB', async () => {
    const drink = {
      idDrink: '11',
      strDrink: 'Neat',
      strIngredient1: 'Rum',
      strIngredient2: null,
      strMeasure1: '2 oz ',
    };
    expect(await one({ drinks: [drink] })).toEqual({
      id: 'thecocktaildb-11',
      title: 'Neat',
      ingredients: ['2 oz Rum'],
    });
  });

  it('reads YAML, and refuses one that expands without end', async () => {
    const yaml = '- name: Neat\n  ingredients:\n    - {name: Rum, amount: 60, units: ml, optional: false}\n';
    expect(await linesIn('c.yml', yaml)).toEqual([['60 ml Rum']]);
    expect(await problemIn('c.yml', 'a: &a [*a]')).toMatch(/not valid YAML/);
  });
});
