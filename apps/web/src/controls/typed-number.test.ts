import { expect, test } from 'vitest';
import { isMistyped, numberIn, PORTIONS, PRICE } from './typed-number.js';

test.each([
  ['£2.40', 2.4],
  ['5,00', 5],
  ['5,5 €', 5.5],
  [' 43.1% ', 43.1],
  ['.5', 0.5],
  ['0', 0],
])('%s is %d', (text, value) => expect(numberIn(text, PRICE)).toBe(value));

test.each(['1,250', '-1', '2 for 3', '1e3', '£9/kg'])('%s is not guessed at', (text) =>
  expect(isMistyped(text, PRICE)).toBe(true),
);

test('a blank is no number and no mistake, and portions are whole', () => {
  expect([numberIn(' ', PRICE), isMistyped(' ', PRICE)]).toEqual([undefined, false]);
  expect(isMistyped('1.5', PORTIONS)).toBe(true);
});
