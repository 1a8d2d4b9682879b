/** Keeps the items with the highest scores, in falling order. Among equals, the first offered wins. */
export class Leaders {
  readonly items: Int32Array;
  readonly scores: Float64Array;
  size = 0;
  /** What a score must exceed to get in. */
  bar = -Infinity;

  constructor(private readonly capacity: number) {
    this.items = new Int32Array(capacity);
    this.scores = new Float64Array(capacity);
  }

  clear(bar: number): void {
    this.size = 0;
    this.bar = bar;
  }

  /** Gives the bar for the next offer. */
  offer(item: number, score: number): number {
    if (score <= this.bar) return this.bar;
    const { items, scores, capacity } = this;
    let at = this.size < capacity ? this.size++ : capacity - 1;
    for (; at > 0 && scores[at - 1] < score; at--) {
      items[at] = items[at - 1];
      scores[at] = scores[at - 1];
    }
    items[at] = item;
    scores[at] = score;
    if (this.size === capacity) this.bar = scores[capacity - 1];
    return this.bar;
  }

  list(): number[] {
    return Array.from(this.items.subarray(0, this.size));
  }
}
