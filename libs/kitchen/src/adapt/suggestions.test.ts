import { constraintsOf, type ConstrainedRequest } from '@montagu/foods';
import { expect, test } from 'vitest';
import { trained } from '../substitutes/testing/trained.js';
import { suggestionsFor } from './suggestions.js';

const [deli, bar] = [trained([], [], 'sandwich'), trained([], [], 'cocktail')];
const suggested = (kitchen: typeof deli, text: string, request: ConstrainedRequest = {}) =>
  suggestionsFor(kitchen, kitchen.reader.one(text), [], constraintsOf(request, kitchen.reader), 10);
const names = (...asked: Parameters<typeof suggested>) => suggested(...asked).map(({ name }) => name);

test('camembert is among the first for brie', () => {
  expect(names(deli, 'brie').slice(0, 3)).toContain('camembert');
});

test("a drink's egg white is replaced by something that foams", () => {
  expect(names(bar, 'egg white').sort()).toEqual(['aquafaba', 'cocktail foamer']);
});

test('a brand is replaced by another make first', () => {
  expect(names(bar, 'Tanqueray')[0]).toBe('gin');
  expect(names(bar, 'Tanqueray', { only: ['Tanqueray', 'Beefeater'] })).toEqual(['Beefeater']);
});

test('an amount is answered with the amount to use', () => {
  expect(suggested(bar, '1 oz simple syrup').map(({ line }) => line)).toContain('3/4 oz rich simple syrup');
});
