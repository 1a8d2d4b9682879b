import { textAt } from '@montagu/corpus';
import type { Points } from '../neighbors/points.js';
import type { Clustering, RecipeGroup } from './grouping.js';
import type { ReportProgress } from './k-means.js';
import { Namer } from './names.js';
import { addRow, dot, type Vectors } from './vectors.js';
import { ward } from './ward.js';

/** The row nearest to the mean of some. `sum` is scratch space. */
function mostTypical(vectors: Vectors, rows: Uint32Array, sum: Float64Array): number {
  if (rows.length <= 2) return rows[0];
  sum.fill(0);
  for (const row of rows) addRow(vectors, row, 1, sum);
  const costs = Float64Array.from(rows, (row) => vectors.squares[row] - (2 * dot(vectors, row, sum)) / rows.length);
  return rows[costs.reduce((best, cost, at) => (cost < costs[best] ? at : best), 0)];
}

/** Ward's tree, with every cluster named. The larger half of each comes first, and single recipes are listed last. */
export function treeOf(points: Points, recipes: Uint32Array, vectors: Vectors, report?: ReportProgress): Clustering {
  const leaves = recipes.length;
  const merges = ward(vectors, (share) => report?.(0.8 * share));
  const sizes = new Uint32Array(leaves + merges.length).fill(1);
  merges.forEach(({ halves: [a, b] }, at) => (sizes[leaves + at] = sizes[a] + sizes[b]));
  const heightOf = (node: number): number => (node < leaves ? 0 : merges[node - leaves].height);
  const halvesOf = (node: number): number[] => merges[node - leaves].halves.toSorted((a, b) => sizes[b] - sizes[a]);
  // A whole is never lower than its halves, and is made after them.
  const nodes = [...sizes.keys()].sort((a, b) => heightOf(b) - heightOf(a) || b - a);

  const places = new Map([[nodes[0], { start: 0, parent: 0, depth: 0 }]]);
  const rows = new Uint32Array(leaves);
  nodes.forEach((node, at) => {
    const { start, depth } = places.get(node)!;
    if (node < leaves) return void (rows[start] = node);
    const [larger, smaller] = halvesOf(node);
    places.set(larger, { start, parent: at + 1, depth: depth + 1 });
    places.set(smaller, { start: start + sizes[larger], parent: at + 1, depth: depth + 1 });
  });

  const members = rows.map((row) => recipes[row]);
  const namer = new Namer(points);
  const sum = new Float64Array(vectors.dimensions);
  const groupAt = (node: number): RecipeGroup => {
    const [place, size] = [places.get(node)!, sizes[node]];
    const typical = recipes[mostTypical(vectors, rows.subarray(place.start, place.start + size), sum)];
    const title = textAt(points.corpus.titles, typical);
    const description =
      size === 1
        ? { name: title, foods: [] }
        : namer.describe(members.subarray(place.start, place.start + size), title);
    return { ...place, ...description, size, typical, height: heightOf(node) };
  };
  // Halves are named as they come into being, so that the clusters of a cut have different names.
  const groups = new Map([[nodes[0], groupAt(nodes[0])]]);
  for (const node of nodes.slice(0, merges.length)) {
    namer.release(groups.get(node)!.name);
    for (const half of halvesOf(node)) groups.set(half, groupAt(half));
  }
  return { groups: nodes.map((node) => groups.get(node)!), recipes: members };
}
