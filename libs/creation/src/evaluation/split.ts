import type { Corpus, Rows } from '@montagu/corpus';
import { mix } from '@montagu/core';

/** Fewer leave too little to go by once one is hidden. */
const LEAST_FOODS = 3;

export interface Split {
  /** The numbers of the recipes to test on. No two have the same foods. */
  heldOut: number[];
  /** The corpus, in which those recipes and their copies no longer teach. */
  rest: Corpus;
}

function hashOf({ starts, values }: Rows<Uint8Array | Uint16Array>, row: number, seed: number): number {
  let hash = seed;
  for (let at = starts[row]; at < starts[row + 1]; at++) hash = mix(hash + values[at] + 1);
  return hash;
}

/**
 * Gives each recipe a place from 0 to 1 by its id alone, and holds out those of a range. A recipe thus stays on its side
 * however the collection grows or is edited.
 */
export class Splitter {
  private readonly places: Float64Array;
  private readonly fingerprints: Int32Array;

  /** Only a recipe that `eligible` marks with 1 is ever held out. */
  constructor(
    private readonly corpus: Corpus,
    private readonly eligible: Uint8Array,
    seed: number,
  ) {
    const { ids, foods, size } = corpus;
    this.places = new Float64Array(size).map((_, recipe) => hashOf(ids, recipe, mix(seed)) / 2 ** 32);
    this.fingerprints = new Int32Array(size).map((_, recipe) => hashOf(foods, recipe, 0));
  }

  split(from: number, to: number): Split {
    const { corpus, places, fingerprints } = this;
    const { starts } = corpus.foods;
    const held = new Map<number, number>();
    for (let recipe = 0; recipe < corpus.size; recipe++) {
      if (places[recipe] < from || places[recipe] >= to || !this.eligible[recipe]) continue;
      if (starts[recipe + 1] - starts[recipe] >= LEAST_FOODS) held.set(fingerprints[recipe], recipe);
    }
    // A copy left among the teachers would give the answer away.
    const teaches = corpus.teaches.map((teaches, recipe) => (held.has(fingerprints[recipe]) ? 0 : teaches));
    return { heldOut: [...held.values()], rest: { ...corpus, teaches } };
  }
}
