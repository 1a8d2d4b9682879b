import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepped } from './measure.js';

test.each([
  ['3/4 oz lime juice', '1 oz lime juice', '1/2 oz lime juice'],
  ['1 1/2 oz gin', '1 3/4 oz gin', '1 1/4 oz gin'],
  ['1½ oz gin', '1 3/4 oz gin', '1 1/4 oz gin'],
  ['1/3 oz vermouth', '1/2 oz vermouth', '1/4 oz vermouth'],
  ['22.5ml syrup', '25ml syrup', '20ml syrup'],
  ['100 g ham', '105 g ham', '95 g ham'],
  ['3 gherkins', '4 gherkins', '2 gherkins'],
  ['1 dash bitters', '2 dash bitters', undefined],
])('%s steps by what suits its unit', (line, up, down) => {
  expect([stepped(line, 1), stepped(line, -1)]).toEqual([up, down]);
});

test.each([
  'salt, to taste',
  '2-3 slices ham',
  '10 to 12 mint leaves',
  '1,5 dl milk',
  '2% milk',
  '2:1 syrup',
  '1/0 oz gin',
])('%s has no one measure to step', (line) => expect(stepped(line, 1)).toBeUndefined());

test('a step up and a step down give the same line again', () => {
  const lines = fc.tuple(fc.integer({ min: 1, max: 500 }), fc.constantFrom('oz', 'cl', 'slices'), fc.string());
  fc.assert(
    fc.property(lines, (words) => {
      expect(stepped(stepped(words.join(' '), 1), -1)).toBe(words.join(' '));
    }),
  );
});
