import type { Corpus } from '@montagu/corpus';
import type { Food, Vocabulary } from '@montagu/foods';
import { communitiesOf } from './communities.js';
import { edgesAmong, isPartner, usualMinCount } from './links.js';
import type { Network } from './network-file.js';
import { countPairs, type PairCounts } from './pair-counts.js';

export interface PairingsSection {
  counts: PairCounts;
  /** By food, the id of its community; 0 for none. */
  communityOf: Uint16Array;
  communities: Network['communities'];
}

/** Communities are sought among each food's best edges, or the common foods would join them all into one. */
const EDGES_FOR_A_FOOD = 12;
const FOODS_IN_A_NAME = 3;

/** The commonest first. */
export const foodsIn = ({ named }: PairCounts, { foods }: Vocabulary): Food[] =>
  foods.filter((food) => named[food.id] > 1 && isPartner(food)).sort((a, b) => named[b.id] - named[a.id]);

export function trainPairings(corpus: Corpus, vocabulary: Vocabulary): PairingsSection {
  const counts = countPairs(corpus, vocabulary);
  const foods = foodsIn(counts, vocabulary);
  const limits = { minCount: usualMinCount(counts), most: EDGES_FOR_A_FOOD * foods.length };
  const edges = edgesAmong(counts, vocabulary, foods, limits);
  const communityOf = new Uint16Array(vocabulary.foods.length);
  const communities = communitiesOf(
    edges.map(({ food, partner, score }) => ({ source: food.name, target: partner.name, weight: score })),
  ).map((names, at) => {
    for (const name of names) communityOf[vocabulary.get(name).id] = at + 1;
    const leading = foods.filter(({ id }) => communityOf[id] === at + 1).slice(0, FOODS_IN_A_NAME);
    return { id: at + 1, name: leading.map(({ name }) => name).join(', '), size: names.length };
  });
  return { counts, communityOf, communities };
}
