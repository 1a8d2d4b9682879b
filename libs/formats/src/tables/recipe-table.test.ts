import { describe, expect, it } from 'vitest';
import { GIMLET, HAM_BUN, linesIn, problemIn, read, recipesIn } from '../testing/reading.js';

const withCell = async (header: string, cell: string, options = {}) =>
  (await recipesIn('a.csv', `title,ingredients,${header}\nT,gin,"${cell}"\n`, options))[0];

describe('a recipe a row', () => {
  it('reads a column to each layer, and refuses a layer that is not there', async () => {
    const text = 'Sandwich,Bread,Meat,Sauce,Price\nHam Bun,1 bun,40 g ham,,9\n';
    expect(await recipesIn('a.csv', text, { columns: { ingredients: 'Bread+Meat+Sauce' } })).toMatchObject([HAM_BUN]);
    const { records, problems } = await read('a.csv', text, { columns: { ingredients: 'Bred+Meat' } });
    expect([records, JSON.stringify(problems)]).toEqual([[], expect.stringContaining('Bred')]);
  });

  it.each(["What's in it", 'Spec'])('finds the ingredients under %s', async (header) => {
    expect(await recipesIn('a.csv', `Name;${header}\nHam Bun;1 bun, 40 g ham\n`)).toMatchObject([HAM_BUN]);
  });

  it("reads a European spreadsheet's file, with a title above the header", async () => {
    const text = '\ufeffLunch menu;;\r\n\r\nName;INGREDIENTS;Rating\r\nHam Bun;"1 bun\n40 g ham";4,5\r\n;;\r\n';
    expect(await read('a.csv', text)).toMatchObject({
      records: [{ ...HAM_BUN, rating: 4.5 }],
      skips: [{ row: 1 }],
      problems: [],
    });
  });

  it.each([
    ['1 bun | 40 g ham, sliced', ['1 bun', '40 g ham, sliced']],
    ['1 bun; 1 onion, red', ['1 bun', '1 onion, red']],
    ['50 ml gin,7,5 ml lime,Salt, smoked', ['50 ml gin', '7,5 ml lime', 'Salt, smoked']],
    [
      '1 onion, finely chopped, sliced ham, jelly, salt, to taste',
      ['1 onion, finely chopped', 'sliced ham', 'jelly', 'salt, to taste'],
    ],
    [
      '2 skinless, boneless thighs, oil (olive, or corn), and salt',
      ['2 skinless, boneless thighs', 'oil (olive, or corn)', 'salt'],
    ],
    ['1 / 2 cup milk', ['1 / 2 cup milk']],
    ['ham / 2 buns', ['ham', '2 buns']],
    ['- 1 egg, large\n• salt, pepper', ['1 egg, large', 'salt, pepper']],
    [`['1 egg, beaten', "baker's yeast"]`, ['1 egg, beaten', "baker's yeast"]],
    ['c("gin", "lime")', ['gin', 'lime']],
    [', Filling\n2 eggs', ['Filling:', '2 eggs']],
  ])('splits the cell %j', async (cell, lines) => {
    expect(await linesIn('a.csv', `title,ingredients\nT,"${cell.replaceAll('"', '""')}"`)).toEqual([lines]);
  });

  it('rejects only the faulty rows, numbered as in a spreadsheet', async () => {
    const { records, problems } = await read(
      'a.csv',
      'title,ingredients\nA,"gin\nlime"\n\n,gin\nB,gin,lime\nC,6" roll\n',
    );
    expect(records.map(({ ingredients }) => ingredients)).toEqual([['gin', 'lime'], ['6" roll']]);
    expect(problems.map(({ row }) => row)).toEqual([4, 5]);
  });

  it('names the row of an open quote', async () => {
    expect(await problemIn('a.csv', 'title,ingredients\nA,gin\nB,"rum\nC,port\n')).toMatch(/row 3 is never closed/);
    const { records, problems } = await read('a.csv', 'title,ingredients\nA,"gin\nB,"rum"\nC,port\n');
    expect(records).toEqual([{ title: 'C', ingredients: ['port'] }]);
    expect(problems).toMatchObject([{ row: 2, problem: expect.stringMatching(/left open/) }]);
  });

  it('asks for columns that it cannot guess, and takes them', async () => {
    const text = 'Plat,Name,Contenu\nHam Bun,Jo,1 bun; 40 g ham\n';
    expect(await problemIn('a.csv', text)).toMatch(/"Plat", "Name", "Contenu".*--column ingredients=HEADER/);
    expect(await recipesIn('a.csv', text, { columns: { title: 'plat', ingredients: 'Contenu' } })).toEqual([HAM_BUN]);
    expect(await problemIn('a.csv', text, { columns: { ingredients: 'Stuff' } })).toMatch(
      /No column is headed "Stuff"/,
    );
    expect(await problemIn('a.csv', text, { columns: { color: 'Plat' } })).toMatch(/no field "color"/);
  });
});

