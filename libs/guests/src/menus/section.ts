import { balanceOf, dishOf, poursOf, STYLE_NAMES, styleOf } from '@montagu/dishes';
import { weightOf, isKindOf, type Food, type LineReader, type Vocabulary } from '@montagu/foods';
import { LineReadings, rowAt, rowCount, RowsBuilder, type Corpus, type Rows } from '@montagu/corpus';
import { METHODS } from '@montagu/core';
import { FOOD_GROUPS } from './food-groups.js';
import guide from './generated/guide.js';

const WHOLE = 255;
export const NO_STYLE = 255;

export interface MenusSection {
  /** For food: each recipe's share of each group by weight, out of `WHOLE`. All are 0 where it can't be weighed. */
  shares: Uint8Array;
  /** For drinks: an index into STYLE_NAMES, and the foods that go in the glass. */
  styles: Uint8Array;
  poured: Rows;
  /** From 1 for the lightest to 255, or 0 if unknown: by a drink's calories, or a dish's fat and sugar against its produce. */
  richness: Uint8Array;
}

const GROUP_COUNT = FOOD_GROUPS.length;
const RICHNESS = FOOD_GROUPS.map((group) => guide.richness[group]);
const KCAL_STEP = 3;

/** Each distinct line's grams of each group. */
function weighLines(
  { lineTexts }: Corpus,
  vocabulary: Vocabulary,
  readings: LineReadings,
): { starts: Uint32Array; groups: number[]; grams: number[] } {
  const exceptions = Object.entries(guide.countsAs);
  const groupOf = (food: Food): number => {
    const [, wanted = food.group] = exceptions.find(([name]) => isKindOf(food, vocabulary.get(name))) ?? [];
    return FOOD_GROUPS.findIndex((group) => group === wanted);
  };
  const byFood = vocabulary.foods.map(groupOf);
  const weighed = { starts: new Uint32Array(rowCount(lineTexts) + 1), groups: [] as number[], grams: [] as number[] };
  for (let line = 0; line < rowCount(lineTexts); line++) {
    for (const ingredient of readings.ofLine(line)) {
      if (!ingredient.food || ingredient.optional || byFood[ingredient.food.id] < 0) continue;
      weighed.groups.push(byFood[ingredient.food.id]);
      weighed.grams.push(weightOf(ingredient).grams);
    }
    weighed.starts[line + 1] = weighed.groups.length;
  }
  return weighed;
}

function weighDishes(
  corpus: Corpus,
  vocabulary: Vocabulary,
  readings: LineReadings,
): Pick<MenusSection, 'shares' | 'richness'> {
  const { starts, groups, grams } = weighLines(corpus, vocabulary, readings);
  const [shares, richness] = [new Uint8Array(corpus.size * GROUP_COUNT), new Uint8Array(corpus.size)];
  const sums = new Float64Array(GROUP_COUNT);
  for (let recipe = 0; recipe < corpus.size; recipe++) {
    sums.fill(0);
    for (const line of rowAt(corpus.lines, recipe))
      for (let at = starts[line]; at < starts[line + 1]; at++) sums[groups[at]] += grams[at];
    const total = sums.reduce((sum, weight) => sum + weight);
    if (!(total > 0 && total < Infinity)) continue;
    sums.forEach((weight, group) => (shares[recipe * GROUP_COUNT + group] = Math.round((weight / total) * WHOLE)));
    richness[recipe] = 1 + (254 * sums.reduce((sum, weight, group) => sum + weight * RICHNESS[group], 0)) / total;
  }
  return { shares, richness };
}

function judgeDrinks(corpus: Corpus, readings: LineReadings): Omit<MenusSection, 'shares'> {
  const [styles, richness] = [new Uint8Array(corpus.size).fill(NO_STYLE), new Uint8Array(corpus.size)];
  const poured = new RowsBuilder(Uint16Array);
  for (let recipe = 0; recipe < corpus.size; recipe++) {
    const ingredients = readings.ofRecipe(recipe);
    const { pours } = poursOf(ingredients);
    const foods = pours.flatMap(({ food }) => (food && !food.traits.has('staple') ? [food.id] : []));
    poured.add([...new Set(foods)]);
    // An unknown ingredient would be a bottle that nobody was told to buy.
    if (foods.length < 2 || ingredients.some(({ food, garnish }) => !food && !garnish)) continue;
    styles[recipe] = STYLE_NAMES.indexOf(styleOf(pours, METHODS[corpus.methods[recipe]]));
    richness[recipe] = Math.min(255, 1 + balanceOf(pours, 'none').kcal / KCAL_STEP);
  }
  return { styles, poured: poured.finish(), richness };
}

export function trainMenus(
  corpus: Corpus,
  reader: LineReader,
  readings = new LineReadings(corpus, reader),
): MenusSection {
  const none = new Uint8Array();
  return dishOf(corpus.domain).isDrink
    ? { ...judgeDrinks(corpus, readings), shares: none }
    : {
        ...weighDishes(corpus, reader.vocabulary, readings),
        styles: none,
        poured: new RowsBuilder(Uint16Array).finish(),
      };
}
