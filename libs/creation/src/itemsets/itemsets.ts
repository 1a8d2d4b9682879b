/**
 * Itemsets as a prefix tree in columns: itemset `n` is itemset `parents[n]` plus `items[n]`, and `counts[n]`
 * transactions hold it. Number 0 is the empty set, the frequent ones are 1 to `size`, and a parent precedes its children.
 */
export interface Itemsets {
  size: number;
  parents: Int32Array;
  items: Int32Array;
  counts: Int32Array;
}

/** The items of one itemset, ascending. */
export function itemsAt({ parents, items }: Itemsets, itemset: number): number[] {
  const found: number[] = [];
  for (let node = itemset; node > 0; node = parents[node]) found.push(items[node]);
  return found.sort((a, b) => a - b);
}
