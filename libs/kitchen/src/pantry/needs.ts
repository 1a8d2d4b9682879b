import { dishOf, isDecoration } from '@montagu/dishes';
import {
  inverted,
  LineReadings,
  rowAt,
  rowCount,
  RowsBuilder,
  TextsBuilder,
  type Corpus,
  type Rows,
  type Texts,
} from '@montagu/corpus';
import type { Food, Ingredient, LineReader } from '@montagu/foods';

/** A need is one thing that a recipe can't do without: any one of a few foods, or something unknown. */
export interface PantrySection {
  /** The foods that meet each need. None for an unknown ingredient. */
  choices: Rows;
  /** Each need in words: "gin or vodka". */
  names: Texts;
  needsOfRecipe: Rows<Uint32Array>;
  recipesOfNeed: Rows<Uint32Array>;
}

/** The foods that would do for an ingredient, or nothing if a cook can go without it. */
function choicesOf({ food, alternatives, optional, garnish }: Ingredient): Food[] | undefined {
  const choices = [...new Set(food ? [food, ...alternatives] : alternatives)];
  if (optional || garnish || choices.some(({ traits }) => traits.has('staple'))) return undefined;
  return choices;
}

/** Whether a drink's line is an unmeasured garnish that doesn't say so: "1 lemon twist". */
const isTrimming = (ingredient: Ingredient, reader: LineReader): boolean =>
  dishOf(reader.domain).isDrink && isDecoration(ingredient);

export function trainPantry(
  corpus: Corpus,
  reader: LineReader,
  readings = new LineReadings(corpus, reader),
): PantrySection {
  const choices = new RowsBuilder(Uint16Array);
  const names = new TextsBuilder();
  const numbers = new Map<string, number>();
  const needOf = (ingredient: Ingredient): number[] => {
    const foods = choicesOf(ingredient)?.sort((a, b) => a.id - b.id);
    if (!foods || isTrimming(ingredient, reader)) return [];
    const name = foods.length > 0 ? foods.map((food) => food.name).join(' or ') : ingredient.name;
    const key = `${foods.length} ${name}`;
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      choices.add(foods.map(({ id }) => id));
      names.addText(name);
    }
    return [numbers.get(key)!];
  };
  const ofLine = new RowsBuilder(Uint32Array);
  for (let line = 0; line < rowCount(corpus.lineTexts); line++) {
    ofLine.add(readings.ofLine(line).flatMap(needOf));
  }
  const { starts, values } = ofLine.finish();
  const ofRecipe = new RowsBuilder(Uint32Array);
  for (let recipe = 0; recipe < corpus.size; recipe++) {
    const needs = new Set<number>();
    for (const line of rowAt(corpus.lines, recipe))
      for (let at = starts[line]; at < starts[line + 1]; at++) needs.add(values[at]);
    ofRecipe.add([...needs]);
  }
  const needsOfRecipe = ofRecipe.finish();
  return {
    choices: choices.finish(),
    names: names.finish(),
    needsOfRecipe,
    recipesOfNeed: inverted(needsOfRecipe, numbers.size),
  };
}
