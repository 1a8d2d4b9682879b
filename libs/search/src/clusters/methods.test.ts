import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RowsBuilder } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import { fuzzyCenters, membershipsOf } from './fuzzy.js';
import { kMeans } from './k-means.js';
import { vectorsFrom } from './vectors.js';
import { ward } from './ward.js';

function sparse(rows) {
  const columns = new RowsBuilder(Uint16Array);
  for (const row of rows) columns.add([...row.keys()].filter((at) => row[at] !== 0));
  return vectorsFrom(columns.finish(), Float32Array.from(rows.flat().filter(Boolean)), rows[0].length);
}

function inertiaOf(rows) {
  const center = rows[0]?.map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
  return rows.reduce((sum, row) => sum + row.reduce((squares, value, at) => squares + (value - center[at]) ** 2, 0), 0);
}

const anyRows = fc.array(fc.array(fc.constantFrom(0, 0, 0, 0.5, 1, 3), { minLength: 7, maxLength: 7 }), {
  minLength: 2,
  maxLength: 24,
  size: 'max',
});

describe('k-means', () => {
  it('reports its true inertia, which moving no single row would much lower', () => {
    fc.assert(
      fc.property(anyRows, fc.integer({ min: 1, max: 6 }), fc.nat(), (rows, count, seed) => {
        const { labels, inertia, centers } = kMeans(sparse(rows), count, seededRandom(seed));
        const total = (some) =>
          [...new Set(some)].reduce((sum, label) => sum + inertiaOf(rows.filter((_, row) => some[row] === label)), 0);
        expect(new Set(labels).size).toBe(Math.min(count, new Set(rows.map(String)).size));
        expect(inertia).toBeCloseTo(total(labels), 6);
        for (const row of rows.keys()) {
          for (let label = 0; label < centers.count; label++) {
            expect(total(labels.with(row, label))).toBeGreaterThan(0.999 * inertia - 1e-6);
          }
        }
      }),
      { numRuns: 50 },
    );
  });
});

describe('fuzzy clustering', () => {
  it('shares a row that lies midway, and gives the others wholly to their own', () => {
    const vectors = sparse([...Array(20).fill([4, 0]), ...Array(20).fill([0, 4]), [2, 2]]);
    const centers = fuzzyCenters(vectors, kMeans(vectors, 2, seededRandom(1)).centers);
    const sharesOf = (row) => [...membershipsOf(vectors, row, centers, new Float64Array(2))].sort((a, b) => b - a);
    expect(sharesOf(0)[0]).toBeCloseTo(1, 3);
    expect(sharesOf(40)[0]).toBeLessThan(0.6);
    expect(sharesOf(40)[0] + sharesOf(40)[1]).toBeCloseTo(1, 9);
  });
});

describe("Ward's clustering", () => {
  it('makes, from the lowest up, the merge that adds the least inertia', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const merges = ward(sparse(rows)).map((merge, at) => ({ ...merge, cluster: rows.length + at }));
        const clusters = new Map(rows.map((row, at) => [at, [row]]));
        const cost = (a, b) => inertiaOf([...a, ...b]) - inertiaOf(a) - inertiaOf(b);
        for (const { halves, height, cluster } of merges.sort((a, b) => a.height - b.height)) {
          const [first, second] = halves.map((half) => clusters.get(half));
          const all = [...clusters.values()];
          const least = Math.min(...all.flatMap((a, at) => all.slice(0, at).map((b) => cost(a, b))));
          expect(cost(first, second)).toBeCloseTo(least, 3);
          expect(height ** 2 / 2).toBeCloseTo(least, 3);
          for (const half of halves) clusters.delete(half);
          clusters.set(cluster, [...first, ...second]);
        }
        expect(clusters.size).toBe(1);
      }),
      { numRuns: 50 },
    );
  });

  it('keeps the tree of many copies shallow', () => {
    const depths = Array(512).fill(0);
    for (const { halves } of ward(sparse(Array(512).fill([1, 2]))))
      depths.push(1 + Math.max(...halves.map((half) => depths[half])));
    expect(depths.at(-1)).toBeLessThan(20);
  });
});
