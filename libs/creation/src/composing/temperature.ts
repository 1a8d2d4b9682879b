/** The score of a palette's best recipe, and what else could stand in it. */
export interface Alternatives {
  readonly score: number;
  /** For each place, how far each of its options is behind the best one. */
  readonly shortfalls: readonly (readonly number[])[];
}

/** Below the least, recipes vary for nothing. Above the most, variety would cost too much appeal. */
const TEMPERATURES = { least: 0.05, most: 1 };
/** Past this, a palette has given all the variety that it has, and the rest must come from other palettes. */
const MOST_FOR_PLACES = 0.28;
/** A wrong palette spoils more than a wrong ingredient does, so palettes get only this share of the temperature. */
const PALETTE_SHARE = 0.6;
const HALVINGS = 6;
/** A recipe that is drawn less often than this adds nothing worth counting. */
const RARE = 0.02;

export function softmax(shortfalls: readonly number[], temperature: number): number[] {
  const odds = shortfalls.map((shortfall) => Math.exp(-shortfall / temperature));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** How likely two draws from the softmax are to be the same. */
function repeatChance(shortfalls: readonly number[], temperature: number): number {
  let total = 0;
  let squares = 0;
  for (const shortfall of shortfalls) {
    const odds = Math.exp(-shortfall / temperature);
    total += odds;
    squares += odds * odds;
  }
  return squares / (total * total);
}

/**
 * The lowest temperatures at which two draws give the same recipe only one time in `variety`. An order that has many good
 * recipes needs almost none, and so loses almost no appeal to chance. Places are counted as if each were drawn by itself.
 */
export function temperaturesFor(
  prospects: readonly Alternatives[],
  leastForPalettes: number,
  variety: number,
): { palettes: number; places: number } {
  const best = Math.max(...prospects.map(({ score }) => score));
  const behind = prospects.map(({ score }) => best - score);
  const forPalettes = (temperature: number): number => Math.max(leastForPalettes, PALETTE_SHARE * temperature);
  const forPlaces = (temperature: number): number => Math.min(MOST_FOR_PLACES, temperature);
  const repeatsAt = (temperature: number): number => {
    let sum = 0;
    softmax(behind, forPalettes(temperature)).forEach((share, at) => {
      if (share >= RARE)
        sum += prospects[at].shortfalls.reduce(
          (product, place) => product * repeatChance(place, forPlaces(temperature)),
          share ** 2,
        );
    });
    return sum;
  };
  let { least, most } = TEMPERATURES;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (least + most) / 2;
    if (repeatsAt(middle) * variety > 1) least = middle;
    else most = middle;
  }
  return { palettes: forPalettes(most), places: forPlaces(most) };
}
