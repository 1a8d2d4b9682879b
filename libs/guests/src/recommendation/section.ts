import { inverted, rowAt, RowsBuilder, usesOf, type Corpus, type Rows } from '@montagu/corpus';
import type { Vocabulary } from '@montagu/foods';
import { occasionsOf } from './context.js';
import { MeanRatings } from './mean-ratings.js';

export interface RecommendationSection {
  /** The recipes that have a food, the best first. */
  ranking: Uint32Array;
  /** For each food, the places in `ranking` of the recipes that hold it, so a search can stop early. */
  places: Rows<Uint32Array>;
  /** The occasions that each recipe suits, and is wrong for. */
  recipeOccasions: Uint32Array;
}

/** Far less than any difference in rating. */
const TIE_BREAK = 1e-4;
/** Fewer foods than this are more often a syrup or a garnish than a dish. */
const FULL_RECIPE = 3;

/** Between equal ratings, as in an unrated collection, the recipe with the more familiar foods goes first. */
function rankingOf(corpus: Corpus, foodCount: number): Uint32Array {
  const counts = usesOf(corpus.foods, foodCount);
  const meanRatings = new MeanRatings(corpus);
  const merits = new Float64Array(corpus.size).map((_, recipe) => {
    const foods = rowAt(corpus.foods, recipe);
    const familiarity = foods.reduce((sum, food) => sum + Math.log(counts[food]), 0);
    return meanRatings.of(recipe) + (TIE_BREAK * familiarity) / Math.max(foods.length, FULL_RECIPE);
  });
  return new Uint32Array(corpus.size)
    .map((_, recipe) => recipe)
    .filter((recipe) => corpus.foods.starts[recipe + 1] > corpus.foods.starts[recipe])
    .sort((a, b) => merits[b] - merits[a] || a - b);
}

export function trainRecommendation(corpus: Corpus, vocabulary: Vocabulary): RecommendationSection {
  const ranking = rankingOf(corpus, vocabulary.foods.length);
  const ranked = new RowsBuilder(Uint16Array);
  for (const recipe of ranking) ranked.add(rowAt(corpus.foods, recipe));
  return {
    ranking,
    places: inverted(ranked.finish(), vocabulary.foods.length),
    recipeOccasions: occasionsOf(corpus, vocabulary),
  };
}
