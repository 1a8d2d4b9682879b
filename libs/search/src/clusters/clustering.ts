import { textAt } from '@montagu/corpus';
import { impossible, seededRandom } from '@montagu/core';
import type { Points } from '../neighbors/points.js';
import type { Centers } from './centers.js';
import { fuzzyCenters, membershipsOf } from './fuzzy.js';
import { kMeans, type ReportProgress } from './k-means.js';
import { Namer } from './names.js';
import type { Clustering, RecipeGroup } from './grouping.js';
import { treeOf } from './tree.js';
import { vectorsOf, type Vectors } from './vectors.js';

export type ClusterMethod = 'hierarchical' | 'k-means' | 'fuzzy';

export interface ClusterRequest {
  method: ClusterMethod;
  /** For the flat methods. */
  count?: number;
  randomSeed?: number;
}

/** The tree keeps a distance for each pair, which comes to 450 MB. */
const MOST_FOR_A_TREE = 15_000;
/** Recipes times clusters, which is what a pass costs. */
const MOST_WORK = { 'k-means': 200_000_000, fuzzy: 50_000_000 };
const MOST_BY_DEFAULT = 48;
/** A recipe is listed in each fuzzy cluster that it belongs to by this much, and always in its best. */
const LEAST_MEMBERSHIP = 0.1;

export const usualCount = (recipes: number): number => Math.min(MOST_BY_DEFAULT, Math.ceil(Math.sqrt(recipes / 8)));

const inWords = (count: number): string => count.toLocaleString('en-US');

/** Refuses what can't be done with this many recipes. It is quick, so call it before queueing the work. */
export function checkClustering(recipes: number, { method, count }: ClusterRequest): void {
  const has = `The collection has ${inWords(recipes)} ${recipes === 1 ? 'recipe' : 'recipes'} with ingredients`;
  if (recipes < 2) throw impossible(`${has}, and clustering needs 2 or more.`);
  if (method === 'hierarchical') {
    if (recipes <= MOST_FOR_A_TREE) return;
    throw impossible(`${has}, and a tree takes up to ${inWords(MOST_FOR_A_TREE)}. Use k-means or fuzzy.`);
  }
  const most = Math.min(recipes, Math.floor(MOST_WORK[method] / recipes));
  if ((count ?? usualCount(recipes)) > most)
    throw impossible(`${has}, so ${method} can make up to ${inWords(most)} clusters. Ask for fewer.`);
}

interface Belonging {
  row: number;
  distance: number;
  membership: number;
}

/** Each center's rows, the most typical first. */
function belongingsOf(vectors: Vectors, centers: Centers, labels?: Uint16Array): Belonging[][] {
  const clusters = Array.from({ length: centers.count }, (): Belonging[] => []);
  const shares = new Float64Array(centers.count);
  const add = (row: number, center: number, membership: number): unknown =>
    clusters[center].push({ row, distance: Math.sqrt(centers.squaredDistances[center]), membership });
  for (let row = 0; row < vectors.squares.length; row++) {
    if (labels) {
      centers.measure(vectors, row);
      add(row, labels[row], 0);
    } else {
      const least = Math.min(LEAST_MEMBERSHIP, Math.max(...membershipsOf(vectors, row, centers, shares)));
      shares.forEach((share, center) => share >= least && add(row, center, share));
    }
  }
  for (const members of clusters) members.sort((a, b) => a.distance - b.distance);
  return clusters.filter((members) => members.length > 0).sort((a, b) => b.length - a.length);
}

function flatClustering(points: Points, recipes: Uint32Array, clusters: Belonging[][]): Clustering {
  const namer = new Namer(points);
  const members = clusters.flat();
  let start = 0;
  const groups = clusters.map((cluster): RecipeGroup => {
    const own = cluster.map(({ row }) => recipes[row]);
    start += own.length;
    const description = namer.describe(own, textAt(points.corpus.titles, own[0]));
    return { ...description, typical: own[0], start: start - own.length, size: own.length };
  });
  return {
    groups,
    recipes: Uint32Array.from(members, ({ row }) => recipes[row]),
    distances: Float32Array.from(members, ({ distance }) => distance),
    memberships: Float32Array.from(members, ({ membership }) => membership),
  };
}

/** The same points and request give the same clusters. */
export function cluster(points: Points, request: ClusterRequest, report?: ReportProgress): Clustering {
  const recipes = points.section.byBalance.toSorted();
  checkClustering(recipes.length, request);
  const vectors = vectorsOf(points, recipes);
  const { method, count = usualCount(recipes.length), randomSeed = 0 } = request;
  if (method === 'hierarchical') return treeOf(points, recipes, vectors, report);
  const isFuzzy = method === 'fuzzy';
  const { centers, labels } = kMeans(vectors, count, seededRandom(randomSeed), (share) =>
    report?.(isFuzzy ? share / 2 : share),
  );
  const clusters = isFuzzy
    ? belongingsOf(
        vectors,
        fuzzyCenters(vectors, centers, (share) => report?.(0.5 + share / 2)),
      )
    : belongingsOf(vectors, centers, labels);
  return flatClustering(points, recipes, clusters);
}
