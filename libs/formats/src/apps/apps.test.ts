import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writtenNumber } from '../fields/ingredient-lines.js';
import { linesIn, problemIn, read, recipesIn, zipOf } from '../testing/reading.js';

const json = (record, name = 'a.json') => recipesIn(name, JSON.stringify(record));

test('a Mealie backup keeps references, yields, times and notes', async () => {
  const backup = {
    recipes: [
      { id: 'p', name: 'Pesto', recipe_yield: 'cups', recipe_yield_quantity: 2, recipe_servings: 8 },
      { id: 'c', name: 'Caprese', recipe_yield: '', recipe_yield_quantity: 0, recipe_servings: 2 },
    ].map((recipe) => ({ ...recipe, total_time: null, total_time_seconds: 900, perform_time_seconds: 300 })),
    ingredient_foods: [{ id: 'f', name: 'pine nuts' }],
    recipes_ingredients: [
      { recipe_id: 'p', position: 0, note: '', quantity: 50, food_id: 'f', referenced_recipe_id: null },
      { recipe_id: 'c', position: 0, note: 'cold', quantity: 1, referenced_recipe_id: 'p' },
      { recipe_id: 'c', position: 1, note: '', quantity: 0, referenced_recipe_id: 'gone' },
    ],
    notes: [{ recipe_id: 'p', title: 'Keeping', text: 'Keeps a week.' }],
  };
  expect(await json(backup, 'database.json')).toMatchObject([
    { yield: '2 cups', totalMinutes: 15, cookMinutes: 5, description: 'Keeps a week.' },
    { yield: '2', ingredients: ['1 Pesto (see recipe), cold', 'a missing recipe (see recipe)'] },
  ]);
});

test("Tandoor's templates are filled in, and its recipes within recipes are named", async () => {
  const ingredients = [
    { food: { name: 'beef' }, unit: { name: 'kg' }, amount: '1.1250000000', note: 'minced' },
    { food: { name: 'sauce', recipe: { id: 3, name: 'Burger Sauce' } }, unit: { name: 'ml' }, amount: 29.574 },
  ];
  const instruction = 'Shape {{ ingredients[0] }}{# why #} into {{ scale(8) }}. Salt the {{ingredients[0].food}}.';
  const steps = [
    { instruction, ingredients },
    { instruction: '', ingredients: [], step_recipe_data: { name: 'Buns' } },
  ];
  expect(await json({ name: 'Sliders', steps, servings: 8, servings_text: 'sliders' })).toEqual([
    {
      title: 'Sliders',
      ingredients: ['1 1/8 kg beef, minced', '29.57 ml Burger Sauce (see recipe)', 'Buns (see recipe)'],
      instructions: ['Shape 1 1/8 kg beef into 8. Salt the beef.'],
      yield: '8 sliders',
    },
  ]);
});

test('a written number is close to its value, and never looks grouped in thousands', () => {
  const check = (thousandths) => {
    const text = writtenNumber(thousandths / 1000);
    const [whole, top = 0, bottom = 1] = text.split(/[ /]/).map(Number);
    expect(text).not.toMatch(/^[1-9]\d*\.\d{3}$/);
    expect(Math.abs(whole + top / bottom - thousandths / 1000)).toBeLessThan(0.0051);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 500_000 }), check), { seed: 1 });
});

test('Crouton keeps its units, order, sections and times', async () => {
  const item = (order, name, amount, quantityType) => ({
    order,
    ingredient: { name },
    quantity: { amount, quantityType },
  });
  const crumb = {
    uuid: 'c',
    name: 'Gimlet',
    duration: 5,
    webLink: 'https://example.org/g',
    ingredients: [
      item(1, 'lime juice', 1, 'FLUID_OUNCE'),
      item(0, 'gin', 60, 'MILLS'),
      item(2, 'To finish', 0, 'SECTION'),
      item(3, 'lime wheel', 1, 'ITEM'),
      item(4, 'Lime Salt', 1, 'RECIPE'),
    ],
    steps: [
      { order: 0, isSection: true, step: 'Mixing' },
      { order: 1, step: 'Pour.' },
    ],
  };
  expect(await json(crumb, 'gimlet.crumb')).toMatchObject([
    {
      ingredients: ['60 ml gin', '1 fl oz lime juice', 'To finish:', '1 lime wheel', '1 Lime Salt (see recipe)'],
      instructions: ['Pour.'],
      prepMinutes: 5,
      source: 'https://example.org/g',
    },
  ]);
});

test('Mela, RecipeSage and Paprika keep their descriptions, sources, headings and links', async () => {
  const mela = {
    title: 'BLT',
    text: 'A classic.',
    notes: 'Best in August.',
    ingredients: '# Sauce\n1 tbsp mayonnaise',
  };
  const sage = {
    '@type': 'Recipe',
    name: 'Reuben',
    recipeIngredient: ['[Russian dressing]', '1 tbsp ketchup'],
    creditText: 'A deli',
    isBasedOn: 'https://example.org/reuben',
    comment: [{ name: 'Author Notes', text: 'Use seeded rye.' }],
  };
  const paprika = { name: 'Melt', ingredients: '1 roll\n2 tbsp [recipe:Pesto]' };
  expect(await json([mela, sage, paprika])).toMatchObject([
    { description: 'A classic.\n\nBest in August.', ingredients: ['Sauce:', '1 tbsp mayonnaise'] },
    { description: 'Use seeded rye.', source: sage.isBasedOn, ingredients: ['Russian dressing:', '1 tbsp ketchup'] },
    { ingredients: ['1 roll', '2 tbsp Pesto (see recipe)'] },
  ]);
});

