import { startsRow, type FlatRows } from './flat-rows.js';
import { enlarged, type ItemsetTree } from './itemset-tree.js';
import type { Projection } from './projection.js';
import { RowOrder, WATCHED_RANKS } from './row-order.js';

// An entry on the stack is an item, its count, where its bits end, then one bit for each row. Every row past that end
// holds the item and all those before it, so no join can lose such a row, and none needs to look at it.
const COUNT = 1;
const END = 2;
const BITS = 3;

/** Sorting the rows pays when this share of them hold the first item, and they take more than two words. */
const DENSE_SHARE = 0.8;

export const wordsFor = (size: number): number => (size + 31) >>> 5;

/** Zaki's Eclat on bitsets: the fastest way through few or dense transactions. */
export class BitsetSearch {
  private stack: Int32Array = new Int32Array(4096);
  private stride = 0;
  private readonly order = new RowOrder();

  constructor(
    private readonly minCount: number,
    private readonly tree: ItemsetTree,
  ) {}

  /** Adds every frequent set of the projection's items under `node`, whose `size` rows are in `flat`. */
  run(node: number, size: number, { items, counts, rankCount }: Projection, flat: FlatRows): void {
    const stride = (this.stride = BITS + wordsFor(size));
    // Entry 0 takes the rows' zeros, and is never read.
    const end = (rankCount + 1) * stride;
    const stack = this.reserve(end).fill(0, 0, end);
    const dense = stride > BITS + 2 && counts[1] > DENSE_SHARE * size;
    const order = dense ? this.order.sort(flat, size, rankCount) : undefined;
    for (let rank = 1; rank <= rankCount; rank++) {
      stack[rank * stride] = items[rank];
      stack[rank * stride + COUNT] = counts[rank];
      stack[rank * stride + END] = BITS + wordsFor(order && rank < WATCHED_RANKS ? order.ends[rank] : size);
    }
    const { values, length } = flat;
    for (let at = 0, row = -1; at < length; at++) {
      const rank = values[at];
      row += startsRow(rank);
      const place = order ? order.places[row] : row;
      stack[Math.imul(rank, stride) + BITS + (place >>> 5)] |= 1 << (place & 31);
    }
    this.descend(node, stride, end);
  }

  /**
   * The entries from `first` to `end` are the frequent extensions of `parent`. Each is joined with those before it, and
   * the frequent joins pile up from `end`.
   */
  private descend(parent: number, first: number, end: number): void {
    const { stride, minCount, tree } = this;
    for (let entry = first; entry < end; entry += stride) {
      const stack = this.reserve(end + entry - first);
      const count = stack[entry + COUNT];
      const node = tree.add(parent, stack[entry], count);
      let perfect: number[] | undefined;
      let top = end;
      for (let other = first; other < entry; other += stride) {
        const lost = join(stack, entry, other, top);
        if (lost === 0) (perfect ??= []).push(stack[other]);
        else if (count - lost >= minCount) {
          stack[top] = stack[other];
          stack[top + COUNT] = count - lost;
          stack[top + END] = stack[other + END];
          top += stride;
        }
      }
      if (top > end) this.descend(node, end, top);
      if (perfect) for (const item of perfect) tree.addPerfect(node, item);
    }
  }

  private reserve(length: number): Int32Array {
    if (length > this.stack.length) this.stack = enlarged(this.stack, length * 2);
    return this.stack;
  }
}

/** Writes the bits that two entries share to a third, and counts those that the first has and the second lacks. */
function join(stack: Int32Array, first: number, second: number, result: number): number {
  let lost = 0;
  for (let word = BITS, end = stack[second + END]; word < end; word++) {
    const bits = stack[first + word];
    stack[result + word] = bits & stack[second + word];
    lost += bitCount(bits & ~stack[second + word]);
  }
  return lost;
}

const bitCount = (word: number): number => {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};
