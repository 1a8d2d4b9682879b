import {
  isDrink,
  poursOf,
  rangesOf,
  SMALLEST_POUR_ML,
  STYLE_NAMES,
  styleOf,
  trainStyles,
  type Range,
  type Ranges,
  type StyleName,
  type StyleRanges,
} from '@montagu/dishes';
import { linesOf, type Corpus } from '@montagu/corpus';
import { METHODS } from '@montagu/core';
import type { Food, LineReader } from '@montagu/foods';
import { countStyles, type StyleCounts } from '../leanings.js';
import { median } from '../median.js';
import { partOf, PARTS } from './parts.js';

/** How a collection pours its drinks. */
export interface BarHabits {
  styles: StyleCounts;
  ranges: StyleRanges;
  /** The median milliliters of each part in each style, at `style * PARTS.length + part`; 0 if too few say. */
  measures: Float32Array;
  /** For each food, its median measure over that of its part, so that fernet is poured small; 0 if too few say. */
  generosity: Float32Array;
}

const FEWEST_FOR_A_PART = 12;
const FEWEST_FOR_A_FOOD = 4;

export const measureIndex = (style: StyleName, food: Food): number =>
  STYLE_NAMES.indexOf(style) * PARTS.length + PARTS.indexOf(partOf(food));

function mediansOf(
  samples: readonly (readonly [index: number, value: number])[],
  length: number,
  fewest: number,
): Float32Array {
  const lists = Array.from({ length }, (): number[] => []);
  for (const [index, value] of samples) lists[index].push(value);
  return Float32Array.from(lists, (values) => (values.length >= fewest ? median(values) : 0));
}

export function learnBarHabits(corpus: Corpus, recipes: Uint32Array, reader: LineReader): BarHabits {
  const foodCount = reader.vocabulary.foods.length;
  const drinks = Array.from(recipes).flatMap((recipe) => {
    const ingredients = linesOf(corpus, recipe).flatMap((line) => reader.read(line));
    const { pours } = poursOf(ingredients);
    if (!isDrink(ingredients, pours)) return [];
    const foods = ingredients.flatMap(({ food }) => food ?? []);
    return [{ foods, pours, style: styleOf(pours, METHODS.at(corpus.methods[recipe])) }];
  });
  const poured = drinks.flatMap(({ pours, style }) =>
    pours.flatMap(({ food, ml }) =>
      food && ml >= SMALLEST_POUR_ML ? [{ food, ml, index: measureIndex(style, food) }] : [],
    ),
  );
  const measures = mediansOf(
    poured.map(({ index, ml }) => [index, ml]),
    STYLE_NAMES.length * PARTS.length,
    FEWEST_FOR_A_PART,
  );
  const ratios = poured
    .filter(({ index }) => measures[index] > 0)
    .map(({ food, ml, index }) => [food.id, ml / measures[index]] as const);
  return {
    styles: countStyles(
      drinks.map(({ foods, style }) => ({ foods, style: STYLE_NAMES.indexOf(style) })),
      STYLE_NAMES.length,
      foodCount,
    ),
    ranges: trainStyles(corpus, reader),
    measures,
    generosity: mediansOf(ratios, foodCount, FEWEST_FOR_A_FOOD),
  };
}

/** The least share of a style's usual range that pourable measures can be expected to hit. */
const NARROWEST = 0.4;

/** Where the style's usual ranges and the collection's agree, so that the drink is in balance by both. */
export function targetRangesOf(style: StyleName, learned: StyleRanges): Ranges {
  const [usual, own] = [rangesOf(style), rangesOf(style, learned)];
  const shared = (key: 'abv' | 'sugar' | 'acid'): Range => {
    const [min, max] = [Math.max(usual[key].min, own[key].min), Math.min(usual[key].max, own[key].max)];
    return max - min >= NARROWEST * (usual[key].max - usual[key].min) ? { min, max } : usual[key];
  };
  return { ...usual, abv: shared('abv'), sugar: shared('sugar'), acid: shared('acid') };
}
