import { expect, it } from 'vitest';
import { currentPin, savedPin } from './testing/pin.js';

it('trains the same bytes for as long as the format stays the same', () => {
  expect(currentPin(), 'If the change is meant, "npm run pin" gives it a new format and renews the pin').toEqual(
    savedPin(),
  );
});
