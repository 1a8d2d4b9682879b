import { inverted, RowsBuilder, type Rows } from '@montagu/corpus';
import { itemsAt, type Itemsets } from '../itemsets/itemsets.js';

/**
 * The frequent itemsets, each linked to those that are one food larger. They are numbered by falling count, then by
 * rising size, so number 0 is the empty set and a set comes after all of its subsets.
 */
export interface Lattice {
  /** Ascending. */
  foods: Rows;
  counts: Uint32Array;
  supersets: Rows<Uint32Array>;
  /** The food that each of `supersets.values` adds. */
  addedFoods: Uint16Array;
}

const FOOD_IDS = 2 ** 16;

export function latticeOf(mined: Itemsets): Lattice {
  const total = mined.size + 1;
  const sizes = new Uint8Array(total);
  const foodSums = new Uint32Array(total);
  for (let node = 1; node < total; node++) {
    sizes[node] = sizes[mined.parents[node]] + 1;
    foodSums[node] = foodSums[mined.parents[node]] + mined.items[node];
  }
  const nodes = new Uint32Array(total)
    .map((_, node) => node)
    .sort((a, b) => mined.counts[b] - mined.counts[a] || sizes[a] - sizes[b] || a - b);
  const numbers = new Uint32Array(total);
  const foodRows = new RowsBuilder(Uint16Array);
  nodes.forEach((node, number) => {
    numbers[node] = number;
    foodRows.add(itemsAt(mined, node));
  });
  const foods = foodRows.finish();
  const { starts } = foods;

  // Beside each food of each set, the set without it. For "parent plus item" that is the parent, or else one of the
  // parent's own subsets plus the item, which the round before has linked.
  const subsets = new Uint32Array(foods.values.length);
  const bySize = inverted(
    { starts: new Uint32Array(total + 1).map((_, at) => at), values: Uint16Array.from(nodes, (node) => sizes[node]) },
    256,
  );
  let links = new Map<number, number>();
  for (let size = 1; bySize.starts[size] < total; size++) {
    const nextLinks = new Map<number, number>();
    for (const set of bySize.values.subarray(bySize.starts[size], bySize.starts[size + 1])) {
      const parent = numbers[mined.parents[nodes[set]]];
      const item = mined.items[nodes[set]];
      for (let at = starts[set], inParent = starts[parent]; at < starts[set + 1]; at++) {
        const food = foods.values[at];
        subsets[at] = food === item ? parent : links.get(subsets[inParent++] * FOOD_IDS + item)!;
        nextLinks.set(subsets[at] * FOOD_IDS + food, set);
      }
    }
    links = nextLinks;
  }

  const supersets = inverted({ starts, values: subsets }, total);
  const addedFoods = new Uint16Array(subsets.length);
  for (let set = 0; set < total; set++) {
    for (let at = supersets.starts[set]; at < supersets.starts[set + 1]; at++) {
      addedFoods[at] = foodSums[nodes[supersets.values[at]]] - foodSums[nodes[set]];
    }
  }
  return { foods, counts: nodes.map((node) => mined.counts[node]), supersets, addedFoods };
}
