import {
  GrowingArray,
  PairCounter,
  rowAt,
  RowsBuilder,
  TextsBuilder,
  type Corpus,
  type Rows,
  type Texts,
} from '@montagu/corpus';
import { sortedIndexOf } from '@montagu/core';

export const EXAMPLES_EACH = 2;
export const NO_EXAMPLE = 0xffffffff;

/** The true counts and the recipes that reasons quote, so that creating needs no corpus. */
export interface EvidenceSection {
  recipeCount: number;
  /** For each food, itself and then the later foods that share a recipe with it, ascending. Empty if it is unused. */
  pairs: Rows;
  /** For each pair, its number of recipes. */
  counts: Uint32Array;
  /** For each pair, `EXAMPLES_EACH` rows of `ids` and `titles`. */
  examples: Uint32Array;
  ids: Texts;
  titles: Texts;
}

/** Examples are the best-rated recipes. Favoring the same ones everywhere also keeps their number small. */
export function trainEvidence(
  corpus: Corpus,
  { sets, recipes }: { sets: Rows; recipes: Uint32Array },
  weights: Float32Array,
  foodCount: number,
): EvidenceSection {
  const counter = new PairCounter(sets, foodCount);
  const pairs = new RowsBuilder(Uint16Array);
  const [counts, examples] = [new GrowingArray(Uint32Array), new GrowingArray(Uint32Array)];
  const [ids, titles] = [new TextsBuilder(), new TextsBuilder()];
  const quoted = new Uint32Array(recipes.length).fill(NO_EXAMPLE);
  let quotedCount = 0;
  const quote = (set: number): number => {
    if (quoted[set] === NO_EXAMPLE) {
      quoted[set] = quotedCount++;
      ids.add(rowAt(corpus.ids, recipes[set]));
      titles.add(rowAt(corpus.titles, recipes[set]));
    }
    return quoted[set];
  };

  const [best, next] = [new Int32Array(foodCount), new Int32Array(foodCount)];
  for (let food = 0; food < foodCount; food++) {
    best.fill(-1);
    next.fill(-1);
    const partners: number[] = [];
    for (const set of counter.holdersOf(food)) {
      for (let at = sets.starts[set + 1] - 1; at >= sets.starts[set] && sets.values[at] >= food; at--) {
        const other = sets.values[at];
        if (best[other] < 0) partners.push(other);
        if (best[other] < 0 || weights[set] > weights[best[other]]) [best[other], next[other]] = [set, best[other]];
        else if (next[other] < 0 || weights[set] > weights[next[other]]) next[other] = set;
      }
    }
    pairs.add(partners.sort((a, b) => a - b));
    const together = counter.with([food]).counts;
    for (const other of partners) {
      counts.push(together[other]);
      examples.append([quote(best[other]), next[other] < 0 ? NO_EXAMPLE : quote(next[other])]);
    }
  }
  return {
    recipeCount: recipes.length,
    pairs: pairs.finish(),
    counts: counts.finish(),
    examples: examples.finish(),
    ids: ids.finish(),
    titles: titles.finish(),
  };
}

/** Where two foods' counts and examples are, or -1 if they never meet. A food with itself gives its own. */
export function findPair({ pairs: { starts, values } }: EvidenceSection, a: number, b: number): number {
  const first = Math.min(a, b);
  return sortedIndexOf(values, Math.max(a, b), starts[first], starts[first + 1]);
}

export function recipesWith(evidence: EvidenceSection, a: number, b = a): number {
  const pair = findPair(evidence, a, b);
  return pair < 0 ? 0 : evidence.counts[pair];
}
