import { inverted, rowAt, rowCount, type Rows } from '@montagu/corpus';
import { TopK } from '@montagu/core';
import { sharesOf } from './shares.js';

const VOTERS = 40;
/** Sharing a rare food says more than sharing salt. Below 1, it says less than its inverse frequency would have it. */
const RARITY_POWER = 0.7;
/** Added to a food's count, so that one seen once doesn't decide everything. */
const RARITY_TRUST = 5;
/** At 0.5 the similarity would be a cosine. Less is kinder to long recipes, which have more to suggest. */
const LENGTH_POWER = 0.4;
/** A vote weighs its recipe's similarity to these powers. */
const BROAD_POWER = 3;
const SHARP_POWER = 12;

/** The recipes nearest to a partial one, and their votes for what else it should hold. */
export class Precedents {
  /** By food, its share of the votes. */
  readonly broad: Float64Array;
  /** The same, with the very nearest recipes drowning out the rest. */
  readonly sharp: Float64Array;
  /** By food, the similarity of the nearest recipe that holds it. */
  readonly closest: Float64Array;
  /** The similarity of the nearest recipe of all. */
  best = 0;
  private readonly holders: Rows<Uint32Array>;
  private readonly rarities: Float64Array;
  private readonly scales: Float32Array;
  private readonly overlaps: Float32Array;
  private readonly nearest = new TopK(VOTERS);

  constructor(
    private readonly recipes: Rows,
    foodCount: number,
  ) {
    const count = rowCount(recipes);
    const { starts } = (this.holders = inverted(recipes, foodCount));
    this.rarities = new Float64Array(foodCount).map(
      (_, food) => Math.log(1 + count / (starts[food + 1] - starts[food] + RARITY_TRUST)) ** RARITY_POWER,
    );
    this.scales = new Float32Array(count).map(
      (_, recipe) => rowAt(recipes, recipe).reduce((sum, food) => sum + this.rarities[food], 0) ** -LENGTH_POWER,
    );
    this.overlaps = new Float32Array(count);
    this.broad = new Float64Array(foodCount);
    this.sharp = new Float64Array(foodCount);
    this.closest = new Float64Array(foodCount);
  }

  /** The recipe numbered `forgotten` gets no vote. */
  consider(foods: readonly number[], forgotten?: number): void {
    const { nearest, broad, sharp, closest, recipes } = this;
    this.findNearest(foods, forgotten);
    const scale = foods.reduce((sum, food) => sum + this.rarities[food], 0) ** (LENGTH_POWER - 1);
    const similarities = nearest.scores;
    const broadVotes = sharesOf(similarities.map((each) => each ** BROAD_POWER));
    const sharpVotes = sharesOf(similarities.map((each) => each ** SHARP_POWER));
    this.best = nearest.items.length > 0 ? nearest.scores[0] * scale : 0;
    for (const tally of [broad, sharp, closest]) tally.fill(0);
    for (let rank = nearest.items.length - 1; rank >= 0; rank--) {
      const recipe = nearest.items[rank];
      for (let at = recipes.starts[recipe]; at < recipes.starts[recipe + 1]; at++) {
        const food = recipes.values[at];
        broad[food] += broadVotes[rank];
        sharp[food] += sharpVotes[rank];
        closest[food] = nearest.scores[rank] * scale;
      }
    }
  }

  private findNearest(foods: readonly number[], forgotten?: number): void {
    const { overlaps, scales, nearest } = this;
    const { starts, values } = this.holders;
    overlaps.fill(0);
    for (const food of foods) {
      const rarity = this.rarities[food];
      for (let at = starts[food], end = starts[food + 1]; at < end; at++) overlaps[values[at]] += rarity;
    }
    if (forgotten !== undefined) overlaps[forgotten] = 0;
    nearest.clear(0);
    for (let recipe = 0; recipe < overlaps.length; recipe++) {
      const similarity = overlaps[recipe] * scales[recipe];
      if (similarity > nearest.threshold) nearest.offer(recipe, similarity);
    }
  }
}
