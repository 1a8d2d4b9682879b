import { RowsBuilder } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { itemsAt, type Itemsets } from './itemsets.js';
import { longestItemset, minCountAbove, mineItemsets, SupportTooLow } from './mine.js';

function rowsOf(transactions: number[][]) {
  const rows = new RowsBuilder(Uint32Array);
  for (const transaction of transactions) rows.add(transaction);
  return rows.finish();
}

const listed = (itemsets: Itemsets) =>
  Array.from(
    { length: itemsets.size },
    (_, n) => `${itemsAt(itemsets, n + 1).join(' ')}: ${itemsets.counts[n + 1]}`,
  ).sort();

/** Counts every subset of every transaction. */
function bruteForce(transactions: number[][], minCount: number) {
  const counts = new Map<string, number>();
  for (const transaction of transactions) {
    const subsets = transaction
      .toSorted((a, b) => a - b)
      .reduce<number[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
    for (const key of subsets.slice(1).map((set) => set.join(' '))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].flatMap(([key, count]) => (count >= minCount ? [`${key}: ${count}`] : [])).sort();
}

const range = (length: number) => Array.from({ length }, (_, n) => n);

const few = fc.array(fc.uniqueArray(fc.nat(9), { maxLength: 9 }), { maxLength: 80, size: 'max' });

/** Long-tailed, so that the search projects more than once. Items 0 and 1 go with others without fail. */
const many = fc
  .record({ seed: fc.nat(), rows: fc.integer({ min: 300, max: 2500 }), items: fc.integer({ min: 50, max: 900 }) })
  .map(({ seed, rows, items }) => {
    const random = seededRandom(seed);
    return range(rows).map(() => {
      const drawn = new Set(range(4).map(() => 2 + Math.floor(items ** random())));
      return [...drawn, ...(drawn.has(3) || drawn.has(4) ? [1] : []), ...(seed % 2 ? [0] : [])];
    });
  });

describe('mineItemsets', () => {
  it("finds the large itemsets of Agrawal and Srikant's example", () => {
    const database = [
      [1, 3, 4],
      [2, 3, 5],
      [1, 2, 3, 5],
      [2, 5],
    ];
    expect(listed(mineItemsets(rowsOf(database), 2, 100))).toEqual(
      ['1: 2', '2: 3', '3: 3', '5: 3', '1 3: 2', '2 3: 2', '2 5: 3', '3 5: 2', '2 3 5: 2'].sort(),
    );
  });

  it.each([
    ['few, dense', few, 200],
    ['many, sparse', many, 15],
  ])('agrees with brute force on %s transactions', (_, transactions, numRuns) => {
    fc.assert(
      fc.property(transactions, fc.integer({ min: 1, max: 6 }), (rows, minCount) => {
        const mined = mineItemsets(rowsOf(rows), minCount, 1e6);
        expect(listed(mined)).toEqual(bruteForce(rows, minCount));
        expect(mined.parents.every((parent, n) => n === 0 || parent < n)).toBe(true);
      }),
      { numRuns },
    );
  });

  it('agrees with plain filtering on many transactions that each lack only a few items', () => {
    const shapes = fc.record({
      seed: fc.nat(),
      rows: fc.integer({ min: 65, max: 300 }),
      items: fc.integer({ min: 25, max: 45 }),
    });
    fc.assert(
      fc.property(shapes, ({ seed, rows, items }) => {
        const random = seededRandom(seed);
        const transactions = range(rows).map(() => range(items).filter((item) => random() > 0.03 + item / 500));
        const minCount = Math.ceil(rows * 0.82);
        const grown = (set: number[], holders: number[][]): string[] =>
          range(set[0] ?? items).flatMap((item) => {
            const larger = [item, ...set];
            const rest = holders.filter((transaction) => transaction.includes(item));
            return rest.length < minCount ? [] : [`${larger.join(' ')}: ${rest.length}`, ...grown(larger, rest)];
          });
        expect(listed(mineItemsets(rowsOf(transactions), minCount, 1e6))).toEqual(grown([], transactions).sort());
      }),
      { numRuns: 8 },
    );
  });

  it('takes items up to 65,534, and refuses higher ones', () => {
    expect(listed(mineItemsets(rowsOf([[65_534]]), 1, 10))).toEqual(['65534: 1']);
    expect(() => mineItemsets(rowsOf([[65_535]]), 1, 10)).toThrow(/below 65535/);
  });

  it('finds nothing in no transactions', () => {
    expect(mineItemsets(rowsOf([]), 1, 10).size).toBe(0);
  });

  it('accepts a result of exactly the limit, and no more', () => {
    expect(mineItemsets(rowsOf([range(4)]), 1, 15).size).toBe(15);
    expect(() => mineItemsets(rowsOf([range(4)]), 1, 14)).toThrow(SupportTooLow);
  });

  it('refuses an astronomical result, and names the lowest round support that fits', () => {
    // Each of 60 long transactions lacks another item, so all 2^60 sets are frequent until 6% is not enough.
    const long = range(60).map((missing) => range(60).filter((item) => item !== missing));
    const transactions = rowsOf([...long, ...range(940).map(() => [100, 101])]);
    expect(() => mineItemsets(transactions, 1, 10_000)).toThrow(/more than 10,000 itemsets.*0\.1 would work/);
    expect(mineItemsets(transactions, minCountAbove(0.1, 1000), 10_000).size).toBe(3);
  });

  it.each([0, -1, 1.5, NaN])('refuses a minimum count of %s', (minCount) => {
    expect(() => mineItemsets(rowsOf([[1]]), minCount, 10)).toThrow(/whole number/);
  });
});

describe('longestItemset', () => {
  it('agrees with brute force', () => {
    fc.assert(
      fc.property(few, fc.integer({ min: 1, max: 6 }), (rows, minCount) => {
        const sizes = bruteForce(rows, minCount).map((line) => line.split(' ').length - 1);
        expect(longestItemset(rowsOf(rows), minCount, 1e6)).toBe(Math.max(0, ...sizes));
      }),
    );
  });

  it('measures an itemset whose subsets could never be listed', () => {
    expect(longestItemset(rowsOf([range(70), range(80), [90]]), 2, 100)).toBe(70);
  });

  it('gives up at its limit', () => {
    expect(longestItemset(rowsOf(range(10).map((item) => [item])), 1, 5)).toBeUndefined();
  });
});

describe('minCountAbove', () => {
  it('wants a share that exceeds the threshold, not one that equals it', () => {
    expect(minCountAbove(0.02, 100)).toBe(3);
    expect(minCountAbove(0.02, 99)).toBe(2);
    expect(minCountAbove(0, 100)).toBe(1);
  });

  it('is not misled by 0.29 × 100 falling just short of 29', () => {
    expect(minCountAbove(0.29, 100)).toBe(30);
  });
});