test('TheMealDB is read', async () => {
  const meal = {
    idMeal: '7',
    strMeal: 'Teriyaki',
    strIngredient1: 'soy sauce',
    strMeasure1: '3/4 cup',
    strIngredient2: '',
  };
  expect(await json({ meals: [meal] })).toEqual([
    { id: 'themealdb-7', title: 'Teriyaki', ingredients: ['3/4 cup soy sauce'] },
  ]);
});

test("Cooklang's quantities are plain in its metadata too", async () => {
  expect(await recipesIn('Dressing.cook', '---\nyield: 200%ml\ntime: 5%min\n---\nAdd @oil{29.574%ml}.')).toMatchObject([
    { yield: '200 ml', totalMinutes: 5, ingredients: ['29.57 ml oil'] },
  ]);
});

test('Meal-Master reads down each of two columns, and joins continued lines', async () => {
  const text = `From: a friend

---------- Recipe via Meal-Master (tm) v8.05

      Title: Egg Salad
 Categories: Sandwiches
      Yield: 4 Servings

      6    Eggs, hard-boiled and               1 t  Mustard
           -chopped                            8 sl White bread
    1/4 c  Mayonnaise

--------------------------TOPPING-------------------------------
  1 1/2 T  Chives
           Salt

  Chop the eggs and
  mix everything.

  Serve cold.

-----
Regards`;
  expect(await recipesIn('mail.txt', text)).toEqual([
    {
      title: 'Egg Salad',
      ingredients: [
        ...['6 Eggs, hard-boiled and chopped', '1/4 cup Mayonnaise', '1 tsp Mustard', '8 slice White bread'],
        ...['TOPPING:', '1 1/2 tbsp Chives', 'Salt'],
      ],
      instructions: ['Chop the eggs and mix everything.', 'Serve cold.'],
      tags: ['Sandwiches'],
      yield: '4 Servings',
    },
  ]);
});

describe('a format that is not read', () => {
  test.each([
    ['MasterCook', 'a.txt', '   *  Exported from  MasterCook  *\n\n  Ham Bun\n\n 1 bun\n 40 g ham'],
    ['MasterCook', 'a.mx2', '<?xml version="1.0"?><mx2 source="MasterCook"><RcpE name="Bun"/></mx2>'],
    ['Rezkonv', 'a.rk', '========== REZKONV-Rezept - RezkonvSuite v1.4\n\n Titel: Brot\n\n 2 Eier\n 1 kg Mehl'],
    ['RecipeML', 'a.xml', '<?xml version="1.0"?><recipeml version="0.5"><title>Bun</title></recipeml>'],
    ['XML', 'a.xml', '<recipe><title>Bun</title><ingredients class="ingredients">1 bun</ingredients></recipe>'],
    ['TOML front matter', 'a.md', '+++\ntitle = "Bun"\n+++\n- 1 bun\n- 40 g ham'],
    ['PDF', 'scan', '%PDF-1.7\n1 0 obj\n2 0 obj'],
  ])('is refused as %s', async (format, name, text) => {
    expect(await read(name, text)).toMatchObject({ records: [] });
    expect(await problemIn(name, text)).toContain(`does not read ${format} files`);
  });

  test('is refused inside an archive too, where other XML is only skipped', async () => {
    const files = {
      'recipes.xml': '<cookbook version="71"><recipe/></cookbook>',
      'map.xml': '<?xml version="1.0"?><urlset/>',
    };
    expect((await read('a.mcb', zipOf(files))).problems).toMatchObject([
      { problem: expect.stringContaining('Cookmate') },
    ]);
  });
});

describe('Markdown', () => {
  test('takes its lists from front matter, and its text as the description', async () => {
    const text =
      '---\ntitle: Egg Roll\ningredients:\n- 1 roll\n- 2 eggs\ndirections:\n- Fill it.\n---\n\nFor picnics.\n';
    expect(await recipesIn('a.md', text)).toEqual([
      { title: 'Egg Roll', ingredients: ['1 roll', '2 eggs'], instructions: ['Fill it.'], description: 'For picnics.' },
    ]);
  });

  test('takes the steps from the text where front matter has none', async () => {
    const text =
      '---\ningredients: [2 oz gin, 1 oz lime cordial]\n---\n# Gimlet\nAn old one.\n\n## Method\n1. Stir.\n2. Pour.';
    expect(await recipesIn('a.md', text)).toMatchObject([
      { title: 'Gimlet', instructions: ['Stir.', 'Pour.'], description: 'An old one.' },
    ]);
  });

  test('keeps the parts of one recipe together, under its front matter', async () => {
    const text =
      '---\ntitle: Club\ntags: [lunch]\n---\nA tall one.\n\n## Sauce\n- 1 tbsp [Aioli](aioli.md)\n\n## Sandwich\n- 3 slices bread\n\n## Method\nStack it all.';
    expect(await recipesIn('a.md', text)).toMatchObject([
      {
        title: 'Club',
        tags: ['lunch'],
        ingredients: ['Sauce:', '1 tbsp Aioli (see recipe)', 'Sandwich:', '3 slices bread'],
      },
    ]);
  });

  test('keeps apart the recipes of a book that has front matter', async () => {
    const text = '---\ntitle: Specs\n---\n## Gimlet\n- 2 oz gin\n- 1 oz lime\n\n## Rickey\n- 2 oz gin\n- 4 oz soda\n';
    expect(await linesIn('a.md', text)).toHaveLength(2);
  });
});
