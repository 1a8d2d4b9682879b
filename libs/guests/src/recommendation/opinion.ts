import type { Context } from './context.js';

/** What one user has said about one recipe. */
export interface Opinion {
  recipeId: string;
  rating?: number | null;
  /** Aspects and canonical foods. */
  liked: readonly string[];
  disliked: readonly string[];
  context: Context;
  favorite: boolean;
  viewed: boolean;
}

/** From -1 for one star to 1 for five. */
export const likingOf = (rating: number): number => (rating - 3) / 2;

const VIEW_LIKING = 0.5;
const VIEW_WEIGHT = 0.15;

/** A rating says the most. Without one, a favorite is as good as five stars, and a view is a hint. */
export function likingIn({ rating, favorite, viewed }: Opinion): { liking: number; weight: number } {
  if (rating) return { liking: likingOf(rating), weight: favorite && rating > 3 ? 1.5 : 1 };
  return favorite ? { liking: 1, weight: 1 } : { liking: VIEW_LIKING, weight: viewed ? VIEW_WEIGHT : 0 };
}
