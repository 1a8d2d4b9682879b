/** Keeps the items with the highest scores, in falling order. Among equals, the first offered wins. */
export class TopK<Item = number> {
  readonly items: Item[] = [];
  readonly scores: number[] = [];
  /** What a score must exceed to get in. */
  threshold = -Infinity;

  constructor(private readonly capacity: number) {}

  /** Starts again, and from now on takes only scores above `threshold`. */
  clear(threshold = -Infinity): void {
    this.items.length = this.scores.length = 0;
    this.threshold = threshold;
  }

  offer(item: Item, score: number): void {
    const { items, scores, capacity } = this;
    if (score <= this.threshold || capacity === 0) return;
    let at = Math.min(items.length, capacity - 1);
    for (; at > 0 && scores[at - 1] < score; at--) {
      items[at] = items[at - 1];
      scores[at] = scores[at - 1];
    }
    items[at] = item;
    scores[at] = score;
    if (items.length === capacity) this.threshold = scores[capacity - 1];
  }
}
