import type { RatingFilter } from './corpus-builder.js';

// What is stored beside a model's sections.

export interface TrainingSettings extends RatingFilter {
  /** Left out, the paper's, or as much more as a small collection needs. */
  minSupport?: number;
}

/** How well the recipes that teach predict a food hidden from one that was held out. */
export interface Quality {
  score: number;
  standardError: number;
  /** 0 when the collection is too small to tell. */
  trials: number;
  /** What the commonest foods would score, whatever was given. */
  popularity: number;
  /** About how many recipes the score speaks for. */
  recipes: number;
}
