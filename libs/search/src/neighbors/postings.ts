import type { Rows } from '@montagu/corpus';
import type { Spread } from './point.js';
import { sign } from './signatures.js';

/** Each feature's recipes are split into this many bands, by their reach. */
export const BANDS = 32;
export const UNRANKED = 0xffff;

/**
 * For each feature, the recipes that have it. Features are ranked from the rarest. A recipe's reach at a feature is the
 * length of its vector from that rank on, so if that is the rarest feature that two recipes share, their cosine is at
 * most the product of their reaches there. Row `rank * BANDS + band` has the reaches up to `reachOf(band)`.
 */
export interface Postings extends Rows<Uint32Array> {
  /** By feature. UNRANKED if no recipe has it. */
  ranks: Uint16Array;
  rankCount: number;
  signatures: Uint32Array;
}

export const reachOf = (band: number): number => 1 - band / BANDS;

/** Puts the spread's features in the order of their ranks. Recipes are short, which suits an insertion sort. */
export function sortByRank({ held, count }: Spread, ranks: Uint16Array): void {
  for (let next = 1; next < count; next++) {
    const feature = held[next];
    let at = next;
    for (; at > 0 && ranks[held[at - 1]] > ranks[feature]; at--) held[at] = held[at - 1];
    held[at] = feature;
  }
}

/** `counts` gives the recipes that have each feature. */
export function buildPostings(spread: Spread, terms: Rows, weights: Float32Array, counts: Uint32Array): Postings {
  const ranks = new Uint16Array(counts.length).fill(UNRANKED);
  const present = [...counts.keys()].filter((feature) => counts[feature] > 0).sort((a, b) => counts[a] - counts[b]);
  present.forEach((feature, rank) => (ranks[feature] = rank));

  const forEachPosting = (visit: (row: number, recipe: number) => void): void => {
    const { held, values } = spread;
    for (let recipe = 0; recipe + 1 < terms.starts.length; recipe++) {
      spread.set(terms.values, weights, terms.starts[recipe], terms.starts[recipe + 1]);
      sortByRank(spread, ranks);
      let [ingredients, proportions] = [0, 0];
      for (let at = spread.count - 1; at >= 0; at--) {
        ingredients += values[2 * held[at]] ** 2;
        proportions += values[2 * held[at] + 1] ** 2;
        const reach = Math.min(1, Math.sqrt(Math.max(ingredients, proportions)));
        visit(ranks[held[at]] * BANDS + Math.floor((1 - reach) * BANDS), recipe);
      }
    }
  };

  const starts = new Uint32Array(present.length * BANDS + 1);
  forEachPosting((row) => starts[row + 1]++);
  for (let row = 1; row < starts.length; row++) starts[row] += starts[row - 1];
  const next = starts.slice();
  const values = new Uint32Array(starts[starts.length - 1]);
  const signatures = new Uint32Array(2 * (terms.starts.length - 1));
  forEachPosting((row, recipe) => {
    values[next[row]++] = recipe;
    sign(signatures, recipe, Math.floor(row / BANDS));
  });
  return { starts, values, ranks, rankCount: present.length, signatures };
}
