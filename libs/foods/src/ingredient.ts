import BOTTLES from './vocabulary/generated/bottles.js';
import type { Prep } from './house/house.js';
import type { StockedProduct } from './house/stock.js';
import { usualState } from './lines/state.js';
import type { Contents } from './vocabulary/contents.js';
import type { Composition, Food } from './vocabulary/food.js';

/** How much of something. Units are singular American names, kept as the line gave them. */
export interface Amount {
  quantity?: number;
  /** The top of a range. */
  quantityMax?: number;
  unit?: string;
}

/** What has been done to a food before it reaches the recipe. */
export type State = 'cooked' | 'dried' | 'infused';

/**
 * Whatever a user names: part of a line, a seed, a bottle, something on a shelf. It is more than its canonical food, and
 * every question carries it through whole. Readers may share it between calls, so it is never changed.
 */
export interface Ingredient extends Readonly<Amount> {
  /** Absent when the vocabulary has no good match. */
  readonly food?: Food;
  /** The words that name it, in lower case, without amount or notes. */
  readonly name: string;
  /** What its user calls it, to answer in: "Smith & Cross", "cooked prawns". After an amount, it reads back the same. */
  readonly ownName: string;
  readonly state?: State;
  /** The maker's name that it was given by: "Tanqueray". */
  readonly brand?: string;
  /** The other foods that went into it: the bacon of "bacon-washed bourbon", or all those of a house recipe. */
  readonly madeFrom: readonly Food[];
  /** Its own alcohol, sugar and acid, where it can be poured. */
  readonly composition?: Composition;
  /** Where the alcohol of `composition` comes from: the user's words, the known bottle, or what is usual for the food. */
  readonly strength?: 'stated' | 'bottle' | 'usual';
  /** How sure the link to `food` is, from 0 to 1. */
  readonly confidence: number;
  /** The other foods of "A or B". */
  readonly alternatives: readonly Food[];
  readonly optional: boolean;
  /** For garnish, for serving, or to taste. */
  readonly garnish: boolean;
  /** Preparation and other remarks: "thinly sliced". */
  readonly note?: string;
  /** What one `unit` holds: the 5 oz of "1 (5 oz) can", or the 568 ml of a pint in a British collection. */
  readonly size?: Amount;
  /** The strength that the line states, in percent. */
  readonly abv?: number;
  /** As on `Food`, but counting the alternatives and the line's other words ("bacon-wrapped", "vegan"). */
  readonly contains: Contents;
  /** Holds `UNKNOWN` when the food, or an alternative, is unknown. */
  readonly mayContain: Contents;
  /** The recipe of the collection that it is. It may then have no `food`, and still be fully known. */
  readonly prep?: Prep;
  /** The product in stock that it uses. */
  readonly product?: StockedProduct;
  /** The names of the products in stock that it could be, where there are several. */
  readonly rivals?: readonly string[];
  /** The house item that it points to and that has no recipe: "house zhoug". */
  readonly missingRecipe?: string;
  /** Why less is claimed of it than might be, as a sentence for the answer. */
  readonly caveat?: string;
}

/** Whatever reads lines: a `LineReader`, or the part of one that a house or a stored recipe sees. */
export interface Reader {
  read(line: string): readonly Ingredient[];
}

/** A canonical food with nothing of its own. */
export const plainIngredient = (food: Food, amount: Amount = {}): KnownIngredient => ({
  ...amount,
  food,
  name: food.name,
  ownName: food.name,
  state: usualState(food),
  madeFrom: [],
  composition: food.composition,
  strength: food.composition && 'usual',
  confidence: 1,
  alternatives: [],
  optional: false,
  garnish: false,
  contains: food.contains,
  mayContain: food.mayContain,
});

/** An ingredient whose food is known. */
export type KnownIngredient = Ingredient & { readonly food: Food };

const isKindOfBottle = (ownName: string, { name }: Food): boolean =>
  ownName.toLowerCase() === name &&
  BOTTLES.kinds.some((kind) => ` ${name}`.endsWith(` ${kind}`)) &&
  !BOTTLES.proper.includes(ownName.split(' ')[0]);

/** A sheet's "Lemon juice" is lemon juice within a line, where a maker's name keeps its capital. */
export function inSentence<T extends Ingredient>(ingredient: T): T {
  const { ownName, brand, food } = ingredient;
  const isCommon =
    food &&
    !brand &&
    (food.group !== 'alcohol' || isKindOfBottle(ownName, food)) &&
    /^\p{Lu}[^\p{Lu}\d]*$/u.test(ownName);
  return isCommon ? { ...ingredient, ownName: ownName.toLowerCase() } : ingredient;
}

export const isKnown = <T extends Ingredient>(each: T): each is T & KnownIngredient => each.food !== undefined;
