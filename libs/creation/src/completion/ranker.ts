import { CLUE_COUNT } from './clues.js';
import { sharesOf } from './shares.js';

/** The same for every collection of a domain. `npm run fit -- completion` fits it. */
export interface Ranker {
  /** By clue, what to take off it and then what to multiply it by, so that all have about the same spread. */
  means: Float32Array;
  scales: Float32Array;
  /** Each hidden unit's weight for each clue, then what follows from BIASES on. */
  weights: Float64Array;
}

/** A multiple of four. */
export const UNITS = 64;
export const BIASES = UNITS * CLUE_COUNT;
/** Each unit's weight in the score. */
export const OUTPUTS = BIASES + UNITS;
/** Each clue's own weight in the score. */
export const DIRECT = OUTPUTS + UNITS;
export const WEIGHT_COUNT = DIRECT + CLUE_COUNT;

/** Works in place. */
export function standardized(clues: Float32Array, { means, scales }: Ranker): Float32Array {
  for (let at = 0; at < clues.length;) {
    for (let clue = 0; clue < CLUE_COUNT; clue++, at++) clues[at] = (clues[at] - means[clue]) * scales[clue];
  }
  return clues;
}

/**
 * For each food of a shortlist, the chance that it is the missing one: the softmax of a linear model plus one layer of
 * rectified units. `units` receives each food's units in turn, before they are rectified.
 */
export function chancesOf(clues: Float32Array, weights: Float64Array, units: Float64Array): number[] {
  const scores: number[] = [];
  for (let food = 0; food * CLUE_COUNT < clues.length; food++) {
    scores.push(scoreOf(clues, food * CLUE_COUNT, weights, units, food * UNITS));
  }
  const highest = Math.max(...scores);
  return sharesOf(scores.map((score) => Math.exp(score - highest)));
}

function scoreOf(clues: Float32Array, from: number, weights: Float64Array, units: Float64Array, to: number): number {
  // Four units at a time, so that no sum waits for the one before.
  for (let unit = 0; unit < UNITS; unit += 4) {
    let a = weights[BIASES + unit];
    let b = weights[BIASES + unit + 1];
    let c = weights[BIASES + unit + 2];
    let d = weights[BIASES + unit + 3];
    for (let clue = 0, at = unit * CLUE_COUNT; clue < CLUE_COUNT; clue++, at++) {
      const value = clues[from + clue];
      a += value * weights[at];
      b += value * weights[at + CLUE_COUNT];
      c += value * weights[at + 2 * CLUE_COUNT];
      d += value * weights[at + 3 * CLUE_COUNT];
    }
    units[to + unit] = a;
    units[to + unit + 1] = b;
    units[to + unit + 2] = c;
    units[to + unit + 3] = d;
  }
  let score = 0;
  for (let clue = 0; clue < CLUE_COUNT; clue++) score += weights[DIRECT + clue] * clues[from + clue];
  for (let unit = 0; unit < UNITS; unit++) score += weights[OUTPUTS + unit] * Math.max(0, units[to + unit]);
  return score;
}
