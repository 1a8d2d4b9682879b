import { rowAt, rowCount, usesOf, type Rows } from '@montagu/corpus';
import { remembered, seededRandom, shuffled, type Random } from '@montagu/core';
import type { Vocabulary } from '@montagu/foods';
import { scaleOf, sumRows, UNITS, weigh, WIDTH, type AutoencoderSection } from './autoencoder.js';
import { commonQualities } from './qualities.js';

/** A smaller collection has no network, and so trains at once. */
const LEAST_RECIPES = 1500;
const MOST_QUALITIES = 1500;
/** A small collection gets fewer passes, to stay quick. */
const RECIPES_PER_PASS = 600;
const MOST_PASSES = 5;
/** Both in foods hidden. The first bounds the work. */
const MOST_GUESSES = 300_000;
const BATCH = 700;
/** A hidden food is told from this many others, drawn from its batch. Common ones are drawn more, so scores are lifts. */
const RIVALS = 24;
/** Smaller errors are rounded up to this or down to nothing by lot, which keeps their mean and spares most of the work. */
const FAINT = 0.05;
const FIRST_WEIGHT = 0.06;
/** It falls to nothing over the passes. */
const FIRST_RATE = 0.04;
/** A quality of many foods moves them all, so its rate falls with their number to this power. */
const CROWDING = 0.35;
/** Each step shrinks the weights by this times the rate. */
const DECAY = 0.04;
/** A weight's sum of squared slopes starts at the first, and each step keeps the second's share of it. */
const FIRST_ENERGY = 10;
const MEMORY = 0.95;

/** Gathers the slopes of the cross-entropy of hidden foods, by each food's weights. */
class Guesser {
  /** A row for each food. */
  readonly weights: Float32Array;
  readonly slopes: Float32Array;
  /** By unit, the whole recipe's input, and the slope by it. */
  private readonly inputs = new Float32Array(WIDTH);
  private readonly inputSlopes = new Float64Array(UNITS);
  /** The units that fire, which are few, their outputs, and the slopes by those. */
  private readonly firing = new Int32Array(UNITS);
  private readonly outputs = new Float64Array(UNITS);
  private readonly outputSlopes = new Float64Array(UNITS);
  private firingCount = 0;
  /** The hidden food and then its rivals, and the chance of each. */
  private readonly choices = new Int32Array(RIVALS + 4);
  private readonly chances = new Float64Array(RIVALS + 4);
  private choiceCount = 0;
  /** By food, 1 while it is in the recipe. */
  private readonly held: Uint8Array;

  constructor(
    foodCount: number,
    private readonly random: Random,
  ) {
    this.weights = new Float32Array(foodCount * WIDTH);
    this.slopes = new Float32Array(foodCount * WIDTH);
    this.held = new Uint8Array(foodCount);
  }

  /** Hides each of a recipe's foods in turn, among rivals from `pool`. */
  learn(recipe: number[], pool: number[]): void {
    const { weights, slopes, inputs, inputSlopes, choices, held, random } = this;
    const scale = scaleOf(recipe.length - 1);
    inputSlopes.fill(0);
    sumRows(weights, recipe, inputs, 0);
    for (const food of recipe) held[food] = 1;
    for (const hidden of recipe) {
      choices[0] = hidden;
      this.choiceCount = 1;
      for (let draw = 0; draw < RIVALS; draw++) {
        const rival = pool[Math.floor(random() * pool.length)];
        if (!held[rival]) choices[this.choiceCount++] = rival;
      }
      this.fire(hidden, scale);
      this.guess();
      this.blame(hidden, scale);
    }
    for (const food of recipe) {
      held[food] = 0;
      for (let unit = 0, at = food * WIDTH; unit < UNITS; unit++) slopes[at++] += inputSlopes[unit];
    }
  }

