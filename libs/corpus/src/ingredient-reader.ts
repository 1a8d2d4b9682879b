import { standsAlone, type Ingredient, type LineReader } from '@montagu/foods';
import { ingredientsOf, type Corpus } from './corpus.js';
import { rowAt, rowCount, textAt } from './rows.js';

/** How many lines' readings are kept at once, which bounds the heap. The lines that recur most turn up early. */
export const MOST_READINGS = 200_000;

/** `ingredientsOf`, for a pass over many recipes: a line that stands alone is decoded and read only once. */
export function ingredientReader(corpus: Corpus, reader: LineReader): (recipe: number) => Ingredient[] {
  const readings = new Array<readonly Ingredient[] | undefined>(Math.min(MOST_READINGS, rowCount(corpus.lineTexts)));
  return (recipe) => {
    const ingredients: Ingredient[] = [];
    for (const line of rowAt(corpus.lines, recipe)) {
      let reading = readings[line];
      if (!reading) {
        const text = textAt(corpus.lineTexts, line);
        reading = reader.read(text);
        if (!standsAlone(text, reading, reader)) return ingredientsOf(corpus, recipe, reader);
        if (line < readings.length) readings[line] = reading;
      }
      ingredients.push(...reading);
    }
    return ingredients;
  };
}
