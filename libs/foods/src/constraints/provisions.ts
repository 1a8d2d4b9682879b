import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';

const CITRUS_PARTS = ['juice', 'zest', 'peel', 'twist'];

/** What anyone who has the food can make in a minute, by name. */
const YIELDS = new Map([
  ...['lemon', 'lime', 'orange', 'grapefruit'].map((fruit): [string, string[]] => [
    fruit,
    CITRUS_PARTS.map((part) => `${fruit} ${part}`),
  ]),
  ['egg', ['egg white', 'egg yolk', 'hard-boiled egg']],
  ['sugar', ['simple syrup', 'rich simple syrup']],
  ['honey', ['honey syrup']],
]);

/** Every food that a recipe may ask for and get from this one: itself, what it is a kind of, and what it yields. */
export function providedBy(food: Food, vocabulary: Vocabulary): Food[] {
  const kinds = [food, ...food.ancestors];
  const yields = kinds.flatMap(({ name }) => YIELDS.get(name) ?? []).flatMap((name) => vocabulary.find(name) ?? []);
  return [...new Set([...kinds, ...yields.flatMap((each) => [each, ...each.ancestors])])];
}
