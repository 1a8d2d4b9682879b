import type { Balance } from '@montagu/dishes';
import type { Food } from '@montagu/foods';
import { counterpartsOf } from './counterparts.js';
import { euclidean } from './distance.js';
import type { Makeup } from './makeup.js';

/* The distances of Sigurd Sippel's "Recommendations for cocktail recipes", sections 3.2 and 5. */

/** One component of the paper's feature vectors. */
export interface PathFeature {
  /** From the most general name down: whiskey, rye. */
  path: readonly string[];
  /** Its share of what is scalable. Absent for a dash or a garnish. */
  quantity?: number;
}

const UNSCALABLE = 0.1;

/** Equations 3 and 4: the share of the levels at which two paths differ. */
function subtract({ path: first }: PathFeature, { path: second }: PathFeature): number {
  return 1 - first.filter((name, level) => name === second[level]).length / Math.max(first.length, second.length);
}

/** Equation 5 (`plain`) and equation 6 (`weighted`). Counterparts of unequal quantity weigh their mean. */
export function pathDistances(
  first: readonly PathFeature[],
  second: readonly PathFeature[],
): { plain: number; weighted: number } {
  const weightOf = ({ quantity }: PathFeature): number => quantity ?? UNSCALABLE;
  // The paper doesn't say which of two equal counterparts to take. The nearer in quantity makes the order immaterial.
  const gapBetween = (a: PathFeature, b: PathFeature): number =>
    subtract(a, b) + Math.abs(weightOf(a) - weightOf(b)) / 1000;
  const { pairs, onlyFirst, onlySecond } = counterpartsOf(first, second, gapBetween);
  const differences = [
    ...pairs.map(([a, b]) => [subtract(a, b), (weightOf(a) + weightOf(b)) / 2]),
    ...[...onlyFirst, ...onlySecond].map((alone) => [1, weightOf(alone)]),
  ];
  return {
    plain: Math.sqrt(differences.reduce((sum, [difference]) => sum + difference ** 2, 0)),
    weighted: Math.sqrt(differences.reduce((sum, [difference, weight]) => sum + weight * difference ** 2, 0)),
  };
}

/** The paper's paths begin at whiskey, sweet vermouth and bitters. Through spirit and wine, a Martini would be a Manhattan. */
const isAboveThePaper = ({ group, traits, roles }: Food): boolean =>
  group === 'alcohol' && traits.has('vague') && roles[0] !== 'bitters';

/** The vectors of two recipes. A category stays in the paths when one of them asks for it by name. */
export function pathFeaturesOf(...makeups: [Makeup, Makeup]): [PathFeature[], PathFeature[]] {
  const named = new Set(makeups.flatMap(({ components }) => components.map(({ food }) => food)));
  const [first, second] = makeups.map(({ components }) => {
    const total = components.reduce((sum, { share, scalable }) => sum + (scalable ? share : 0), 0);
    return components.map(({ name, food, share, scalable }) => {
      const ancestors = (food?.ancestors ?? []).filter((ancestor) => named.has(ancestor) || !isAboveThePaper(ancestor));
      return {
        path: [...ancestors.map((ancestor) => ancestor.name).reverse(), name],
        quantity: scalable ? share / total : undefined,
      };
    });
  });
  return [first, second];
}

const sharesOf = ({ abv, sugar, acid, water }: Balance): number[] =>
  [abv, sugar, acid, water].map((percent) => percent / 100);

/** Between two vectors of equation 9. */
export const balanceDistance = (first: Balance, second: Balance): number =>
  euclidean(sharesOf(first), sharesOf(second));
