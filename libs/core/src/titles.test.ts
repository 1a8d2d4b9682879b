import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldedTitle } from './folding.js';
import { oneWithTitle, titleHash, titleSuggestion } from './titles.js';

test.each([
  ['Piña Colada', 'pina coladas'],
  ['Bánh Mì', 'banh mi'],
  ['Bee’s Knees', "bee's knees"],
  ['Bee’s Knees', 'Bees Knees'],
  ['Old-Fashioned', 'old fashioned'],
  ['Gin & Tonic', 'gin and tonic'],
  ["Mac 'n' Cheese", 'mac&cheese'],
  ['Tomato Sandwich', 'tomatoes sandwiches'],
  ['Cherry, Chilli, Cookie', 'cherries chillies cookies'],
  ['Sloppy Joe', 'sloppy joes'],
  ['Smørrebrød', 'smorrebrod'],
  ['B.L.T.', 'blt'],
])('%s is %s', (title, typed) => expect(foldedTitle(typed)).toBe(foldedTitle(title)));

test.each([
  ['Bloody Mary', 'Bloody Maria'],
  ['Corpse Reviver #1', 'Corpse Reviver #2'],
  ['🍸', '🥪'],
])('%s is not %s', (title, other) => expect(foldedTitle(other)).not.toBe(foldedTitle(title)));

test('a title is the same however Unicode composes it', () => {
  const title = fc.string({ unit: fc.constantFrom(...'aeñÉìøß &-’s') }).map((text) => `x${text}`);
  fc.assert(
    fc.property(title, (text) => titleHash(text.normalize('NFD')) === titleHash(text)),
    { seed: 1 },
  );
});

test('the title as spelled wins, and one that fits several is refused with their ids', () => {
  const recipes = [
    { id: 'a', title: 'Rose Spritz' },
    { id: 'b', title: 'Rosé Spritz' },
  ];
  expect(oneWithTitle('rosé spritz', recipes).id).toBe('b');
  expect(oneWithTitle('spritz', recipes)).toBeUndefined();
  expect(() => oneWithTitle('rose-spritz', recipes)).toThrow('Give the id of one: a, b.');
});

test.each([
  ['Coronation Chicken Sandwich', ' Did you mean "Coronation Chicken"?'],
  ['coronation', ' Did you mean "Coronation Chicken"?'],
  ['Rueben Mlet', ''],
  ['Negorni', ' Did you mean "Negroni"?'],
  ['%', ''],
])('suggests for %s', (typed, suggestion) =>
  expect(titleSuggestion(typed, [{ title: 'Coronation Chicken' }, { title: 'Negroni' }])).toBe(suggestion),
);