  private fire(hidden: number, scale: number): void {
    const { weights, inputs, firing, outputs } = this;
    let count = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const input = inputs[unit] - weights[hidden * WIDTH + unit];
      firing[count] = unit;
      outputs[count] = input * scale;
      count += +(input > 0);
    }
    this.firingCount = count;
  }

  private guess(): void {
    const { weights, firing, firingCount, outputs, choices, choiceCount, chances } = this;
    // Four at a time, so that no sum waits for the one before. Those past the last choice are ignored.
    for (let choice = 0; choice < choiceCount; choice += 4) {
      const first = choices[choice] * WIDTH + UNITS;
      const second = choices[choice + 1] * WIDTH + UNITS;
      const third = choices[choice + 2] * WIDTH + UNITS;
      const fourth = choices[choice + 3] * WIDTH + UNITS;
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let at = 0; at < firingCount; at++) {
        const unit = firing[at];
        const output = outputs[at];
        a += output * weights[first + unit];
        b += output * weights[second + unit];
        c += output * weights[third + unit];
        d += output * weights[fourth + unit];
      }
      chances[choice] = a;
      chances[choice + 1] = b;
      chances[choice + 2] = c;
      chances[choice + 3] = d;
    }
    let highest = -Infinity;
    for (let choice = 0; choice < choiceCount; choice++) highest = Math.max(highest, chances[choice]);
    let total = 0;
    for (let choice = 0; choice < choiceCount; choice++) total += chances[choice] = Math.exp(chances[choice] - highest);
    for (let choice = 0; choice < choiceCount; choice++) chances[choice] /= total;
  }

  private blame(hidden: number, scale: number): void {
    const { weights, slopes, firing, firingCount, outputs, outputSlopes, inputSlopes, choices, chances, random } = this;
    outputSlopes.fill(0);
    for (let choice = 0; choice < this.choiceCount; choice++) {
      if (choice > 0 && chances[choice] < random() * FAINT) continue;
      const error = choice === 0 ? chances[choice] - 1 : Math.max(chances[choice], FAINT);
      const from = choices[choice] * WIDTH + UNITS;
      for (let at = 0; at < firingCount; at++) {
        outputSlopes[at] += error * weights[from + firing[at]];
        slopes[from + firing[at]] += error * outputs[at];
      }
    }
    for (let at = 0; at < firingCount; at++) {
      inputSlopes[firing[at]] += outputSlopes[at] * scale;
      // `learn` gives `inputSlopes` to every food, but the hidden one was no input.
      slopes[hidden * WIDTH + firing[at]] -= outputSlopes[at] * scale;
    }
  }
}

/** The recipes of all passes, in batches. */
function batchesOf(sets: Rows, random: Random): number[][][] {
  const passes = Math.min(MOST_PASSES, Math.round(rowCount(sets) / RECIPES_PER_PASS));
  const batches: number[][][] = [];
  for (let pass = 0, guesses = 0; pass < passes; pass++) {
    for (const place of shuffled(Array(rowCount(sets)).keys(), random)) {
      if (guesses >= MOST_GUESSES) return batches;
      if (guesses >= batches.length * BATCH) batches.push([]);
      const recipe = Array.from(rowAt(sets, place));
      batches[batches.length - 1].push(recipe);
      guesses += recipe.length;
    }
  }
  return batches;
}

/** One step of Hinton's RMSProp on a row. */
function descend(weights: Float32Array, slopes: Float32Array, energies: Float32Array, row: number, rate: number): void {
  for (let column = 0, at = row * WIDTH; column < WIDTH; column++, at++) {
    const slope = slopes[column];
    const weight = weights[at];
    const energy = Math.fround(MEMORY * energies[at] + slope * slope);
    energies[at] = energy;
    weights[at] = weight - rate * (slope / Math.sqrt(energy) + DECAY * weight);
  }
}

export function trainAutoencoder(sets: Rows, { foods }: Vocabulary): AutoencoderSection | undefined {
  if (rowCount(sets) < LEAST_RECIPES) return undefined;
  const random = seededRandom(0);
  const known = commonQualities(usesOf(sets, foods.length), foods, MOST_QUALITIES);
  const weights = new Float32Array(known.qualityCount * WIDTH).map(() => (2 * random() - 1) * FIRST_WEIGHT);
  const section = { ...known, weights };
  const slopes = new Float32Array(WIDTH);
  const energies = new Float32Array(weights.length).fill(FIRST_ENERGY);
  const guesser = new Guesser(foods.length, random);
  const batches = batchesOf(sets, random);
  batches.forEach((batch, step) => {
    const pool = batch.flat();
    const present = new Set(pool);
    for (const food of present) weigh(section, food, guesser.weights, food);
    for (const recipe of batch) guesser.learn(recipe, pool);
    const holders = new Map<number, number[]>();
    for (const food of present)
      for (const quality of rowAt(known.qualities, food)) remembered(holders, quality, () => []).push(food);
    const rate = FIRST_RATE * (1 - step / batches.length);
    for (const [quality, own] of holders) {
      sumRows(guesser.slopes, own, slopes, 0);
      descend(weights, slopes, energies, quality, rate * own.length ** -CROWDING);
    }
    for (const food of present) guesser.slopes.fill(0, food * WIDTH, (food + 1) * WIDTH);
  });
  return section;
}
