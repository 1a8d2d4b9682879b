import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contextIn } from './context.js';
import { reasonIn } from './reasons.js';

it.each([
  ['Too long', 'time', false],
  ['too much time', 'time', false],
  ['quick', 'time', true],
  ['preparation_time', 'time', undefined],
  ['too many ingredients', 'ease', false],
  ['unhealthy', 'health', false],
  ['liked the combination', 'combination', true],
  ['liked ingredient: gin', 'gin', true],
  ['-olives', 'olives', false],
  ['too much sugar', 'sugar', false],
  ['lovage', 'lovage', undefined],
  ['light rum', 'light rum', undefined],
])('reads the reason "%s"', (text, about, liked) => {
  expect(reasonIn(text)).toEqual({ about, liked });
});

it('finds in any text a reason about some part of it, or about an aspect', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(text.toLowerCase().replace(/[\s_]+/g, ' ')).toContain(reasonIn(text).about);
    }),
  );
});

it('reads a context in other words, and refuses one that it does not know', () => {
  expect(contextIn({ timeOfDay: 'Lunch', season: 'autumn', weather: '' })).toEqual({
    timeOfDay: 'afternoon',
    season: 'fall',
  });
  expect(() => contextIn({ weather: 'constructor' })).toThrow('Choose from: hot, mild, cold, rainy');
});
