import type { Itemsets } from './itemsets.js';

/** Unwinds a search whose tree has reached its limit. */
export class TreeFull extends Error {}

/** Takes what a depth-first search finds, so a node's descendants are all the nodes added after it, until it is left. */
export class ItemsetTree {
  protected length = 1;
  protected parents: Int32Array = new Int32Array(1024);
  private items: Int32Array = new Int32Array(1024);
  private counts: Int32Array = new Int32Array(1024);

  constructor(
    transactionCount: number,
    private readonly maxItemsets: number,
  ) {
    this.counts[0] = transactionCount;
  }

  add(parent: number, item: number, count: number): number {
    const node = this.claim(1);
    this.parents[node] = parent;
    this.items[node] = item;
    this.counts[node] = count;
    return node;
  }

  /**
   * Adds a perfect extension: an item that every transaction with `node` holds. It changes no count, so the search leaves
   * it out, and once the node's descendants are all in, they are copied under "node plus item".
   */
  addPerfect(node: number, item: number): void {
    const span = this.length - node;
    const copy = this.claim(span);
    const { parents, items, counts } = this;
    for (let from = node; from < copy; from++) {
      parents[from + span] = parents[from] + span;
      items[from + span] = items[from];
      counts[from + span] = counts[from];
    }
    parents[copy] = node;
    items[copy] = item;
  }

  finish(): Itemsets {
    const { length, parents, items, counts } = this;
    return {
      size: length - 1,
      parents: parents.subarray(0, length),
      items: items.subarray(0, length),
      counts: counts.subarray(0, length),
    };
  }

  /** Makes room for more nodes, and gives the number of the first. */
  private claim(more: number): number {
    const first = this.length;
    this.length += more;
    if (this.length - 1 > this.maxItemsets) throw new TreeFull();
    if (this.length > this.parents.length) {
      const capacity = Math.min(this.length * 3, this.maxItemsets + 1);
      this.parents = enlarged(this.parents, capacity);
      this.items = enlarged(this.items, capacity);
      this.counts = enlarged(this.counts, capacity);
    }
    return first;
  }
}

/** Counts perfect extensions instead of spelling them out, which spares a factor of two for each. */
export class CondensedTree extends ItemsetTree {
  private readonly perfectCounts = new Map<number, number>();

  override addPerfect(node: number): void {
    this.perfectCounts.set(node, (this.perfectCounts.get(node) ?? 0) + 1);
  }

  longest(): number {
    const sizes = new Int32Array(this.length);
    for (let node = 0; node < this.length; node++) {
      sizes[node] = (node === 0 ? 0 : sizes[this.parents[node]] + 1) + (this.perfectCounts.get(node) ?? 0);
    }
    return sizes.reduce((longest, size) => Math.max(longest, size));
  }
}

export function enlarged(numbers: Int32Array, capacity: number): Int32Array {
  const larger = new Int32Array(capacity);
  larger.set(numbers);
  return larger;
}
