import { expect, test } from 'vitest';
import { allergenOption } from './command.js';

test.each([
  ['nuts', ['peanut', 'tree nut']],
  ['Eggs, tree-nuts, dairy', ['egg', 'tree nut', 'milk']],
  ['zorblat', ['zorblat']],
])('--avoid-allergens takes "%s"', (text, allergens) => {
  expect(allergenOption().parseArg!(text, undefined)).toEqual(allergens);
});
