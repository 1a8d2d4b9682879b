import type { Food, Vocabulary } from '@montagu/foods';
import type { PairCounts } from './pair-counts.js';

/** How one food goes with another. */
export interface PairLink {
  partner: Food;
  /** The recipes with both. */
  count: number;
  /** Sippel's figure 6: log p(a, b) / p(a) p(b). */
  pmi: number;
  /** From -1 to 1: the normalized PMI, with a standard error taken off the count, so that a rare pair must earn it. */
  score: number;
}

export interface Edge extends PairLink {
  food: Food;
}

/** 2 for a hundred recipes, and one more with each tenfold. */
export const usualMinCount = ({ size }: PairCounts): number => Math.max(2, Math.round(Math.log10(size)));

/** Salt goes with everything, and "fruit" is no advice. */
export const isPartner = ({ traits, parent }: Food): boolean =>
  !traits.has('staple') && !(traits.has('vague') && !parent);

/** The best first. */
export function linksOf(
  counts: PairCounts,
  { foods }: Vocabulary,
  food: Food,
  { minCount, kinds }: { minCount: number; kinds: boolean },
): PairLink[] {
  const { size, named, partners } = counts;
  const [own, together] = kinds ? [counts.withKinds, counts.togetherWithKinds] : [named, counts.togetherNamed];
  const links: PairLink[] = [];
  for (let at = partners.starts[food.id]; at < partners.starts[food.id + 1]; at++) {
    const [partner, count] = [foods[partners.values[at]], together[at]];
    if (count < minCount || !isPartner(partner)) continue;
    const pmi = Math.log((count * size) / (own[food.id] * named[partner.id]));
    const score = Math.max(-1, (pmi + Math.log1p(-1 / Math.sqrt(count))) / Math.log(size / count));
    links.push({ partner, count, pmi, score });
  }
  return links.sort((a, b) => b.score - a.score);
}

/** Up to `most` edges among some foods: each one's best, then each one's second best, so that none is left alone. */
export function edgesAmong(
  counts: PairCounts,
  vocabulary: Vocabulary,
  foods: readonly Food[],
  { minCount, most }: { minCount: number; most: number },
): Edge[] {
  const among = new Set(foods);
  const links = foods.map((food) =>
    linksOf(counts, vocabulary, food, { minCount, kinds: false }).filter(
      ({ partner, score }) => score > 0 && among.has(partner),
    ),
  );
  const edges = new Map<number, Edge>();
  for (let rank = 0; edges.size < most && links.some(({ length }) => rank < length); rank++) {
    const ofRank = foods.flatMap((food, at) => (rank < links[at].length ? { food, ...links[at][rank] } : []));
    for (const edge of ofRank.sort((a, b) => b.score - a.score)) {
      if (edges.size === most) break;
      const [a, b] = [edge.food.id, edge.partner.id];
      edges.set(Math.min(a, b) * vocabulary.foods.length + Math.max(a, b), edge);
    }
  }
  return [...edges.values()];
}
