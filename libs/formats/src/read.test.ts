import type { Recipe } from '@montagu/core';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkRecipe } from './check.js';
import { type ExportFormat, writeRecipes } from './write.js';
import { readRatings, readRecipes } from './read.js';
import { jsonLines, outcomeOf, read, recipesIn, sourceOf } from './testing/reading.js';

const textFrom = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((picked) => picked.join(''));

const awkward = textFrom([...'ab é😀,;|"\'\\=+-@[]{}<>\t\r\n', 'NA', '&amp;', '</script>', '1. ', '# ', 'c('], 6);
const text = awkward.filter((value) => value.trim() !== '');
const list = fc.array(text, { minLength: 1, maxLength: 3 });
const minutes = fc.integer({ min: 1, max: 100_000 });
const optional = { id: text, description: text, source: text, yield: text, mealType: text, method: text, glass: text };
const numbers = { prepMinutes: minutes, cookMinutes: minutes, totalMinutes: minutes, ratingCount: minutes };
const recipe = fc
  .record(
    {
      title: text,
      ingredients: list,
      instructions: list,
      tags: list,
      ...optional,
      ...numbers,
      rating: fc.double({ min: 0, max: 5, noNaN: true }),
    },
    { requiredKeys: ['title', 'ingredients'] },
  )
  .map(checkRecipe);
const recipes = fc.array(recipe, { minLength: 1, maxLength: 4 });

async function written(format: ExportFormat, all: Recipe[]) {
  async function* batches() {
    yield* [all.slice(0, 1), [], all.slice(1)];
  }
  let file = '';
  for await (const piece of writeRecipes(format, batches())) file += piece;
  return file;
}

describe('exports', () => {
  it.each(['csv', 'jsonld'] as const)('as %s import again to the same recipes', (format) =>
    fc.assert(
      fc.asyncProperty(recipes, async (all) => {
        expect(await recipesIn(`a.${format}`, await written(format, all))).toEqual(all);
      }),
    ),
  );

  it('hold no cell that a spreadsheet would run, and no tag that ends a script', () =>
    fc.assert(
      fc.asyncProperty(recipes, async (all) => {
        const cells = parse(await written('csv', all), { bom: true }).flat();
        expect(cells.filter((cell) => /^\s*[=+\-@]|^[\t\r]/.test(cell))).toEqual([]);
        expect(await written('jsonld', all)).not.toContain('<');
      }),
    ));
});

describe('any input', () => {
  it('gives the same recipes however its bytes are cut into chunks', () =>
    fc.assert(
      fc.asyncProperty(recipes, fc.integer({ min: 1, max: 40 }), async (all, chunkBytes) => {
        const files = {
          'a.jsonl': jsonLines(...all),
          'a.json': JSON.stringify(all),
          'a.csv': await written('csv', all),
        };
        for (const [name, file] of Object.entries(files)) {
          expect((await outcomeOf(readRecipes(sourceOf(name, file, chunkBytes)))).records).toEqual(all);
        }
      }),
      { numRuns: 30 },
    ));

  /** Something is always said about a file, and never because a reader crashed. */
  async function expectAccounted(name: string, contents: string) {
    const { records, problems, skips } = await read(name, contents);
    expect(records.length + problems.length + skips.length).toBeGreaterThan(0);
    expect(records.map(checkRecipe)).toEqual(records);
    expect(problems.filter(({ problem }) => problem.includes('damaged'))).toEqual([]);
  }

  const words = ['gin', 'Ham Bun', '1/2', '2 oz', ' ', '\n', '\n', '\n\n', '.', ':', ', ', '(', ')', '-'];
  it.each([
    [
      'a.txt',
      '',
      ['HOT RUM', 'Ingredients', 'Method', 'Shake', '# ', '- ', '---', '1. ', 'do. ', 'Title: ', 'Serves', '> '],
    ],
    ['a.cook', '', [...'@@#~{}%|&?\\', '[-', '-]', '--', '>> ', '---\n', '= ']],
    ['a.csv', 'title,ingredients,rating,time,garnish\n', [...',,,";|[]\'']],
    ['a.csv', 'id,name,ingredient,amount (ml)\n', [...',,,,"']],
    ['a.csv', 'name,ingredient 1,amount 1,ingredient 2\n', [...',,,,"']],
    ['a.json', '', [...'[]{}",', '"recipes":', 'null']],
    ['a.yaml', '', ['name: ', 'ingredients:', '- ', '  ', '&a ', '*a', '[', '---\n']],
    [
      'a.html',
      '',
      [
        '<h1>',
        '<li>',
        '<h2>Ingredients</h2>',
        '</div>',
        '<div itemscope itemtype="Recipe">',
        '<p itemprop="ingredients">',
        '<div class="ingredients">',
        '<script type="application/ld+json">',
        '</script>',
      ],
    ],
  ])('is accounted for, as %s %j', (name, start, pieces) =>
    fc.assert(fc.asyncProperty(textFrom([...words, ...pieces], 40), (body) => expectAccounted(name, start + body))),
  );

  it('is accounted for, as JSON of any shape under the keys that are read', () => {
    const key = fc.constantFrom(
      ...'name ingredients ingredient1 amount unit food note steps method rating tags recipe time yield id @type user recipeId context recipes recipes_ingredients toString'.split(
        ' ',
      ),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('gin', 'Recipe', '', 3, null, true),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value')),
      ),
    }));
    return fc.assert(
      fc.asyncProperty(fc.dictionary(key, value), async (record) => {
        const file = JSON.stringify({ name: 'T', ingredients: ['gin'], user: 'u', recipeId: 'r', ...record });
        await expectAccounted('a.json', file);
        expect(JSON.stringify(await outcomeOf(readRatings(sourceOf('a.json', file))))).not.toContain('damaged');
      }),
      { numRuns: 300 },
    );
  });
});
