import { impossible, type Allergen, type Diet } from '@montagu/core';
import { forbiddenBy, UNKNOWN, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { providedBy } from './provisions.js';
import type { Ingredient } from '../ingredient.js';

export interface Limits {
  diets?: readonly Diet[];
  avoidAllergens?: readonly Allergen[];
  /** Left out, with their kinds and what is made from them. */
  without?: readonly Food[];
  /** Use nothing but these, what they yield (a lime's juice), and staples such as salt and ice. */
  only?: readonly Food[];
}

const traces = new WeakMap<Food, readonly Food[]>();

/** A food's kinds, and whatever is named after it: whoever leaves out lime wants no lime juice. */
function tracesOf(food: Food, vocabulary: Vocabulary): readonly Food[] {
  let found = traces.get(food);
  if (!found) {
    const named = vocabulary.foods.filter(({ name }) => ` ${name} `.includes(` ${food.name} `));
    traces.set(food, (found = vocabulary.foods.filter((other) => named.some((kind) => isKindOf(other, kind)))));
  }
  return found;
}

/** A food and what it yields, such as a lime's juice. Its wider kinds would only make a recipe vaguer. */
const usesOf = (food: Food, vocabulary: Vocabulary): Food[] =>
  providedBy(food, vocabulary).filter((use) => use === food || !(use.traits.has('vague') || isKindOf(food, use)));

/** What a request rules out. */
export class Constraints {
  readonly forbidden: Contents;
  readonly leftOut?: ReadonlySet<Food>;
  readonly only?: ReadonlySet<Food>;

  constructor(
    readonly limits: Limits,
    vocabulary: Vocabulary,
  ) {
    const { diets = [], avoidAllergens = [], without, only } = limits;
    this.forbidden = forbiddenBy(diets, avoidAllergens);
    if (without?.length) this.leftOut = new Set([...new Set(without)].flatMap((food) => tracesOf(food, vocabulary)));
    if (only?.length) this.only = new Set([...new Set(only)].flatMap((food) => usesOf(food, vocabulary)));
  }

  allows(food: Food): boolean {
    if (food.mayContain & this.forbidden || this.leftOut?.has(food)) return false;
    return !this.only || this.only.has(food) || food.traits.has('staple');
  }

  /** Whether this very ingredient may be used, going by its own contents and all that it is made from. */
  admits({ food, madeFrom, mayContain }: Ingredient): boolean {
    return (
      !(mayContain & this.forbidden) &&
      (!food || this.allows(food)) &&
      !madeFrom.some((part) => this.leftOut?.has(part))
    );
  }

  /** Refuses a food that was asked for but breaks a constraint. */
  checkSeed(food: Food): void {
    const { diets = [], avoidAllergens = [], without = [] } = this.limits;
    const refuse = (why: string): never => {
      throw impossible(`"${food.name}" ${why}. Choose another food, or drop that constraint.`);
    };
    const kind = without.find((kind) => isKindOf(food, kind));
    if (kind) refuse(kind === food ? 'is also left out' : `is a kind of ${kind.name}, which is left out`);
    if (!(food.mayContain & this.forbidden)) return;
    const breaks = (forbidden: Contents): boolean => (food.mayContain & forbidden) !== 0;
    const surely = (forbidden: Contents): boolean => (food.contains & forbidden & ~UNKNOWN) !== 0;
    const diet = diets.find((diet) => breaks(forbiddenBy([diet])));
    if (diet) refuse(`is not ${surely(forbiddenBy([diet])) ? '' : 'always '}${diet}`);
    const allergen = avoidAllergens.find((allergen) => breaks(forbiddenBy([], [allergen])))!;
    refuse(`${surely(forbiddenBy([], [allergen])) ? 'contains' : 'may contain'} ${allergen}, an allergen to avoid`);
  }
}
