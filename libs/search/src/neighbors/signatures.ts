/*
 * A recipe's signature is 64 bits, with one set for the rank of each of its features. It shows which features the recipe
 * can't have, from a table small enough to stay in the processor's cache when the recipes themselves don't.
 * Among 160,000 recipes, a search takes 2.6 times as long without it.
 */
const BITS = 64;

/** `signatures` has two words for each recipe. */
export function sign(signatures: Uint32Array, recipe: number, rank: number): void {
  signatures[2 * recipe + ((rank % BITS) >> 5)] |= 1 << (rank & 31);
}

/** Weights of some features, and how much of them a signature allows. */
export class SignatureOverlap {
  /** For each byte of a signature, the sum for each of its values. */
  private readonly sums = new Float64Array(8 * 256);

  /** `weights[at]` is that of the feature with `ranks[at]`. */
  set(ranks: Uint16Array, weights: Float64Array): void {
    const { sums } = this;
    const byBit = new Float64Array(BITS);
    ranks.forEach((rank, at) => (byBit[rank % BITS] += weights[at]));
    for (let bit = 0; bit < BITS; bit++) {
      const first = (bit >> 3) * 256;
      const value = 1 << (bit & 7);
      for (let lower = 0; lower < value; lower++) sums[first + value + lower] = sums[first + lower] + byBit[bit];
    }
  }

  /** At least the weight of the features that the recipe has. */
  with(signatures: Uint32Array, recipe: number): number {
    const { sums } = this;
    const low = signatures[2 * recipe];
    const high = signatures[2 * recipe + 1];
    return (
      sums[low & 255] +
      sums[256 + ((low >>> 8) & 255)] +
      sums[512 + ((low >>> 16) & 255)] +
      sums[768 + (low >>> 24)] +
      sums[1024 + (high & 255)] +
      sums[1280 + ((high >>> 8) & 255)] +
      sums[1536 + ((high >>> 16) & 255)] +
      sums[1792 + (high >>> 24)]
    );
  }
}
