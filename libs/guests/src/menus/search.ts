/** A menu being put together from numbered candidates, with a cost that the search brings down. */
export interface PartialMenu {
  add(candidate: number): void;
  remove(candidate: number): void;
  /** What the cost would be with this one added. */
  costWith(candidate: number): number;
}

interface Choice {
  chosen: number[];
  cost: number;
}

/** Up to this many menus, every one is tried. */
const EXHAUSTIVE = 100_000;
/** About how many costs the restarts may work out between them. */
const EFFORT = 600_000;
const MOST_STARTS = 40;
const MOST_ROUNDS = 8;
const TOLERANCE = 1e-12;

function menuCount(candidates: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (candidates - taken)) / (taken + 1);
  return ways;
}

function tryAll(draft: PartialMenu, candidates: number, count: number): Choice {
  let best: Choice = { chosen: [], cost: Infinity };
  const extend = (chosen: number[], from: number): void => {
    for (let next = from; next <= candidates - count + chosen.length; next++) {
      if (chosen.length === count - 1) {
        const cost = draft.costWith(next);
        if (cost < best.cost - TOLERANCE) best = { chosen: [...chosen, next], cost };
        continue;
      }
      draft.add(next);
      extend([...chosen, next], next + 1);
      draft.remove(next);
    }
  };
  extend([], 0);
  return best;
}

/** Fills the menu greedily from one first recipe, then swaps each for the best there is, until no swap helps. */
function descend(draft: PartialMenu, candidates: number, count: number, first: number): Choice {
  const taken = new Uint8Array(candidates);
  const chosen: number[] = [];
  let cost = draft.costWith(first);
  const put = (slot: number, candidate: number): void => {
    [chosen[slot], taken[candidate]] = [candidate, 1];
    draft.add(candidate);
  };
  const fill = (slot: number): void => {
    let best = -1;
    cost = Infinity;
    for (let candidate = 0; candidate < candidates; candidate++) {
      const trial = taken[candidate] ? Infinity : draft.costWith(candidate);
      if (trial < cost - TOLERANCE) [best, cost] = [candidate, trial];
    }
    put(slot, best);
  };
  put(0, first);
  for (let slot = 1; slot < count; slot++) fill(slot);
  for (let round = 0, before = Infinity; round < MOST_ROUNDS && cost < before - TOLERANCE; round++) {
    before = cost;
    for (let slot = 0; slot < count; slot++) {
      taken[chosen[slot]] = 0;
      draft.remove(chosen[slot]);
      fill(slot);
    }
  }
  for (const candidate of chosen) draft.remove(candidate);
  return { chosen, cost };
}

/** The `count` candidates that cost the least together: exactly when there are few, else as near as restarts get. */
export function cheapest(draft: PartialMenu, candidates: number, count: number): number[] {
  if (count === 0) return [];
  if (menuCount(candidates, count) * count <= EXHAUSTIVE) return tryAll(draft, candidates, count).chosen;
  const starts = Math.max(1, Math.min(MOST_STARTS, candidates, Math.floor(EFFORT / (4 * count * candidates))));
  return Array.from({ length: starts }, (_, first) => descend(draft, candidates, count, first)).reduce(
    (best, choice) => (choice.cost < best.cost - TOLERANCE ? choice : best),
  ).chosen;
}
