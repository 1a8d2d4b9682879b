import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TopK } from './top-k.js';

it('keeps the same items as a stable sort', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 40 }), fc.nat(12), (scores, capacity) => {
      const top = new TopK(capacity);
      scores.forEach((score, item) => top.offer(item, score));
      expect(top.items).toEqual([...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, capacity));
    }),
  );
});
