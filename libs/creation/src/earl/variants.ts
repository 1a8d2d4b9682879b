import { rowAt, rowCount, RowsBuilder, type Rows } from '@montagu/corpus';
import { longestItemset, minCountAbove } from '../itemsets/mine.js';
import { weightOf, type CoherenceFormula } from './coherence.js';
import { tooMuchWork, type WorkBudget } from './effort.js';
import { LocalItemset, type Itemset } from './itemset.js';
import type { EarlSection } from './section.js';

/** The limit on the search for a local theta, and what it costs for each recipe. */
const MAX_VISITS = 500_000;
const MINING_EFFORT = 400;

/** The recipes that hold any of the seeds. An index by food would triple the section for the variants' sake. */
export function retrieve({ recipes, companions }: EarlSection, seeds: readonly number[]): number[] {
  const { starts, values } = recipes;
  const isSeed = new Uint8Array(rowCount(companions));
  for (const seed of seeds) isSeed[seed] = 1;
  const found: number[] = [];
  for (let at = 0, recipe = 0; at < values.length; at++) {
    if (!isSeed[values[at]]) continue;
    while (starts[recipe + 1] <= at) recipe++;
    found.push(recipe);
    at = starts[recipe + 1] - 1;
  }
  return found;
}

/** The empty set, with supports counted over the retrieved recipes alone. */
export function localEmptySet(section: EarlSection, retrieved: readonly number[], effort: WorkBudget): Itemset {
  const minCount = minCountAbove(section.minSupport, retrieved.length);
  const tally = new Uint32Array(rowCount(section.companions));
  return new LocalItemset({ recipes: section.recipes, minCount, effort, tally }, retrieved);
}

/** The size of the largest itemset that is frequent among the retrieved recipes. */
export function localTheta(section: EarlSection, retrieved: readonly number[], effort: WorkBudget): number {
  effort.spend(MINING_EFFORT * retrieved.length);
  const recipes = new RowsBuilder(Uint16Array);
  for (const recipe of retrieved) recipes.add(rowAt(section.recipes, recipe));
  const theta = longestItemset(recipes.finish(), minCountAbove(section.minSupport, retrieved.length), MAX_VISITS);
  if (theta === undefined) throw tooMuchWork();
  return theta;
}

/** An itemset that holds a seed: its relevance to the seed, and the larger ones by their next higher food. */
interface Branch {
  relevance: number;
  branches: Map<number, Branch>;
}

const LOOKUP_EFFORT = 8;

/** The retrieved recipes, by the falling coherence of their seeds with their other foods. Ties keep their order. */
export function byCoherence(
  recipes: Rows,
  retrieved: readonly number[],
  seeds: readonly number[],
  formula: CoherenceFormula,
  effort: WorkBudget,
): number[] {
  const { starts, values } = recipes;
  const branchOf = (rest: Itemset, whole: Itemset): Branch => {
    const branches = new Map<number, Branch>();
    if (whole.foods.length < formula.theta) {
      whole.forEachExtension((food) => {
        if (food > (rest.foods.at(-1) ?? -1)) branches.set(food, branchOf(rest.with(food)!, whole.with(food)!));
      });
    }
    return { relevance: weightOf(rest, formula) * whole.count, branches };
  };
  const sumOf = ({ relevance, branches }: Branch, from: number, end: number): number => {
    if (branches.size === 0) return relevance;
    effort.spend(LOOKUP_EFFORT * (end - from));
    let sum = relevance;
    for (let at = from; at < end; at++) {
      const branch = branches.get(values[at]);
      if (branch) sum += sumOf(branch, at + 1, end);
    }
    return sum;
  };

  const trunks = new Map<number, Branch>();
  for (const seed of seeds) {
    const alone = formula.empty.with(seed);
    if (alone) trunks.set(seed, branchOf(formula.empty, alone));
  }
  // Single precision lets sums tie that differ only in the order of their terms.
  const scores = Float32Array.from(retrieved, (recipe) => {
    let score = 0;
    for (let at = starts[recipe]; at < starts[recipe + 1]; at++) {
      const trunk = trunks.get(values[at]);
      if (trunk) score += sumOf(trunk, starts[recipe], starts[recipe + 1]);
    }
    return score;
  });
  effort.spend(LOOKUP_EFFORT * retrieved.length * Math.log2(retrieved.length));
  return Array.from(retrieved.keys())
    .sort((a, b) => scores[b] - scores[a])
    .map((index) => retrieved[index]);
}
