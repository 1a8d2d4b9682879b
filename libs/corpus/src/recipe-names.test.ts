import { builtInVocabulary, LineReader } from '@montagu/foods';
import { expect, it } from 'vitest';
import { corpusOf } from './corpus-builder.js';
import { RecipeNames } from './recipe-names.js';
import { textAt } from './rows.js';

const corpus = corpusOf(
  Object.entries({ a1: 'Reuben', b2: 'Club', c3: 'club', d4: 'Éclair', e5: 'a1' }).map(([id, title]) => ({
    id,
    title,
    ingredients: ['bread'],
  })),
  new LineReader(builtInVocabulary()),
);
const names = new RecipeNames(corpus);

it.each([
  ['b2', 'b2'],
  ['reuben', 'a1'],
  ['E\u0301CLAIR ', 'd4'],
])('takes "%s" for the recipe %s', (name, id) => {
  expect(textAt(corpus.ids, names.one(name))).toBe(id);
});

it("puts an id before another recipe's title", () => {
  expect(names.all('a1')).toEqual([0]);
});

it('names the recipes that share a title, and guesses at no part of one', () => {
  expect(() => names.one('CLUB')).toThrow('2 recipes have the title "CLUB". Give the id of one: b2, c3.');
  expect(() => names.one('reub')).toThrow('no recipe with the id or the title "reub"');
});
