import type { ReportProgress } from './k-means.js';
import { addRow, dot, type Vectors } from './vectors.js';

/** Rows are numbered from 0, and the cluster that merge `n` makes follows them as `rows + n`. */
export interface Merge {
  halves: [number, number];
  /** The root of twice the inertia that the merge adds, which for two rows is their distance. */
  height: number;
}

/** Each pair's squared distance, with the pairs of row `a` and the rows before it from `a (a - 1) / 2` on. */
function squaredDistances(vectors: Vectors, report?: ReportProgress): Float32Array {
  const { squares } = vectors;
  const distances = new Float32Array((squares.length * (squares.length - 1)) / 2);
  const dense = new Float64Array(vectors.dimensions);
  for (let row = 0, at = 0; row < squares.length; row++) {
    addRow(vectors, row, 1, dense);
    for (let other = 0; other < row; other++) {
      distances[at++] = Math.max(0, squares[row] + squares[other] - 2 * dot(vectors, other, dense));
    }
    addRow(vectors, row, -1, dense);
    if (row % 500 === 499) report?.(at / distances.length / 2);
  }
  return distances;
}

const placeOf = (a: number, b: number): number => (a > b ? ((a * (a - 1)) >> 1) + b : ((b * (b - 1)) >> 1) + a);

/** Ward's clustering, by a chain of nearest neighbors: quadratic in time and memory. A half is merged before its whole. */
export function ward(vectors: Vectors, report?: ReportProgress): Merge[] {
  const size = vectors.squares.length;
  const distances = squaredDistances(vectors, report);
  // A cluster lives in the slot of one of its rows.
  const slots = Array.from({ length: size }, (_, slot) => slot);
  const clusters = slots.slice();
  const sizes = new Float64Array(size).fill(1);
  const merges: Merge[] = [];
  const chain: number[] = [];
  while (slots.length > 1) {
    if (chain.length === 0) chain.push(slots[0]);
    const [tip, previous] = [chain[chain.length - 1], chain.at(-2)];
    let [nearest, least] = previous === undefined ? [tip, Infinity] : [previous, distances[placeOf(tip, previous)]];
    for (const slot of slots) {
      if (slot === tip) continue;
      const distance = distances[placeOf(tip, slot)];
      // Of equals the smaller wins, or copies of one recipe would make a tree as deep as they are many.
      if (distance > least || (distance === least && sizes[slot] >= sizes[nearest])) continue;
      nearest = slot;
      least = distance;
    }
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    slots.splice(slots.indexOf(tip), 1);
    const [first, second] = [sizes[nearest], sizes[tip]];
    for (const slot of slots) {
      if (slot === nearest) continue;
      const [place, third] = [placeOf(nearest, slot), sizes[slot]];
      const sum = (first + third) * distances[place] + (second + third) * distances[placeOf(tip, slot)];
      distances[place] = Math.max(least, (sum - third * least) / (first + second + third));
    }
    merges.push({ halves: [clusters[nearest], clusters[tip]], height: Math.sqrt(least) });
    clusters[nearest] = size + merges.length - 1;
    sizes[nearest] += second;
    if (merges.length % 500 === 0) report?.(0.5 + merges.length / size / 2);
  }
  return merges;
}
