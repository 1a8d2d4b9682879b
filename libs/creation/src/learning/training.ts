import { TopK, type Domain } from '@montagu/core';
import { LineReadings, rowAt, rowCount, RowsBuilder, teachingSets, type Corpus, type Rows } from '@montagu/corpus';
import { DISHES } from '@montagu/dishes';
import { isKnown, type KnownIngredient, type LineReader, type Vocabulary } from '@montagu/foods';
import { itemsAt } from '../itemsets/itemsets.js';
import { minCountAbove, mineItemsets, SupportTooLow } from '../itemsets/mine.js';
import { trainAffinity, type AffinitySection } from './affinity.js';
import { learnAmounts, type TypicalAmounts } from './amounts.js';
import { trainCopies } from './copies.js';
import { trainEvidence, type EvidenceSection } from './evidence.js';
import { trainOriginals, type OriginalsSection } from './originals.js';

/** All that creating needs of a collection. */
export interface CreationSection {
  domain: Domain;
  affinity: AffinitySection;
  evidence: EvidenceSection;
  copies: Int32Array;
  originals: OriginalsSection;
  /** The combinations of foods that it makes most. */
  itemsets: Rows;
  /** For a kind of dish that has no palettes to give them. */
  amounts?: TypicalAmounts;
  /** For one kitchen's own collection: all that its recipes use, in its own words. */
  ownNames: string[];
}

/** Amounts come from reading lines, and settle long before a large collection is read through. */
const MOST_READ = 20_000;
/** A collection of this many recipes is taken for one kitchen's own menu. More is a library, and fewer says too little. */
export const KITCHEN = { fewest: 5, most: 300 };
/** How much more a recipe counts for each star above the collection's mean. */
const STAR_FACTOR = 1.6;
/** A rating counts half once it has this many votes. One with no count is given as many. */
const HALF_TRUSTED_VOTES = 3;
const ITEMSETS = { support: 0.005, mostMined: 50_000, mostKept: 300 };

/** An unrated recipe counts once. */
function weightsOf({ ratings, ratingCounts }: Corpus, recipes: Uint32Array): Float32Array {
  const rated = recipes.filter((recipe) => ratings[recipe] > 0);
  const mean = rated.reduce((sum, recipe) => sum + ratings[recipe], 0) / rated.length;
  return new Float32Array(recipes.length).map((_, set) => {
    const [rating, votes] = [ratings[recipes[set]], ratingCounts[recipes[set]] || HALF_TRUSTED_VOTES];
    return rating > 0 ? STAR_FACTOR ** (((rating - mean) * votes) / (votes + HALF_TRUSTED_VOTES)) : 1;
  });
}

/** Salt and oil would be in all the commonest, and say nothing of a collection's taste. */
function favoriteItemsets(corpus: Corpus, recipes: Uint32Array, { foods }: Vocabulary): Rows {
  const builder = new RowsBuilder(Uint16Array);
  for (const recipe of recipes)
    builder.add(rowAt(corpus.foods, recipe).filter((id) => !foods[id].traits.has('staple')));
  const sets = builder.finish();
  const mine = (support: number): ReturnType<typeof mineItemsets> =>
    mineItemsets(sets, Math.max(2, minCountAbove(support, rowCount(sets))), ITEMSETS.mostMined);
  let mined;
  try {
    mined = mine(ITEMSETS.support);
  } catch (error) {
    if (!(error instanceof SupportTooLow)) throw error;
    mined = mine(error.fittingSupport);
  }
  const best = new TopK<number[]>(ITEMSETS.mostKept);
  for (let itemset = 1; itemset <= mined.size; itemset++) {
    const items = itemsAt(mined, itemset);
    if (items.length > 1) best.offer(items, mined.counts[itemset] * items.length);
  }
  const kept = new RowsBuilder(Uint16Array);
  for (const items of best.items) kept.add(items);
  return kept.finish();
}

function ownNamesOf(corpus: Corpus, readings: LineReadings, reader: LineReader): string[] {
  if (corpus.size < KITCHEN.fewest || corpus.size > KITCHEN.most) return [];
  const known = [...corpus.lines.values].flatMap((line) => readings.ofLine(line)).filter(isKnown);
  // The "coriander" that a menu weighs is its coriander leaf.
  const nameOf = ({ ownName, food }: KnownIngredient): string =>
    [ownName, ...food.synonyms].find((name) => name.includes(ownName) && reader.read(name).at(0)?.food === food) ??
    ownName;
  return [...new Set(known.map((each) => (each.garnish ? `${nameOf(each)}, for garnish` : nameOf(each))))];
}

export function trainCreation(
  corpus: Corpus,
  reader: LineReader,
  readings = new LineReadings(corpus, reader),
): CreationSection {
  const { vocabulary } = reader;
  const teaching = teachingSets(corpus);
  const weights = weightsOf(corpus, teaching.recipes);
  const stride = Math.ceil(teaching.recipes.length / MOST_READ);
  const sample = teaching.recipes.filter((_, set) => set % stride === 0);
  const { hasPalettes } = DISHES[corpus.domain];
  return {
    domain: corpus.domain,
    affinity: trainAffinity(teaching.sets, weights, vocabulary),
    evidence: trainEvidence(corpus, teaching, weights, vocabulary.foods.length),
    copies: trainCopies(corpus, vocabulary),
    originals: trainOriginals(corpus),
    itemsets: favoriteItemsets(corpus, sample, vocabulary),
    amounts: hasPalettes ? undefined : learnAmounts(corpus, sample, vocabulary, readings),
    ownNames: hasPalettes ? ownNamesOf(corpus, readings, reader) : [],
  };
}
