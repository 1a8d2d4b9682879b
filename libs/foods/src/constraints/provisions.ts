import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import YIELDS from './generated/yields.js';

const yields = new Map(Object.entries(YIELDS));

/** Every food that a recipe may ask for and get from this one: itself, what it is a kind of, and what it yields. */
export function providedBy(food: Food, vocabulary: Vocabulary): Food[] {
  const kinds = [food, ...food.ancestors];
  const made = kinds.flatMap(({ name }) => yields.get(name) ?? []).map((name) => vocabulary.get(name));
  return [...new Set([...kinds, ...made.flatMap((each) => [each, ...each.ancestors])])];
}
