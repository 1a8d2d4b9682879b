import type { Random } from '@montagu/core';
import { Centers } from './centers.js';
import { addRow, multiplyRow, type Vectors } from './vectors.js';

export interface Partition {
  centers: Centers;
  /** Each row's center. */
  labels: Uint16Array;
  /** The sum of the squared distances from the rows to their centers. */
  inertia: number;
}

export type ReportProgress = (share: number) => void;

/** It stops when a pass gains less than this share of the inertia. */
const TOLERANCE = 1e-4;
const MOST_PASSES = 60;
/** The best of a few starts is kept, where they are cheap. */
const STARTS = 6;
const MOST_ROWS_FOR_RESTARTS = 20_000;
/** Rows nearer than this, squared, are the same. */
const SAME = 1e-9;

function drawnBy(weights: Float64Array, total: number, random: Random): number {
  let [left, row] = [random() * total, 0];
  while (row < weights.length - 1 && (left -= weights[row]) >= 0) row++;
  return row;
}

/** Greedy k-means++: each seed is the best of a few that are drawn far from the others. Gives each row's nearest seed. */
function seededLabels(vectors: Vectors, count: number, random: Random): { labels: Uint16Array; seeds: number } {
  const { squares, dimensions } = vectors;
  const size = squares.length;
  const trials = 2 + Math.floor(Math.log(count));
  const [drawn, products] = [new Float64Array(dimensions * trials), new Float64Array(trials)];
  const tried = Array.from({ length: trials }, () => new Float64Array(size));
  const nearest = new Float64Array(size).fill(Infinity);
  const labels = new Uint16Array(size);
  let [seeds, total] = [0, Infinity];
  for (; seeds < count && total > 0; seeds++) {
    const candidates = tried.map(() => (seeds === 0 ? Math.floor(random() * size) : drawnBy(nearest, total, random)));
    drawn.fill(0);
    candidates.forEach((row, trial) => addRow(vectors, row, 1, drawn, trials, trial));
    const totals = new Float64Array(trials);
    for (let row = 0; row < size; row++) {
      multiplyRow(vectors, row, drawn, products);
      for (let trial = 0; trial < trials; trial++) {
        const distance = squares[row] + squares[candidates[trial]] - 2 * products[trial];
        totals[trial] += tried[trial][row] = Math.min(nearest[row], distance > SAME ? distance : 0);
      }
    }
    total = Math.min(...totals);
    const best = tried[totals.indexOf(total)];
    for (let row = 0; row < size; row++) if (best[row] < nearest[row]) labels[row] = seeds;
    nearest.set(best);
  }
  return { labels, seeds };
}

/** One of Hartigan's passes, which moves a row whenever that lowers the inertia. Gives how much it fell. */
function improve(vectors: Vectors, centers: Centers, labels: Uint16Array): number {
  const { sizes, squaredDistances: distances, count } = centers;
  let gain = 0;
  for (let row = 0; row < labels.length; row++) {
    const home = labels[row];
    if (sizes[home] === 1) continue;
    centers.measure(vectors, row);
    const staying = (distances[home] * sizes[home]) / (sizes[home] - 1);
    let [best, cost] = [home, staying - SAME];
    for (let center = 0; center < count; center++) {
      if (center === home || distances[center] * sizes[center] >= cost * (sizes[center] + 1)) continue;
      best = center;
      cost = (distances[center] * sizes[center]) / (sizes[center] + 1);
    }
    if (best === home) continue;
    centers.add(vectors, row, home, -1);
    centers.add(vectors, row, best);
    labels[row] = best;
    gain += staying - cost;
  }
  return gain;
}

function fromOneStart(vectors: Vectors, count: number, random: Random, report: ReportProgress): Partition {
  const { labels, seeds } = seededLabels(vectors, count, random);
  const centers = new Centers(seeds, vectors.dimensions);
  labels.forEach((label, row) => centers.add(vectors, row, label));
  const squares = vectors.squares.reduce((sum, square) => sum + square, 0);
  const inertia = (): number => Math.max(0, squares - centers.explained());
  for (let pass = 1; pass <= MOST_PASSES && improve(vectors, centers, labels) > TOLERANCE * inertia(); pass++) {
    report(pass / (pass + 8));
  }
  return { centers, labels, inertia: inertia() };
}

/**
 * Hartigan's method, which escapes many of the partitions that Lloyd's would stop at. There are fewer than `count` clusters
 * only when there are fewer distinct rows.
 */
export function kMeans(vectors: Vectors, count: number, random: Random, report?: ReportProgress): Partition {
  const starts = vectors.squares.length <= MOST_ROWS_FOR_RESTARTS ? STARTS : 1;
  return Array.from({ length: starts }, (_, start) =>
    fromOneStart(vectors, count, random, (share) => report?.((start + share) / starts)),
  ).reduce((best, partition) => (partition.inertia < best.inertia ? partition : best));
}
