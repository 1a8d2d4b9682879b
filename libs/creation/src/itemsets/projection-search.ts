import { rowCount } from '@montagu/corpus';
import { BitsetSearch, wordsFor } from './bitset-search.js';
import { FlatRows, type Transactions } from './flat-rows.js';
import type { ItemsetTree } from './itemset-tree.js';
import { Projection } from './projection.js';

/** How many words of bitsets can be joined for the cost of delivering one pair of items. Measured. */
const WORDS_PER_PAIR = 2;

/**
 * A depth-first search by occurrence deliver (Uno, Kiyomi and Arimura's LCM), which suits many sparse transactions. It
 * hands each projection that is small or dense enough to the bitset search.
 */
export class ProjectionSearch {
  private readonly projections: Projection[] = [];
  private readonly bitsets: BitsetSearch;
  private readonly flat: FlatRows;
  /** Scratch, by rank in `flat`: first its count, then its new rank. */
  private readonly tally: Int32Array;
  private readonly frequent: Int32Array;

  constructor(
    private readonly transactions: Transactions,
    private readonly minCount: number,
    private readonly tree: ItemsetTree,
  ) {
    this.bitsets = new BitsetSearch(minCount, tree);
    this.flat = new FlatRows(transactions);
    this.tally = new Int32Array(this.flat.maxRank + 1);
    this.frequent = new Int32Array(this.flat.maxRank);
  }

  run(): void {
    const items = this.tally.map((_, rank) => rank - 1);
    this.extend(0, 0, rowCount(this.transactions), items, items.length);
  }

  /** Adds the descendants of `node`. Its `size` rows are in `flat`, with ranks below `rankEnd` that index `items`. */
  private extend(node: number, depth: number, size: number, items: Int32Array, rankEnd: number): void {
    const { flat, tally, frequent, tree } = this;
    const frequentCount = flat.count(tally.fill(0, 0, rankEnd), this.minCount, frequent);
    if (frequentCount === 0) return;
    // Commonest first keeps projections small. The order of reaching the minimum is close enough below the root.
    if (depth === 0) frequent.subarray(0, frequentCount).sort((a, b) => tally[b] - tally[a] || a - b);

    const projection = (this.projections[depth] ??= new Projection());
    projection.clear(frequentCount);
    let perfect: number[] | undefined;
    for (let at = 0; at < frequentCount; at++) {
      const rank = frequent[at];
      if (tally[rank] === size) (perfect ??= []).push(items[rank]);
      else frequent[projection.addItem(items[rank], tally[rank]) - 1] = rank;
    }

    if (projection.rankCount === 1) tree.add(node, projection.items[1], projection.counts[1]);
    else if (projection.rankCount > 1) {
      tally.fill(-1, 0, rankEnd);
      for (let rank = 1; rank <= projection.rankCount; rank++) tally[frequent[rank - 1]] = rank;
      flat.rerank(tally);
      if (suitsBitsets(size, projection.rankCount, flat.length - size)) this.bitsets.run(node, size, projection, flat);
      else this.descend(node, depth, projection);
    }
    if (perfect) for (const item of perfect) tree.addPerfect(node, item);
  }

  private descend(parent: number, depth: number, projection: Projection): void {
    const { items, counts, rankCount } = projection;
    projection.index(this.flat);
    for (let rank = 1; rank <= rankCount; rank++) {
      projection.deliver(rank, this.flat);
      this.extend(this.tree.add(parent, items[rank], counts[rank]), depth + 1, counts[rank], items, rank);
    }
  }
}

/** Weighs joining every two items' bitsets against meeting every two items of each row. */
function suitsBitsets(size: number, rankCount: number, occurrences: number): boolean {
  return rankCount * rankCount * wordsFor(size) < WORDS_PER_PAIR * occurrences * (occurrences / size + 2);
}
