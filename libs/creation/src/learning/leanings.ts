import { rowAt, rowCount } from '@montagu/corpus';
import type { Palette } from '@montagu/dishes';
import type { Food, Vocabulary } from '@montagu/foods';
import type { Knowledge } from '../knowledge.js';
import type { Affinity } from './affinity.js';
import type { CreationSection } from './training.js';

/** A food in this share of the recipes is neither liked nor disliked. */
const MIDDLING_SHARE = 0.01;

/** Each value's distance from the mean, in standard deviations. */
function standardized(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return values.map((value) => (deviation > 0 ? (value - mean) / deviation : 0));
}

/** Which foods and palettes a collection leans to. */
export class Leanings {
  private readonly middling: number;
  private readonly palettes: Map<Palette, number>;

  constructor(
    { evidence, itemsets }: CreationSection,
    private readonly affinity: Affinity,
    knowledge: Knowledge,
    { foods }: Vocabulary,
  ) {
    this.middling = evidence.recipeCount * MIDDLING_SHARE + 0.5;
    const favorites = Array.from({ length: rowCount(itemsets) }, (_, row) =>
      Array.from(rowAt(itemsets, row), (id) => foods[id]),
    );
    const held = knowledge.palettes.map((palette) => knowledge.foodsOf(palette));
    const liked = standardized(
      held.map((some) => [...some].reduce((sum, food) => sum + this.toFood(food), 0) / some.size),
    );
    const covered = standardized(
      held.map((some) => Math.log1p(favorites.filter((itemset) => itemset.every((food) => some.has(food))).length)),
    );
    this.palettes = new Map(knowledge.palettes.map((palette, at) => [palette, (liked[at] + covered[at]) / 2]));
  }

  /** From -1, for a food that it never uses, to 1. The better rated recipes count for more. */
  toFood(food: Food): number {
    return Math.max(-1, Math.min(1, Math.log((this.affinity.supportOf(food) + 0.5) / this.middling) / 2));
  }

  /** How well the collection says that a food goes with the best thing for each of the palette's jobs, on average. */
  between(food: Food, palette: Palette): number {
    let sum = 0;
    for (const items of palette.jobs.values()) {
      let best = -Infinity;
      for (const { ingredient } of items)
        if (ingredient.food !== food) best = Math.max(best, this.affinity.between(food, ingredient.food));
      sum += best === -Infinity ? 0 : best;
    }
    return sum / palette.jobs.size;
  }

  /** By how much it uses the palette's foods, and how many of its favorite itemsets the palette holds. 0 is average. */
  toPalette(palette: Palette): number {
    return this.palettes.get(palette) ?? 0;
  }
}
