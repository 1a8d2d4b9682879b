import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchIndex } from './search-index.js';

function indexOf(recipes) {
  const index = new SearchIndex();
  for (const [title, ingredients] of Object.entries(recipes)) index.add({ id: title, title, ingredients });
  return index;
}

const MENU = {
  'Alabama Chicken': 'chicken\nhamburger bun',
  'Bánh Mì': 'baguette\nham',
  'Bee’s Knees': 'gin\nhoney',
  'B.L.T.': 'bacon\ntomato',
  'Gin Tonic': 'gin\ntonic water',
  'Gin & Tonic': 'gin\ntonic water',
  'Ham and Cheese Toastie': 'ham\ncheddar',
  'Ham Roll': 'ham\nroll',
  Negroni: 'gin\ncampari',
  'Old Fashioned': 'bourbon',
  'Oaxaca Old-Fashioned': 'mezcal',
  'Piña Colada': 'rum',
  'Beet Club': 'beet\nhouse zorblat',
  'Beef Dip': 'beef',
};
const index = indexOf(MENU);
const found = (text, more = {}) => index.search({ text, ...more }, 20);

test.each([
  ['pina colada', ['Piña Colada']],
  ['banh mi', ['Bánh Mì']],
  ["bee's knees", ['Bee’s Knees']],
  ['old-fashioned', ['Old Fashioned', 'Oaxaca Old-Fashioned']],
  ['gin and tonic', ['Gin & Tonic', 'Gin Tonic']],
  ['tomatoes', ['B.L.T.']],
  ['blt', ['B.L.T.']],
  ['negorni', ['Negroni']],
  ['negrony', ['Negroni']],
  ['bees kness', ['Bee’s Knees']],
  ['negr', ['Negroni']],
  ['hamcheese', ['Ham and Cheese Toastie']],
  ['beef', ['Beef Dip']],
  ['zorblat', ['Beet Club']],
  ['ham', ['Ham Roll', 'Ham and Cheese Toastie', 'Bánh Mì', 'Alabama Chicken']],
  ['ham campari', []],
  ['qwxz', []],
])('%s finds %j', (text, titles) => expect(found(text)).toEqual(titles));

test('a search keeps to the foods and ids that it is given, and a food finds its kinds', () => {
  expect(found('ham', { foods: [['cheddar', 'brie']] })).toEqual(['Ham and Cheese Toastie']);
  expect(found('gin', { among: new Set(['Negroni']) })).toEqual(['Negroni']);
  expect(found('whiskey', { meaning: ['whiskey', 'bourbon'] })).toEqual(['Old Fashioned']);
});

test('a removed recipe is found neither by word nor by title', () => {
  const changed = indexOf(MENU);
  changed.remove(new Set(['Negroni']));
  expect([changed.search({ text: 'negroni' }, 5), changed.withTitle('negroni')]).toEqual([[], []]);
});

test('it finds what a scan finds, in an order that depends on neither the limit nor the order of arrival', () => {
  const words = fc.uniqueArray(fc.constantFrom('gin', 'rum', 'ham', 'egg', 'fig'), { minLength: 1, maxLength: 3 });
  const check = (recipes, asked, limit) => {
    const rows = recipes.map(([title, foods], at) => ({
      id: `r${at}`,
      title: title.join(' '),
      ingredients: foods.join('\n'),
    }));
    const [forward, backward] = [new SearchIndex(), new SearchIndex()];
    rows.forEach((row) => forward.add(row));
    rows.toReversed().forEach((row) => backward.add(row));
    const all = forward.search({ text: asked.join(' ') }, 1000);
    const scanned = rows.filter(({ title, ingredients }) =>
      asked.every((word) => `${title} ${ingredients}`.includes(word)),
    );
    expect(all.toSorted()).toEqual(scanned.map(({ id }) => id).sort());
    expect(backward.search({ text: asked.join(' ') }, limit)).toEqual(all.slice(0, limit));
  };
  const recipes = fc.array(fc.tuple(words, words), { maxLength: 300, size: 'max' });
  fc.assert(fc.property(recipes, words, fc.integer({ min: 1, max: 9 }), check), { seed: 1, numRuns: 40 });
});
