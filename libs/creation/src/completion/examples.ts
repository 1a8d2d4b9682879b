import { rowAt, rowCount } from '@montagu/corpus';
import { shuffled, type Random } from '@montagu/core';
import { Clues, type CluesSection } from './clues.js';

/** The clues of a shortlist, and the place on it of the food that was hidden. */
export interface Example {
  clues: Float32Array;
  answer: number;
}

export const EXAMPLE_LENGTH = 30;
/** The ranker is small, and learns little more from further ones. */
const MOST_HIDDEN = 16_000;
/** Forgetting a recipe takes time, so at least this share of its foods are hidden in turn. */
const LEAST_SHARE = 0.3;

/**
 * Hides foods from the collection's own recipes. Each recipe is forgotten while it is asked about, or the ranker would
 * learn to trust whichever clue remembers it best.
 */
export function examplesOf(section: CluesSection, random: Random): Example[] {
  const { precedents } = section;
  const clues = new Clues(section, EXAMPLE_LENGTH);
  const share = Math.max(LEAST_SHARE, MOST_HIDDEN / precedents.values.length);
  const examples: Example[] = [];
  let left = MOST_HIDDEN;
  for (const precedent of shuffled(Array(rowCount(precedents)).keys(), random)) {
    if (left <= 0) break;
    const recipe = [...rowAt(precedents, precedent)];
    if (recipe.length < 2) continue;
    clues.forget(precedent);
    for (const hidden of recipe.filter(() => random() < share)) {
      left--;
      const answer = clues.consider(recipe.filter((food) => food !== hidden)).indexOf(hidden);
      if (answer >= 0) examples.push({ clues: clues.describe(), answer });
    }
  }
  return examples;
}
