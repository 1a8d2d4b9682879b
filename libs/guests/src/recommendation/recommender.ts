import { findRecipe, rowAt, textAt, type Corpus } from '@montagu/corpus';
import type { Vocabulary } from '@montagu/foods';
import { TopK } from '@montagu/core';
import { RecommendationScorer, type ScoringData } from './scorer.js';
import type { Context } from './context.js';
import type { Excursion } from './excursion.js';
import type { Opinion } from './opinion.js';
import type { PeerLiking } from './peers.js';
import { RuleLearner } from './rules.js';
import type { RecommendationSection } from './section.js';
import { MeanRatings, type Votes } from './mean-ratings.js';
import { TasteLearner, type LearnedTaste } from './taste.js';

export interface RecommendOptions {
  taste: LearnedTaste;
  context: Context;
  limit: number;
  /** Whether a recipe may be offered at all. */
  admits(recipe: number): boolean;
  /** For variety: where to look instead of among the user's usual recipes. */
  excursion?: Excursion;
  /** By recipe id. */
  peers: ReadonlyMap<string, PeerLiking>;
  /** The recipes that users have rated best, by id. */
  acclaimed: ReadonlyMap<string, Votes>;
}

export interface Recommendation {
  id: string;
  title: string;
  score: number;
  reasons: string[];
  foods: string[];
  rating: number;
  votes: number;
}

/** The recipes that are still in the running. Fetch their users' votes, and `choose` gives the answer. */
export interface Shortlist {
  ids: string[];
  choose(votes: ReadonlyMap<string, Votes>): Recommendation[];
}

/** How many recipes are scored, whatever the collection's size: the best overall, and the best with each liked food. */
const BUDGET = { overall: 3000, eachFood: 2500, allFoods: 12_000 };
/** What a recipe loses for having all the foods of one already chosen. */
const SAMENESS = 0.2;

export class Recommender {
  private readonly data: ScoringData;
  private readonly learner: TasteLearner;
  private readonly ruleLearner: RuleLearner;

  constructor(
    private readonly section: RecommendationSection,
    corpus: Corpus,
    vocabulary: Vocabulary,
    richness: ArrayLike<number>,
  ) {
    this.data = { corpus, vocabulary, meanRatings: new MeanRatings(corpus), recipeOccasions: section.recipeOccasions };
    this.learner = new TasteLearner(section, corpus, vocabulary);
    this.ruleLearner = new RuleLearner(corpus, richness);
  }

  /** Takes the latest opinions first. */
  tasteOf(opinions: readonly Opinion[], context: Context): LearnedTaste {
    const placed = opinions.map((opinion) => ({ ...opinion, recipe: findRecipe(this.data.corpus, opinion.recipeId) }));
    return { ...this.learner.learn(placed, context), rules: this.ruleLearner.rulesOf(placed) };
  }

  shortlist(options: RecommendOptions): Shortlist {
    const { corpus } = this.data;
    const scorer = new RecommendationScorer(this.data, options.taste, options.context);
    const best = new TopK(80 + 3 * options.limit);
    const seen = new Uint8Array(corpus.size);
    const consider = (recipe: number, id?: string): boolean => {
      if (seen[recipe] || options.excursion?.reaches(recipe) === false || !options.admits(recipe)) return false;
      seen[recipe] = 1;
      const score = id
        ? scorer.scoreOf(recipe, options.acclaimed.get(id), options.peers.get(id))
        : scorer.scoreOf(recipe);
      best.offer(recipe, score);
      return true;
    };
    for (const id of [...options.peers.keys(), ...options.acclaimed.keys()]) {
      const recipe = findRecipe(corpus, id);
      if (recipe !== undefined) consider(recipe, id);
    }
    this.search(options.taste, consider);
    const recipes = best.items;
    const ids = recipes.map((recipe) => textAt(corpus.ids, recipe));
    return {
      ids,
      choose: (votes) => {
        const scores = recipes.map((recipe, at) =>
          scorer.scoreOf(recipe, votes.get(ids[at]), options.peers.get(ids[at])),
        );
        return this.varied(recipes, scores, options.limit).map((at) => {
          const [recipe, id] = [recipes[at], ids[at]];
          const reasons = scorer.reasonsFor(recipe, votes.get(id), options.peers.get(id));
          if (options.excursion) reasons.unshift(options.excursion.reasonFor(recipe));
          return {
            id,
            title: textAt(corpus.titles, recipe),
            score: scores[at],
            reasons: reasons.length > 0 ? reasons : ['It adds variety.'],
            foods: Array.from(rowAt(corpus.foods, recipe), (food) => this.data.vocabulary.foods[food].name),
            ...this.data.meanRatings.ratingOf(recipe, votes.get(id)),
          };
        });
      },
    };
  }

  /** `consider` says whether the recipe was new and admitted. Only those use up the budget. */
  private search({ foods, pairs }: LearnedTaste, consider: (recipe: number) => boolean): void {
    const { ranking, places } = this.section;
    for (let at = 0, left = BUDGET.overall; at < ranking.length && left > 0; at++) if (consider(ranking[at])) left--;
    const promise = foods.slice();
    for (const { first, weight } of pairs) promise[first] += Math.max(0, weight);
    const liked: number[] = [];
    promise.forEach((weight, food) => weight > 0 && liked.push(food));
    let left = BUDGET.allFoods;
    for (const food of liked.sort((a, b) => promise[b] - promise[a])) {
      const floor = Math.max(0, left - BUDGET.eachFood);
      for (let at = places.starts[food]; at < places.starts[food + 1] && left > floor; at++)
        if (consider(ranking[places.values[at]])) left--;
    }
  }

  /** Maximal marginal relevance: each pick is the best, less what it shares with earlier ones. Gives indexes, best first. */
  private varied(recipes: readonly number[], scores: readonly number[], limit: number): number[] {
    const foods = recipes.map((recipe) => rowAt(this.data.corpus.foods, recipe));
    const worth = [...scores];
    const chosen: number[] = [];
    while (chosen.length < Math.min(limit, recipes.length)) {
      const pick = worth.indexOf(Math.max(...worth));
      const held = new Set(foods[pick]);
      foods.forEach((other, at) => {
        const shared = other.reduce((count, food) => count + Number(held.has(food)), 0);
        worth[at] = Math.min(worth[at], scores[at] - (SAMENESS * shared) / (held.size + other.length - shared || 1));
      });
      worth[pick] = -Infinity;
      chosen.push(pick);
    }
    return chosen.sort((a, b) => scores[b] - scores[a]);
  }
}
