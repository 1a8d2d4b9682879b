import type { Corpus } from '@montagu/corpus';
import type { Aspect } from './aspects.js';
import type { PlacedOpinion } from './taste.js';

/** Something that a user's reasons show them to prefer, as in Sippel's equation 10. */
export interface Rule {
  /** "prefers quick recipes" */
  text: string;
  /** From 0 to 1, growing with the reasons behind it. */
  strength: number;
  /** 1 for a recipe that meets it, -1 for one that doesn't, and 0 where that isn't known. */
  judge(recipe: number): number;
  praise(recipe: number): string;
}

/** Something that a user may want less of. */
interface Cost {
  aspect: Aspect;
  /** 0 where it isn't known. */
  of(recipe: number): number;
  /** The most that counts as little, until the user's reasons say otherwise. */
  little: number;
  preference(most: number): string;
  praise(amount: number): string;
}

const QUICK_MINUTES = 30;
const SAMPLE = 1001;

/** Of a sample spread evenly over the collection. */
function lowerThird(size: number, amountOf: (recipe: number) => number): number {
  const amounts = Float64Array.from({ length: SAMPLE }, (_, at) => amountOf(Math.floor((at * size) / SAMPLE)))
    .filter((amount) => amount > 0)
    .sort();
  return amounts[Math.floor(amounts.length / 3)] ?? 0;
}

export class RuleLearner {
  private readonly costs: Cost[];

  /** `richness` ranks recipes from light to heavy, with 0 for unknown. */
  constructor({ minutes, foods, size }: Corpus, richness: ArrayLike<number>) {
    const foodCount = (recipe: number): number => foods.starts[recipe + 1] - foods.starts[recipe];
    this.costs = [
      {
        aspect: 'time',
        of: (recipe) => Math.ceil(minutes[recipe]),
        little: QUICK_MINUTES,
        preference: (most) => `prefers quick recipes (up to ${most} min)`,
        praise: (amount) => `You prefer quick recipes, and it takes ${amount} min.`,
      },
      {
        aspect: 'ease',
        of: foodCount,
        little: lowerThird(size, foodCount),
        preference: (most) => `prefers simple recipes (up to ${most} ingredients)`,
        praise: (amount) => `You prefer simple recipes, and it has ${amount} ingredients.`,
      },
      {
        aspect: 'health',
        of: (recipe) => richness[recipe],
        little: lowerThird(size, (recipe) => richness[recipe]),
        preference: () => 'prefers lighter recipes',
        praise: () => 'You prefer lighter recipes, and this is one.',
      },
    ];
  }

  /** Praise and blame show the same care. The line is drawn above what was praised, and below what was blamed. */
  rulesOf(opinions: readonly PlacedOpinion[]): Rule[] {
    return this.costs.flatMap((cost) => {
      const amounts = (side: 'liked' | 'disliked'): number[] =>
        opinions
          .filter((opinion) => opinion[side].includes(cost.aspect))
          .map(({ recipe }) => (recipe === undefined ? 0 : cost.of(recipe)));
      const [praised, blamed] = [amounts('liked'), amounts('disliked')];
      const reasons = praised.length + blamed.length;
      if (reasons === 0) return [];
      const tooMuch = Math.min(...blamed.filter((amount) => amount > 1));
      const most = Math.min(Math.max(cost.little, ...praised), tooMuch - 1);
      const judge = (recipe: number): number => {
        const amount = cost.of(recipe);
        return amount === 0 ? 0 : amount <= most ? 1 : -1;
      };
      const praise = (recipe: number): string => cost.praise(cost.of(recipe));
      return [{ text: cost.preference(most), strength: reasons / (reasons + 1), judge, praise }];
    });
  }
}
