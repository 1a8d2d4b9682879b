import { likingOf } from './opinion.js';

/** How another user rated the recipes that this one did. */
export interface PeerOverlap {
  user: string;
  shared: number;
  /** The mean gap between their ratings, in stars. */
  gap: number;
}

export interface PeerRating {
  user: string;
  recipeId: string;
  rating: number;
}

/** What similar users make of one recipe. */
export interface PeerLiking {
  /** From -1 to 1, and near 0 while few have rated it. */
  liking: number;
  peers: number;
  meanRating: number;
}

const LEAST_SHARED = 3;
const MOST_PEERS = 20;
/** Users this many stars apart, on average, have nothing in common. */
const WIDEST_GAP = 1.25;
/** With this many shared recipes, agreement counts half. */
const HALF_TRUST = 5;

/** The users most like this one, each with a likeness up to 1. Empty where there is too little data. */
export function peersAmong(overlaps: readonly PeerOverlap[]): Map<string, number> {
  const peers = overlaps
    .filter(({ shared, gap }) => shared >= LEAST_SHARED && gap < WIDEST_GAP)
    .map(({ user, shared, gap }): [string, number] => [user, ((1 - gap / WIDEST_GAP) * shared) / (shared + HALF_TRUST)])
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1));
  return new Map(peers.slice(0, MOST_PEERS));
}

/** By recipe id. */
export function likingsOf(peers: ReadonlyMap<string, number>, ratings: readonly PeerRating[]): Map<string, PeerLiking> {
  const sums = new Map<string, { liking: number; likeness: number; stars: number; peers: number }>();
  for (const { user, recipeId, rating } of ratings) {
    const likeness = peers.get(user)!;
    const sum = sums.get(recipeId) ?? { liking: 0, likeness: 0, stars: 0, peers: 0 };
    sum.liking += likeness * likingOf(rating);
    sum.likeness += likeness;
    sum.stars += rating;
    sum.peers++;
    sums.set(recipeId, sum);
  }
  return new Map(
    Array.from(sums, ([id, { liking, likeness, stars, peers }]) => [
      id,
      { liking: liking / (likeness + 1), peers, meanRating: stars / peers },
    ]),
  );
}
