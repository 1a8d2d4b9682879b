import { rowAt } from '@montagu/corpus';
import { remembered } from '@montagu/core';
import type { Qualities } from './qualities.js';

/**
 * A denoising autoencoder: one layer of rectified units that guesses a recipe's hidden food from the rest. A food's weights
 * are the sum of its qualities', so a rare one learns from those like it.
 */
export interface AutoencoderSection extends Qualities {
  /** For each quality, a row: its weights into the units, then those out of them. */
  weights: Float32Array;
}

export const UNITS = 96;
/** The length of a row, a multiple of eight. */
export const WIDTH = 2 * UNITS;

/** What a recipe's sum of inputs is multiplied by, so that a long one doesn't drown the units. */
export const scaleOf = (foodCount: number): number => (Math.max(1, foodCount) / 4) ** -0.7;

/** Writes the sum of some rows to `target`, from `to` on. Eight columns are summed at a time, in registers. */
export function sumRows(source: Float32Array, rows: ArrayLike<number>, target: Float32Array, to: number): void {
  const count = rows.length;
  for (let column = 0; column < WIDTH; column += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let row = 0; row < count; row++) {
      const at = rows[row] * WIDTH + column;
      a = Math.fround(a + source[at]);
      b = Math.fround(b + source[at + 1]);
      c = Math.fround(c + source[at + 2]);
      d = Math.fround(d + source[at + 3]);
      e = Math.fround(e + source[at + 4]);
      f = Math.fround(f + source[at + 5]);
      g = Math.fround(g + source[at + 6]);
      h = Math.fround(h + source[at + 7]);
    }
    target[to++] = a;
    target[to++] = b;
    target[to++] = c;
    target[to++] = d;
    target[to++] = e;
    target[to++] = f;
    target[to++] = g;
    target[to++] = h;
  }
}

/** Writes a food's weights to a row of `target`. */
export const weigh = (section: AutoencoderSection, food: number, target: Float32Array, row: number): void =>
  sumRows(section.weights, rowAt(section.qualities, food), target, row * WIDTH);

/** The commonest foods stand for all that the network might guess. */
const GUESSES = 100;
/** Bounds the work on a long question. */
const MOST_EXPLAINED = 25;

/** The logarithm of how many times likelier than usual the network finds a food. */
function liftOf(weights: Float32Array, inputs: Float32Array, scale: number): number {
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) sum += inputs[unit] * weights[UNITS + unit];
  return sum * scale;
}

const rectified = (inputs: Float32Array): Float32Array => inputs.map((input) => (input + Math.abs(input)) / 2);

/** What the network makes of a partial recipe: which food it would guess, and which would help it guess the given ones. */
export class Autoencoder {
  static readonly CLUES = 6;
  private readonly rows = new Map<number, Float32Array>();
  private readonly commonest: number[];
  private outputs: Float32Array = new Float32Array(UNITS);
  private scale = 1;
  /** The logarithm of the sum of the commonest foods' odds. */
  private total = 0;
  /** For each given food, the units' inputs without it, and the slope of its log chance by their outputs. */
  private hidden: { inputs: Float32Array; slopes: Float32Array }[] = [];

  /** `foods` are those in use, commonest first. */
  constructor(
    private readonly section: AutoencoderSection,
    foods: Uint16Array,
    private readonly uses: Uint32Array,
  ) {
    this.commonest = [...foods.subarray(0, GUESSES)];
  }

  consider(given: readonly number[]): void {
    const inputs = new Float32Array(UNITS);
    for (const food of given) {
      const weights = this.weightsOf(food);
      for (let unit = 0; unit < UNITS; unit++) inputs[unit] += weights[unit];
    }
    const others = this.commonest.filter((food) => !given.includes(food));
    this.scale = scaleOf(given.length);
    this.outputs = rectified(inputs);
    this.total = Math.log1p(this.oddsOf(others, this.outputs).reduce((sum, odds) => sum + odds, 0));
    this.hidden = given.slice(0, MOST_EXPLAINED).map((food) => this.hide(food, inputs, others));
  }

  /** Writes `CLUES` numbers: that there is a network, the food's lift and log chance, and its whole, most and least help. */
  describe(food: number, clues: Float32Array, at: number): void {
    const weights = this.weightsOf(food);
    const lift = liftOf(weights, this.outputs, this.scale);
    const helps = this.hidden.map(({ inputs, slopes }) => {
      let help = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        const [before, after] = [inputs[unit], inputs[unit] + weights[unit]];
        help += slopes[unit] * (after + Math.abs(after) - before - Math.abs(before));
      }
      return (help * this.scale) / 2;
    });
    clues[at] = 1;
    clues[at + 1] = lift;
    // Counted from a typical chance, so that the zero of a collection with no network is no outlier.
    clues[at + 2] = Math.max(-8, lift + Math.log(this.uses[food]) - this.total + 4);
    clues[at + 3] = helps.reduce((sum, help) => sum + help, 0);
    clues[at + 4] = Math.max(0, ...helps);
    clues[at + 5] = Math.min(0, ...helps);
  }

  private hide(food: number, all: Float32Array, others: number[]): { inputs: Float32Array; slopes: Float32Array } {
    const own = this.weightsOf(food);
    const inputs = all.map((input, unit) => input - own[unit]);
    const choices = [food, ...others];
    const odds = this.oddsOf(choices, rectified(inputs));
    const total = odds.reduce((sum, each) => sum + each, Number.MIN_VALUE);
    const slopes = own.slice(UNITS);
    choices.forEach((choice, place) => {
      const [weights, chance] = [this.weightsOf(choice), odds[place] / total];
      for (let unit = 0; unit < UNITS; unit++) slopes[unit] -= chance * weights[UNITS + unit];
    });
    return { inputs, slopes };
  }

  private oddsOf(foods: number[], outputs: Float32Array): number[] {
    return foods.map((food) => this.uses[food] * Math.exp(liftOf(this.weightsOf(food), outputs, this.scale)));
  }

  private weightsOf(food: number): Float32Array {
    return remembered(this.rows, food, () => {
      const weights = new Float32Array(WIDTH);
      weigh(this.section, food, weights, 0);
      return weights;
    });
  }
}
