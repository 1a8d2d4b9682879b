import { BLOCK, startsRow, type FlatRows } from './flat-rows.js';

const atLeast = (numbers: Int32Array, length: number): Int32Array =>
  numbers.length >= length ? numbers : new Int32Array(Math.max(length, numbers.length * 2));

/**
 * The transactions that hold one itemset, cut down to its frequent extensions, which are ranked from 1. One projection
 * serves each depth of the search, so its arrays may be longer than what they hold.
 */
export class Projection {
  rankCount = 0;
  /** By rank: the item, and how many rows hold it. */
  items: Int32Array = new Int32Array(0);
  counts: Int32Array = new Int32Array(0);
  /** The rows that hold rank 1, then those that hold rank 2, and so on. Each rank's list ends at its `ends`. */
  private holders: Int32Array = new Int32Array(0);
  private ends: Int32Array = new Int32Array(0);
  /** Each row is its length so far, then room for its ranks. A row is known by where it starts. */
  private rows = new Uint16Array(0);

  clear(maxRanks: number): void {
    this.rankCount = 0;
    this.items = atLeast(this.items, maxRanks + 1);
    this.counts = atLeast(this.counts, maxRanks + 1);
  }

  /** Returns the item's rank. */
  addItem(item: number, count: number): number {
    const rank = ++this.rankCount;
    this.items[rank] = item;
    this.counts[rank] = count;
    return rank;
  }

  /** Lists the holders of each rank in `flat`, and sets room aside for the rows, which start empty. */
  index({ values, length }: FlatRows): void {
    const ends = (this.ends = atLeast(this.ends, this.rankCount + 1));
    const holders = (this.holders = atLeast(this.holders, length));
    if (this.rows.length >= length + BLOCK) this.rows.fill(0, 0, length);
    else this.rows = new Uint16Array(Math.max(length + BLOCK, this.rows.length * 2));
    let filled = 0;
    for (let rank = 1; rank <= this.rankCount; rank++) {
      ends[rank] = filled;
      filled += this.counts[rank];
    }
    // The rows' zeros are listed last, and never read.
    ends[0] = filled;
    for (let at = 0, row = 0; at < length; at++) {
      const rank = values[at];
      row += (at - row) & -startsRow(rank);
      holders[ends[rank]++] = row;
    }
  }

  /**
   * Copies the rows that hold `rank` into `flat`, then adds the rank to them. Ranks must take their turns in order: then
   * each meets just the lower ranks, and no row needs sorting.
   */
  deliver(rank: number, flat: FlatRows): void {
    const { holders, rows } = this;
    const { values } = flat;
    const last = this.ends[rank];
    let filled = 0;
    for (let holder = last - this.counts[rank]; holder < last; holder++) {
      const row = holders[holder];
      const end = row + ++rows[row];
      values[filled] = 0;
      // Most rows fit one block, which makes the loop's end predictable.
      let from = row + 1;
      let to = filled + 1;
      do {
        values[to] = rows[from];
        values[(to + 1) | 0] = rows[(from + 1) | 0];
        values[(to + 2) | 0] = rows[(from + 2) | 0];
        values[(to + 3) | 0] = rows[(from + 3) | 0];
        from += BLOCK;
        to += BLOCK;
      } while (from < end);
      filled += end - row;
      rows[end] = rank;
    }
    flat.length = filled;
  }
}