describe('numbered columns', () => {
  it.each([
    'name,ingredient-2,ingredient-10,measure-2,measure-10\nGimlet,gin,lime cordial,2 oz,1 oz',
    'Drink,Amount,Unit,Ingredient,Amount,Unit,Ingredient\nGimlet,2,oz,gin,1,oz,lime cordial',
    'Drink,Ingredient,Ingredient 2,Ingredient 3\nGimlet,2 oz gin,1 oz lime cordial,NA',
    'Drink,Ingredient 1,Ingredient 1 amount (oz),Ingredient 2,Ingredient 2 amount (oz)\nGimlet,gin,2,lime cordial,1',
    `Drink,Ingredients,Measures\nGimlet,"['gin', 'lime cordial']","['2 oz', '1 oz']"`,
    'Drink,Ingredient,Amount\nGimlet,"gin\nlime cordial","2 oz\n1 oz"',
    'Drink,Ingredients,,\nGimlet,2 oz gin,1 oz lime cordial,',
  ])('reads %j', async (text) => {
    expect(await recipesIn('a.csv', text)).toEqual([GIMLET]);
  });

  it('refuses an amount that a spreadsheet made a date', async () => {
    expect(await problemIn('a.csv', 'name,amount 1,ingredient 1\nT,2-Jan,lime')).toMatch(/"2-Jan" is a date/);
  });
});

describe('an ingredient a row', () => {
  const header = 'recipe,ingredient,amount,unit\n';

  it.each([
    ['together', `${header}Ham Bun,bun,1,\nHam Bun,ham,40,g\nGimlet,gin,2,oz\nGimlet,lime cordial,1,oz`],
    ['retyped', `${header}Ham Bun,bun,1.0,\nham\u00a0bun,ham,4e1,g\nGimlet,gin,2,oz\nGIMLET,lime cordial,1,oz`],
    ['apart', `${header}Ham Bun,bun,1,\nGimlet,gin,2,oz\nHam Bun,ham,40,g\nGimlet,lime cordial,1,oz`],
    ['under merged titles', `${header}Ham Bun,,,\n,bun,1,\n,ham,40,g\nGimlet,gin,2,oz\n,lime cordial,1,oz`],
    [
      'numbered',
      'id,recipe,ingredient\n1,Ham Bun,1 bun\n2,Ham Bun,40 g ham\n3,Gimlet,2 oz gin\n4,Gimlet,1 oz lime cordial',
    ],
  ])('gathers rows that are %s', async (_, text) => {
    expect(await recipesIn('a.csv', text)).toEqual([HAM_BUN, GIMLET]);
  });

  it('tells recipes of one name apart by id, or by a repeated ingredient', async () => {
    expect(await linesIn('a.csv', 'id,name,ingredient\n1,M,gin\n1,M,port\n2,M,rum')).toEqual([
      ['gin', 'port'],
      ['rum'],
    ]);
    expect(await linesIn('a.csv', 'name,ingredient\nM,gin\nN,rum\nM,gin\nM,port')).toEqual([
      ['gin'],
      ['rum'],
      ['gin', 'port'],
    ]);
  });

  it('rejects the whole recipe when one of its rows is faulty', async () => {
    const { records, problems } = await read('a.csv', `${header}M,gin,2,oz\nM,port,1,5,oz\nN,rum,2,oz`);
    expect(records.map(({ title }) => title)).toEqual(['N']);
    expect(problems).toMatchObject([{ row: 2, problem: expect.stringMatching(/Row 3.*5 cells/) }]);
  });
});

describe('details', () => {
  it.each([
    ['Rating', '8/10', 4],
    ['Rating', '90%', 4.5],
    ['Rating', '★★★½☆', 3.5],
    ['Rating', '4 stars', 4],
    ['Score (1-10)', '3', 1.5],
    ['Rating out of 100', '70', 3.5],
    ['Rating', '0', undefined],
  ])('brings %s %s to a scale of five', async (header, cell, rating) => {
    expect((await withCell(header, cell)).rating).toBe(rating);
  });

  it('refuses a whole file whose scale is not five, until it is given', async () => {
    const text = 'title,ingredients,rating\nA,gin,4\nB,rum,8\nC,port,9\n';
    expect(await read('a.csv', text)).toMatchObject({
      records: [],
      problems: [{ row: 0, problem: expect.stringMatching(/--rating-scale/) }],
    });
    expect((await recipesIn('a.csv', text, { ratingScale: 10 })).map(({ rating }) => rating)).toEqual([2, 4, 4.5]);
  });

  it.each([
    ['Total time', '1 hr 15 mins', 75],
    ['Total time', '1½ hours', 90],
    ['Total time', '1 1/2 hours', 90],
    ['Total time', '1/2 hour', 30],
    ['Total time', '1:30', 90],
    ['Total time', '1,5 Std.', 90],
    ['Total time', 'P0DT0H20M', 20],
    ['Total time', '20', 20],
    ['Total time (hours)', '2', 120],
  ])('reads %s %s', async (header, cell, minutes) => {
    expect((await withCell(header, cell)).totalMinutes).toBe(minutes);
  });

  it.each([
    ['Shake with ice and strain into a chilled coupe.', 'shaken', 'coupe'],
    ['Do not shake! Stir with ice, then strain into a martini glass.', 'stirred', 'martini'],
    ['Pour into a highball glass over ice and stir.', 'built', 'highball'],
    ['Whiz in a blender with crushed ice.', 'blended', undefined],
    ['Stirred', 'stirred', undefined],
    ['Shake off the flour and bake in a glass dish.', undefined, undefined],
  ])('finds the method and glass of %j', async (text, method, glass) => {
    const recipe = await withCell('Method', text);
    expect([recipe.method, recipe.glass]).toEqual([method, glass]);
  });
});

it.each(['Prep', 'Batch', 'Syrup', 'Prep name', 'Sub-recipe'])('takes what is under %s for preps', async (header) => {
  const text = `${header},Ingredients,Yield\nSimple syrup,500 g sugar; 500 ml water,800 ml\n`;
  expect(await recipesIn('a.csv', text)).toMatchObject([{ title: 'Simple syrup', tags: ['prep'], yield: '800 ml' }]);
});
