import { mix, seededRandom } from '@montagu/core';
import { Spread } from './point.js';
import type { Points } from './points.js';
import type { NeighborsSection } from './section.js';

/** Two recipes that share four fifths of their weight agree on enough of the keys 98 times in 100. */
const KEYS = 16;
const HASHES_IN_A_KEY = 4;
const LEAST_AGREEING = 3;
/** With how many of the recipes before it under a key each is paired, however many have that key. */
const WINDOW = 3;
/** A position and a recipe's number share one double, so that the built-in numeric sort can order them. */
const POSITION_STEPS = 2 ** 18;
const MOST_RECIPES = 2 ** 28;

/** The recipes by a random projection of their proportions, on which like ones fall together. */
function inOrderOfPosition({ features, terms, weights, byBalance }: NeighborsSection): Uint32Array {
  const directions = new Float64Array(features.starts.length - 1).map((_, term) => {
    let sum = 0;
    for (let at = features.starts[term]; at < features.starts[term + 1]; at++) {
      sum += (features.weights[at] * mix(features.values[at] + 1)) / 2 ** 32;
    }
    return sum;
  });
  const packed = Float64Array.from(byBalance.toSorted(), (recipe) => {
    let position = 0;
    for (let at = terms.starts[recipe]; at < terms.starts[recipe + 1]; at++) {
      position += weights[2 * at + 1] * directions[terms.values[at]];
    }
    return Math.round(position * POSITION_STEPS) * MOST_RECIPES + recipe;
  });
  return Uint32Array.from(packed.sort(), (each) => each % MOST_RECIPES);
}

/** KEYS for each of the recipes, each made of a few weighted MinHashes. */
function keysOf({ section, reader }: Points, recipes: Uint32Array): Uint32Array {
  const { features, terms, weights } = section;
  // One source's bourbon is another's whiskey, so a key knows only the whiskey.
  const isDetail = reader.vocabulary.foods.map(({ parent }) => !!parent && !parent.traits.has('vague'));
  const spread = new Spread(features);
  const { held, values } = spread;
  const hashes = KEYS * HASHES_IN_A_KEY;
  const random = seededRandom(1);
  const waits: (Float32Array | undefined)[] = Array.from(held, () => undefined);
  const keys = new Uint32Array(recipes.length * KEYS);
  const [soonest, winners] = [new Float64Array(hashes), new Uint16Array(hashes)];
  const places = new Int32Array(terms.starts.length - 1).fill(-1);
  recipes.forEach((recipe, place) => (places[recipe] = place));
  // In the order that they lie in memory.
  places.forEach((place, recipe) => {
    if (place < 0) return;
    spread.set(terms.values, weights, terms.starts[recipe], terms.starts[recipe + 1]);
    soonest.fill(Infinity);
    for (let at = 0; at < spread.count; at++) {
      const feature = held[at];
      if (feature < isDetail.length && isDetail[feature]) continue;
      const slowness = 1 / (values[2 * feature] * values[2 * feature + 1]);
      const wait = (waits[feature] ??= new Float32Array(hashes).map(() => -Math.log(1 - random())));
      // Each hash is a race that a feature wins with a chance in proportion to its weight.
      for (let hash = 0; hash < hashes; hash++) {
        const time = wait[hash] * slowness;
        if (time >= soonest[hash]) continue;
        soonest[hash] = time;
        winners[hash] = feature;
      }
    }
    for (let hash = 0; hash < hashes; hash++) {
      const key = place * KEYS + (hash % KEYS);
      keys[key] = mix(keys[key] + winners[hash] + 1);
    }
  });
  return keys;
}

/** Visits each recipe that may have duplicates, with a few that may be. A pair comes up only once. */
export function forEachWithLikelyTwins(
  points: Points,
  visit: (recipe: number, others: number[]) => void,
  report: (share: number) => void,
): void {
  const order = inOrderOfPosition(points.section);
  const keys = keysOf(points, order);
  const latest = new Int32Array(2 ** Math.ceil(Math.log2(2 * order.length + 1)));
  /** Beside each key, the place of the last recipe before it whose key fell in the same slot. */
  const before = new Int32Array(keys.length);
  for (let round = 0; round < KEYS; round++) {
    latest.fill(-1);
    for (let place = 0; place < order.length; place++) {
      const slot = keys[place * KEYS + round] & (latest.length - 1);
      before[place * KEYS + round] = latest[slot];
      latest[slot] = place;
    }
  }
  const pairedWith = new Int32Array(order.length).fill(-1);
  for (let place = 0; place < order.length; place++) {
    if (place % 10_000 === 0) report(place / order.length);
    const others: number[] = [];
    for (let round = 0; round < KEYS; round++) {
      let other = before[place * KEYS + round];
      for (let step = 0; step < WINDOW && other >= 0; step++, other = before[other * KEYS + round]) {
        if (pairedWith[other] === place) continue;
        pairedWith[other] = place;
        let agreeing = 0;
        for (let key = 0; key < KEYS; key++) agreeing += Number(keys[place * KEYS + key] === keys[other * KEYS + key]);
        if (agreeing >= LEAST_AGREEING) others.push(order[other]);
      }
    }
    if (others.length > 0) visit(order[place], others);
  }
}
