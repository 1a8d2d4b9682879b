import { shuffled, type Random } from '@montagu/core';

/**
 * A participant's pairs: those that the fewest others have, in random order, each with its sides in random order.
 * `loads` is how many have each pair so far.
 */
export function deal(loads: readonly number[], count: number, random: Random): { pair: number; swapped: boolean }[] {
  const leastDealt = shuffled(loads.keys(), random)
    .sort((a, b) => loads[a] - loads[b])
    .slice(0, count);
  return shuffled(leastDealt, random).map((pair) => ({ pair, swapped: random() < 0.5 }));
}
