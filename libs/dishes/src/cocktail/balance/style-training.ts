import { LineReadings, type Corpus } from '@montagu/corpus';
import { METHODS } from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import type { Balance } from './balance.js';
import { isDrink } from './drink.js';
import { poursOf } from './pours.js';
import { STYLES, type Range, type Style, type StyleName, type StyleRanges } from './styles.js';
import { judge } from './verdict.js';
import { PROFILES } from '../../profiles.js';

/** Enough for steady percentiles, however large the collection. */
const MOST_SAMPLED = 10_000;
const FEWEST_DRINKS = 30;
/** The share of a style's drinks that is left outside at each end of each range. */
const TAIL = 0.1;

/** The middle of the values, and never so narrow that no pourable measures could hit it. */
function middleOf(values: number[], usual: Range): Range {
  const sorted = Float64Array.from(values).sort();
  const [low, high] = [TAIL, 1 - TAIL].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  const margin = Math.max(0, (usual.max - usual.min) / 2 - (high - low)) / 2;
  return { min: Math.floor(Math.max(0, low - margin) * 100) / 100, max: Math.ceil((high + margin) * 100) / 100 };
}

/** The ranges of the styles that have no published ones, as a cocktail collection pours them. */
export function trainStyles(
  corpus: Corpus,
  reader: LineReader,
  readings = new LineReadings(corpus, reader),
): StyleRanges {
  if (!PROFILES[corpus.domain].isDrink) return {};
  const drinks = new Map<StyleName, Balance[]>();
  const stride = Math.ceil(corpus.size / MOST_SAMPLED);
  for (let recipe = 0; recipe < corpus.size; recipe += stride) {
    if (!corpus.teaches[recipe]) continue;
    const ingredients = readings.ofRecipe(recipe);
    if (ingredients.some(({ food, unit }) => !food && unit)) continue;
    const { pours } = poursOf(ingredients);
    if (!isDrink(ingredients, pours)) continue;
    const { family, balance } = judge(pours, { method: METHODS.at(corpus.methods[recipe]) });
    const { style } = family;
    if (!drinks.has(style)) drinks.set(style, []);
    drinks.get(style)!.push(balance);
  }
  const learned: StyleRanges = {};
  for (const [style, balances] of drinks) {
    const { ranges, published }: Style = STYLES[style];
    if (published || balances.length < FEWEST_DRINKS) continue;
    const middle = (key: 'abv' | 'sugar' | 'acid'): Range =>
      middleOf(
        balances.map((each) => each[key]),
        ranges[key],
      );
    // Being alcohol-free is a definition, not a habit.
    const abv = style === 'alcohol-free' ? ranges.abv : middle('abv');
    learned[style] = { ...ranges, abv, sugar: middle('sugar'), acid: middle('acid') };
  }
  return learned;
}
