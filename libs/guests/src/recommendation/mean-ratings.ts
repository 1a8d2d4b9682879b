import type { Corpus } from '@montagu/corpus';

/** Users' ratings of one recipe. */
export interface Votes {
  count: number;
  total: number;
}

/** Every recipe starts with this many votes at the collection's mean. */
const PRIOR_VOTES = 10;
/** What a recipe's own rating counts for when it doesn't say how many gave it. */
const UNSTATED_VOTES = 3;
const UNRATED_MEAN = 3.5;

/** Ratings weighed by their number of votes: a Bayesian average of a recipe's own rating and its users'. */
export class MeanRatings {
  private readonly mean: number;

  constructor(private readonly corpus: Pick<Corpus, 'ratings' | 'ratingCounts'>) {
    let [total, rated] = [0, 0];
    for (const rating of corpus.ratings) if (rating > 0) [total, rated] = [total + rating, rated + 1];
    this.mean = (total + UNRATED_MEAN * PRIOR_VOTES) / (rated + PRIOR_VOTES);
  }

  /** In stars. */
  of(recipe: number, votes?: Votes): number {
    return this.averaged(recipe, votes, PRIOR_VOTES);
  }

  /** The plain mean, 0 if unrated, and the votes that are known to be behind it. */
  ratingOf(recipe: number, votes?: Votes): { rating: number; votes: number } {
    const stated = this.corpus.ratings[recipe] > 0 ? this.corpus.ratingCounts[recipe] : 0;
    return {
      rating: Math.round(this.averaged(recipe, votes, 0) * 100) / 100 || 0,
      votes: stated + (votes?.count ?? 0),
    };
  }

  private averaged(recipe: number, votes: Votes | undefined, prior: number): number {
    const rating = this.corpus.ratings[recipe];
    const own = rating > 0 ? this.corpus.ratingCounts[recipe] || UNSTATED_VOTES : 0;
    return (rating * own + (votes?.total ?? 0) + this.mean * prior) / (own + (votes?.count ?? 0) + prior);
  }
}
