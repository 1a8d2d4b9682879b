import { shuffled, type Random } from '@montagu/core';
import { CLUE_COUNT, ranking, type Ranker } from '@montagu/creation';

const { BIASES, chancesOf, DIRECT, OUTPUTS, standardized, UNITS, WEIGHT_COUNT } = ranking;

/** The clues of a shortlist, and the place on it of the food that was hidden. */
export interface Example {
  clues: Float32Array;
  answer: number;
}

export const EXAMPLE_LENGTH = 32;

interface Schedule {
  passes: number;
  /** It falls to nothing over the passes. */
  firstRate: number;
  /** Each step shrinks the weights by this times the rate. */
  decay: number;
}

const FROM_SCRATCH: Schedule = { passes: 5, firstRate: 0.006, decay: 0.1 };
const TUNING: Schedule = { passes: 2, firstRate: 0.002, decay: 0.2 };
const BATCH = 64;
const MOMENTUM = 0.9;
const MEMORY = 0.99;
/** Smaller errors are rounded up to this or down to nothing by lot, which keeps their mean and spares most of the work. */
const FAINT = 0.02;
/** Added to a clue's variance, so that one that hardly varies is not blown up. */
const LEAST_VARIANCE = 0.01;

/** It starts out ranking as the shortlist does. The examples' clues are standardized in place. */
export function trainRanker(examples: Example[], random: Random): Ranker {
  const ranker = untrained(examples, random);
  for (const { clues } of examples) standardized(clues, ranker);
  return { ...ranker, weights: descended(ranker.weights, examples, FROM_SCRATCH, random) };
}

/** A ranker's weights, moved to suit some of the examples that it was trained on. */
export const tunedWeights = ({ weights }: Ranker, examples: Example[], random: Random): Float64Array =>
  descended(weights, examples, TUNING, random);

/** Maximizes the likelihood of the hidden foods with Kingma and Ba's Adam. */
function descended(
  start: Float64Array,
  examples: Example[],
  { passes, firstRate, decay }: Schedule,
  random: Random,
): Float64Array {
  const weights = start.slice();
  const order = Array.from({ length: passes }, () => shuffled(examples, random)).flat();
  const [slopes, drifts, energies] = [0, 0, 0].map(() => new Float64Array(WEIGHT_COUNT));
  const units = new Float64Array(EXAMPLE_LENGTH * UNITS);
  for (let step = 1; step * BATCH <= order.length; step++) {
    slopes.fill(0);
    for (const example of order.slice((step - 1) * BATCH, step * BATCH))
      addSlopes(example, weights, units, slopes, random);
    const unbiased = Math.sqrt(1 - MEMORY ** step) / (1 - MOMENTUM ** step);
    const rate = firstRate * (1 - (step * BATCH) / order.length);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      drifts[at] = MOMENTUM * drifts[at] + (1 - MOMENTUM) * slopes[at];
      energies[at] = MEMORY * energies[at] + (1 - MEMORY) * slopes[at] * slopes[at];
      weights[at] -= rate * ((unbiased * drifts[at]) / (Math.sqrt(energies[at]) + 1e-6) + decay * weights[at]);
    }
  }
  return weights;
}

function untrained(examples: Example[], random: Random): Ranker {
  const sums = new Float64Array(CLUE_COUNT);
  const squares = new Float64Array(CLUE_COUNT);
  let count = 0;
  for (const { clues } of examples) {
    for (let at = 0; at < clues.length; count++) {
      for (let clue = 0; clue < CLUE_COUNT; clue++, at++) {
        sums[clue] += clues[at];
        squares[clue] += clues[at] * clues[at];
      }
    }
  }
  const means = Float32Array.from(sums, (sum) => sum / (count || 1));
  const scales = means.map((mean, clue) => (squares[clue] / (count || 1) - mean * mean + LEAST_VARIANCE) ** -0.5);
  const weights = new Float64Array(WEIGHT_COUNT);
  for (let at = 0; at < BIASES; at++) weights[at] = (2 * random() - 1) / Math.sqrt(CLUE_COUNT);
  weights[DIRECT] = 1 / scales[0];
  return { means, scales, weights };
}

/** Adds the gradient of one example's cross-entropy. */
function addSlopes(
  { clues, answer }: Example,
  weights: Float64Array,
  units: Float64Array,
  slopes: Float64Array,
  random: Random,
): void {
  const chances = chancesOf(clues, weights, units);
  for (let food = 0; food < chances.length; food++) {
    if (food !== answer && chances[food] < random() * FAINT) continue;
    const error = food === answer ? chances[food] - 1 : Math.max(chances[food], FAINT);
    const from = food * CLUE_COUNT;
    for (let clue = 0; clue < CLUE_COUNT; clue++) slopes[DIRECT + clue] += error * clues[from + clue];
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[food * UNITS + unit] <= 0) continue;
      const blame = error * weights[OUTPUTS + unit];
      slopes[OUTPUTS + unit] += error * units[food * UNITS + unit];
      slopes[BIASES + unit] += blame;
      for (let clue = 0; clue < CLUE_COUNT; clue++) slopes[unit * CLUE_COUNT + clue] += blame * clues[from + clue];
    }
  }
}
