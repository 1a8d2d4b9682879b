import { Centers } from './centers.js';
import type { ReportProgress } from './k-means.js';
import type { Vectors } from './vectors.js';

/** The usual 2 pulls every center to the grand mean when there are hundreds of dimensions. */
const FUZZINESS = 1.125;
const MOST_PASSES = 20;
/** It stops when a pass lowers the objective by less than this share. */
const TOLERANCE = 1e-4;
/** A row moves no center that it belongs to by less than this. */
const NEGLIGIBLE = 1e-3;

/** How much a row belongs to each center. The shares add up to 1, and are overwritten by the next call. */
export function membershipsOf(vectors: Vectors, row: number, centers: Centers, shares: Float64Array): Float64Array {
  const distances = centers.squaredDistances;
  const least = distances[centers.measure(vectors, row)];
  let total = 0;
  for (let center = 0; center < centers.count; center++) {
    total += shares[center] = distances[center] === least ? 1 : (least / distances[center]) ** (1 / (FUZZINESS - 1));
  }
  for (let center = 0; center < centers.count; center++) shares[center] /= total;
  return shares;
}

/** Bezdek's fuzzy c-means, from the centers of a hard clustering. */
export function fuzzyCenters(vectors: Vectors, start: Centers, report?: ReportProgress): Centers {
  const shares = new Float64Array(start.count);
  let [centers, last] = [start, Infinity];
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const next = new Centers(centers.count, vectors.dimensions);
    let objective = 0;
    for (let row = 0; row < vectors.squares.length; row++) {
      membershipsOf(vectors, row, centers, shares);
      for (let center = 0; center < centers.count; center++) {
        if (shares[center] < NEGLIGIBLE) continue;
        const weight = shares[center] ** FUZZINESS;
        next.add(vectors, row, center, weight);
        objective += weight * centers.squaredDistances[center];
      }
    }
    centers = next;
    if (objective >= last * (1 - TOLERANCE)) break;
    last = objective;
    report?.(pass / MOST_PASSES);
  }
  return centers;
}
