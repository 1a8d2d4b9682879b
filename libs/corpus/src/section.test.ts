import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSection, encodeSection } from './section.js';

const leaf = fc.oneof(
  fc.integer(),
  fc.string({ unit: 'grapheme' }),
  fc.constant(null),
  fc.uint8Array(),
  fc.uint16Array(),
  fc.int32Array(),
  fc.float32Array(),
  fc.float64Array(),
);
const tree = fc.record(
  { a: leaf, b: fc.array(leaf), c: fc.record({ d: leaf }, { noNullPrototype: true }) },
  { noNullPrototype: true },
);

test('any tree of arrays and values comes back the same', () => {
  fc.assert(fc.property(tree, (section) => void expect(decodeSection(encodeSection(section).buffer)).toEqual(section)));
});

test('arrays load as views over the one buffer', () => {
  const { buffer } = encodeSection({ counts: Uint32Array.of(9, 1, 2, 9).subarray(1, 3) });
  const { counts } = decodeSection(buffer);
  expect([...counts]).toEqual([1, 2]);
  expect(counts.buffer).toBe(buffer);
});

test('what JSON would lose in silence is refused', () => {
  expect(() => encodeSection({ byFood: new Map() })).toThrow('byFood');
  expect(() => encodeSection({ mean: NaN })).toThrow('mean');
});

test('random bytes are not a section', () => {
  fc.assert(
    fc.property(
      fc.uint8Array(),
      (bytes) => void expect(() => decodeSection(bytes.slice().buffer)).toThrow('not a section'),
    ),
  );
});
