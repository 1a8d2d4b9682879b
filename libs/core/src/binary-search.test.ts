import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sortedIndexOf } from './binary-search.js';

it('finds what a scan finds, and only within the part given', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), fc.nat(20), fc.nat(12), fc.nat(12), (values, value, from, to) => {
      const sorted = values.toSorted((a, b) => a - b);
      const [low, high] = [from, to].map((at) => Math.min(at, sorted.length)).sort((a, b) => a - b);
      expect(sortedIndexOf(sorted, value, low, high)).toBe(sorted.slice(0, high).indexOf(value, low));
    }),
  );
});
