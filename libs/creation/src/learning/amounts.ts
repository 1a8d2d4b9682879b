import { rowAt, type Corpus, type LineReadings } from '@montagu/corpus';
import { type Food, isScalable, portionOf, unitNamed, type Amount, type Vocabulary } from '@montagu/foods';

const USUAL_SERVINGS = 4;

/** The upper of the two middle values, so that it is always an amount that somebody wrote. */
const median = (values: readonly number[]): number => Float64Array.from(values).sort()[values.length >> 1];

/** Each food's commonest unit, and its median quantity for one person in that unit; 0 where no line gave one. */
export interface TypicalAmounts {
  quantities: Float32Array;
  /** Indexes into `unitNames`. */
  units: Uint8Array;
  /** A bare count is the empty name. */
  unitNames: string[];
}

export function learnAmounts(
  corpus: Corpus,
  recipes: Uint32Array,
  vocabulary: Vocabulary,
  readings: LineReadings,
): TypicalAmounts {
  const seen = vocabulary.foods.map(() => new Map<string, number[]>());
  for (const recipe of recipes) {
    const servings = corpus.servings[recipe] || USUAL_SERVINGS;
    for (const { food, quantity, unit, size } of [...rowAt(corpus.lines, recipe)].flatMap((line) =>
      readings.ofLine(line),
    )) {
      if (!food || !quantity || unitNamed(unit)?.kind === 'share') continue;
      // "1 (15 ounce) can" says more as 15 ounces.
      const [count, name] =
        size?.quantity && size.unit && unitNamed(unit)?.kind === 'container'
          ? [quantity * size.quantity, size.unit]
          : [quantity, unit ?? ''];
      if (!seen[food.id].has(name)) seen[food.id].set(name, []);
      seen[food.id].get(name)!.push(isScalable(name) ? count / servings : count);
    }
  }
  const commonest = seen.map((byUnit) => [...byUnit].sort((a, b) => b[1].length - a[1].length).at(0));
  const unitNames = [...new Set(commonest.map((found) => found?.[0] ?? ''))];
  return {
    quantities: Float32Array.from(commonest, (found) => (found ? median(found[1]) : 0)),
    units: Uint8Array.from(commonest, (found) => unitNames.indexOf(found?.[0] ?? '')),
    unitNames,
  };
}

/** One person's share: as the collection has this food or its nearest kind, else the vocabulary's portion. */
export function typicalAmountOf(food: Food, { quantities, units, unitNames }: TypicalAmounts): Amount {
  const known = [food, ...food.ancestors].find(
    ({ id, traits }) => quantities[id] > 0 && (id === food.id || !traits.has('vague')),
  );
  if (!known) return portionOf(food) ?? {};
  return { quantity: quantities[known.id], unit: unitNames[units[known.id]] || undefined };
}
