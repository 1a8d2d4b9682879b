import { describe, expect, it } from 'vitest';
import { GIMLET, HAM_BUN, problemIn, read, recipesIn } from '../testing/reading.js';

const listed = async (text: string, name = 'notes.txt') =>
  (await recipesIn(name, text)).map(({ title, ingredients }) => ({ title, ingredients }));

describe('typed text', () => {
  it.each([
    ['blocks', 'Ham Bun\n1 bun\n40 g ham\n\nGimlet\n2 oz gin\n1 oz lime cordial'],
    ['double spacing', 'Ham Bun\n\n1 bun\n\n40 g ham\n\nFill the bun.\n\nGimlet\n\n2 oz gin\n\n1 oz lime cordial'],
    ['double spacing with no steps', 'Ham Bun\n\n1 bun\n\n40 g ham\n\nGimlet\n\n2 oz gin\n\n1 oz lime cordial'],
    ['no blank lines', 'Ham Bun\n1 bun\n40 g ham\nFill the bun.\nGimlet\n2 oz gin\n1 oz lime cordial\nShake'],
    [
      'labels',
      'Ham Bun\n\nIngredients:\n1 bun\n40 g ham\n\nMethod:\nEat\n\nGimlet\nINGREDIENTS\n2 oz gin\n1 oz lime cordial',
    ],
    ['labeled titles', 'Title: Ham Bun\nIngredients: 1 bun, 40 g ham\nTitle: Gimlet\n- 2 oz gin\n- 1 oz lime cordial'],
    [
      'Markdown',
      '# Mine\n## Ham Bun\n### Ingredients\n* 1 **bun**\n* 40 g [ham](a.html)\n## Gimlet\n> Tart\n1. 2 oz gin\n2. 1 oz lime cordial',
    ],
    [
      'Markdown tables',
      '# Ham Bun\n\n| Amount | Food |\n|--:|---|\n| 1 | bun |\n| 40 g | ham |\n\n# Gimlet\n| 2 oz | gin |\n| 1 oz | lime cordial |',
    ],
    ['underlines', 'Ham Bun\n=======\n1 bun\n40 g ham\n\nGimlet\n======\n2 oz gin\n1 oz lime cordial'],
    ['a recipe a line', 'Ham Bun: 1 bun, 40 g ham\nGimlet - 2 oz gin; 1 oz lime cordial. Shake.'],
  ])('reads %s', async (_, text) => {
    expect(await listed(text)).toEqual([HAM_BUN, GIMLET]);
  });

  it('tells titles from lines and steps that start alike', async () => {
    const text =
      'blt\nbacon\ntoast\n\n3 Cheese Melt\n1 slice cheddar\n\nRoast Beef Sub\n1 roll\nRoast beef\n\nHam Bun\n\nHam\nBun';
    expect(await listed(text)).toEqual([
      { title: 'blt', ingredients: ['bacon', 'toast'] },
      { title: '3 Cheese Melt', ingredients: ['1 slice cheddar'] },
      { title: 'Roast Beef Sub', ingredients: ['1 roll', 'Roast beef'] },
      { title: 'Ham Bun', ingredients: ['Ham', 'Bun'] },
    ]);
  });

  it('keeps the details', async () => {
    const text =
      'Gimlet\nA sharp drink for a long evening.\nServes 2\nTags: sour\n2 oz gin\nGarnish: lime\n1. Shake with ice.\n2. Strain into a coupe.';
    expect(await recipesIn('a.txt', text)).toEqual([
      {
        title: 'Gimlet',
        ingredients: ['2 oz gin', 'lime, for garnish'],
        instructions: ['Shake with ice.', 'Strain into a coupe.'],
        description: 'A sharp drink for a long evening.',
        tags: ['sour'],
        yield: '2',
        method: 'shaken',
        glass: 'coupe',
      },
    ]);
  });

  it('names an untitled recipe after its file', async () => {
    expect(await listed('1 bun\n40 g ham\n', 'lunch/Ham Bun.txt')).toEqual([HAM_BUN]);
  });

  it('says when a text holds no recipe', async () => {
    expect(await problemIn('a.txt', 'Dear all,\n\nThe meeting is on Tuesday.\n')).toMatch(/No recipe was found/);
  });
});

describe('an old bar book', () => {
  const book = `Release Date: May 1, 2001
*** START OF THE PROJECT GUTENBERG EBOOK ***

PREFACE.

Pour out a glass of brandy, dear reader, and turn the page.

HARBOR PUNCH (For a party of ten, on an evening when the
wind is high)

1 wine-glass of rum in large bar glass.

2     do.    brandy.

Nutmeg.

Shake with fine ice; strain into a Punch glass, and after a minute add
1 teaspoonful of honey. Fill up with Champagne.

HOT GIN.

Dissolve one lump of sugar in a Whiskey glass, and add 1 jigger of gin.

INDEX

Harbor Punch
Hot Gin

*** END OF THE PROJECT GUTENBERG EBOOK ***
LICENSE
1 cup of terms`;

  it('gives its drinks, with the ingredients that only the prose names', async () => {
    expect(await listed(book)).toEqual([
      {
        title: 'HARBOR PUNCH (For a party of ten, on an evening when the wind is high)',
        ingredients: ['1 wine-glass of rum', '2 wine-glass brandy', 'Nutmeg', '1 teaspoonful of honey', 'Champagne'],
      },
      { title: 'HOT GIN', ingredients: ['one lump of sugar', '1 jigger of gin'] },
    ]);
  });

  it('accounts for its other parts, by line', async () => {
    expect((await read('book.txt', book)).skips.map(({ row }) => row)).toEqual([4, 24]);
  });

  it('may number its titles', async () => {
    expect(await listed('1. Gin Sling.\n\nTake 1 gill of gin.\n\nStir.\n\n2. Rum Sling.\n\n1 gill of rum.')).toEqual([
      { title: 'Gin Sling', ingredients: ['1 gill of gin'] },
      { title: 'Rum Sling', ingredients: ['1 gill of rum'] },
    ]);
  });
});
