import { inverted, rowAt, textAt } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import type { Points } from '../neighbors/points.js';
import { usualCount } from './clustering.js';
import { kMeans } from './k-means.js';
import { Namer } from './names.js';
import { vectorsOf } from './vectors.js';

/** A small k-means that every model has, so that a recommendation can step into a neighboring cluster. */
export interface FamiliesSection {
  /** Each recipe's family. One with no ingredients has the number after the last. */
  labels: Uint16Array;
  names: string[];
  /** For each family, the others, the nearest first. */
  beside: number[][];
}

const MOST_SAMPLED = 8000;
const BATCH = 50_000;

export function trainFamilies(points: Points): FamiliesSection {
  const { byBalance: recipes } = points.section;
  const stride = Math.ceil(recipes.length / MOST_SAMPLED);
  const sample = vectorsOf(
    points,
    recipes.filter((_, at) => at % stride === 0),
  );
  const { centers } = kMeans(sample, usualCount(recipes.length) || 1, seededRandom(0));
  const labels = new Uint16Array(points.corpus.size).fill(centers.count);
  const [typical, least] = [new Uint32Array(centers.count), new Float64Array(centers.count).fill(Infinity)];
  const inOrder = recipes.toSorted();
  for (let from = 0; from < inOrder.length; from += BATCH) {
    const batch = inOrder.subarray(from, from + BATCH);
    const vectors = vectorsOf(points, batch);
    batch.forEach((recipe, row) => {
      const family = (labels[recipe] = centers.measure(vectors, row));
      if (centers.squaredDistances[family] < least[family])
        [typical[family], least[family]] = [recipe, centers.squaredDistances[family]];
    });
  }
  const starts = new Uint32Array(labels.length + 1).map((_, recipe) => recipe);
  const members = inverted({ starts, values: labels }, centers.count + 1);
  const families = [...typical.keys()];
  const namer = new Namer(points);
  const names = families.map(
    (family) => namer.describe(rowAt(members, family), textAt(points.corpus.titles, typical[family])).name,
  );
  const beside = families.map((family) => {
    const distances = families.map((other) => centers.squaredDistanceBetween(family, other));
    return families.filter((other) => other !== family).sort((a, b) => distances[a] - distances[b]);
  });
  return { labels, names, beside };
}

export class Families {
  constructor(private readonly section: FamiliesSection) {}

  of(recipe: number): number {
    return this.section.labels[recipe];
  }

  /** The other families, the nearest first. */
  beside(family: number): readonly number[] {
    return this.section.beside[family] ?? [];
  }

  name(family: number): string {
    return this.section.names[family] ?? 'Recipes with no ingredients';
  }
}
