import { GrowingArray, rowAt, type Corpus } from '@montagu/corpus';
import { mix, sortedIndexOf, type Domain } from '@montagu/core';
import type { Food, Vocabulary } from '@montagu/foods';
import { dishOf } from '@montagu/dishes';

/** The widest definite kind that a food belongs to: `onion` for red onion, where `vegetable` is only a category. */
export const definiteKindOf = (food: Food): Food =>
  food.ancestors.findLast(({ traits }) => !traits.has('vague')) ?? food;

/** The same for the same foods in any order. */
export function fingerprintOf(foods: readonly Food[]): number {
  let sum = 0;
  for (const { id } of foods) sum = (sum + mix(id + 1)) | 0;
  return sum;
}

const isStaple = (food: Food): boolean => food.traits.has('staple');
const isGarnish = ({ roles }: Food, domain: Domain): boolean => dishOf(domain).isDrink && roles.includes('garnish');

/** A drink's garnish and every recipe's salt are no part of its outline, in which any rum is rum. */
const outlineMarks = (foods: readonly Food[], domain: Domain): Int32Array =>
  Int32Array.from(foods, (food) => (isStaple(food) || isGarnish(food, domain) ? 0 : mix(~definiteKindOf(food).id)));

/**
 * Fingerprints of every recipe, however rated, with salt and ice left out. A drink has another without its garnish,
 * since a Negroni with no orange is still a Negroni, and every recipe has one of its outline.
 */
export function trainCopies(corpus: Corpus, { foods }: Vocabulary): Int32Array {
  const plain = Int32Array.from(foods, (food) => (isStaple(food) ? 0 : fingerprintOf([food])));
  const bare = plain.map((mark, id) => (isGarnish(foods[id], corpus.domain) ? 0 : mark));
  const found = new GrowingArray(Int32Array);
  for (const marks of [plain, bare, outlineMarks(foods, corpus.domain)]) {
    for (let recipe = 0; recipe < corpus.size; recipe++) {
      found.push(rowAt(corpus.foods, recipe).reduce((sum, food) => (sum + marks[food]) | 0, 0));
    }
  }
  return found
    .finish()
    .sort()
    .filter((mark, at, marks) => mark !== marks[at - 1]);
}

/** Tells whether the collection already holds a recipe. */
export class Copies {
  private readonly outlines: Int32Array;

  constructor(
    private readonly fingerprints: Int32Array,
    domain: Domain,
    { foods }: Vocabulary,
  ) {
    this.outlines = outlineMarks(foods, domain);
  }

  has(foods: readonly Food[]): boolean {
    return this.holds(fingerprintOf(foods.some(isStaple) ? foods.filter((food) => !isStaple(food)) : foods));
  }

  /** Whether some recipe differs only in the kinds of its foods: cognac for brandy, romaine for iceberg. */
  hasTwinOf(foods: readonly Food[]): boolean {
    return this.holds(foods.reduce((sum, { id }) => (sum + this.outlines[id]) | 0, 0));
  }

  private holds(fingerprint: number): boolean {
    return sortedIndexOf(this.fingerprints, fingerprint) >= 0;
  }
}
