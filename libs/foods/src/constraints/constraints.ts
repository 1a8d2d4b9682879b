import { foldedWords, impossible, type Allergen, type Diet } from '@montagu/core';
import type { Ingredient, KnownIngredient } from '../ingredient.js';
import { forbiddenBy, UNKNOWN, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { isCoffee, isDecaf } from './decaf.js';
import { exclusionOf, isProduct, holdsProduct } from './exclusion.js';
import { providedBy } from './provisions.js';

export interface Limits {
  diets?: readonly Diet[];
  avoidAllergens?: readonly Allergen[];
  /** A food is left out with its kinds, its close relatives and what is made from them. A brand or a house recipe is left out alone. */
  without?: readonly KnownIngredient[];
  /** Use nothing but these, what they yield (a lime's juice), and staples such as salt and ice. */
  only?: readonly KnownIngredient[];
}

/** A food and what it yields, such as a lime's juice. Its wider kinds would only make a recipe vaguer. */
const usesOf = (food: Food, vocabulary: Vocabulary): Food[] =>
  providedBy(food, vocabulary).filter((use) => use === food || !(use.traits.has('vague') || isKindOf(food, use)));

/** What a request rules out. */
export class Constraints {
  /** What the diets and the allergens rule out, to test against `mayContain`. */
  readonly forbidden: Contents;
  /** Each food that `only` provides, with the first item that does. */
  readonly only?: ReadonlyMap<Food, KnownIngredient>;
  /** Whether it admits everything. */
  readonly isEmpty: boolean;
  /** What the left-out foods are the source of, to test against `contains`. */
  readonly leftOutContents: Contents = 0;
  private readonly leftOutFoods = new Set<Food>();
  private readonly leftOutWords = new Set<string>();
  private readonly leftOutProducts: readonly KnownIngredient[];
  /** Whether coffee is left out, and only for its caffeine. */
  private readonly sparesDecaf: boolean;
  /** Each item of `without` by itself, to tell which one is to blame. */
  private singly?: Constraints[];

  constructor(
    readonly limits: Limits,
    private readonly vocabulary: Vocabulary,
  ) {
    const { diets = [], avoidAllergens = [], without = [], only = [] } = limits;
    this.forbidden = forbiddenBy(diets, avoidAllergens);
    this.isEmpty = !this.forbidden && without.length + only.length === 0;
    this.leftOutProducts = without.filter(isProduct);
    const coffees = without.filter(isCoffee);
    this.sparesDecaf = coffees.length > 0 && coffees.every(({ ownName }) => ownName === 'caffeine');
    for (const food of new Set(without.filter((item) => !isProduct(item)).map((item) => item.food))) {
      const { foods, contents, words } = exclusionOf(food, vocabulary);
      for (const each of foods) this.leftOutFoods.add(each);
      for (const word of words) this.leftOutWords.add(word);
      this.leftOutContents |= contents;
    }
    if (only.length === 0) return;
    const usable = only.filter((item) => !(item.mayContain & this.forbidden) && !this.isLeftOut(item));
    const yielded = usable.flatMap((item) => usesOf(item.food, vocabulary).map((use) => [use, item] as const));
    // The last entry for a food wins, and an item that is the food comes before one that only yields it.
    this.only = new Map([...usable.map((item) => [item.food, item] as const), ...yielded].reverse());
  }

  /** These constraints, with some more left out. */
  without(items: readonly KnownIngredient[]): Constraints {
    return new Constraints({ ...this.limits, without: [...(this.limits.without ?? []), ...items] }, this.vocabulary);
  }

  /** Coffee as decaf, where only that may be used. Anything else stays as it is. */
  decaffeinated(ingredient: KnownIngredient): KnownIngredient {
    if (!this.sparesDecaf || !isCoffee(ingredient) || isDecaf(ingredient) || isProduct(ingredient)) return ingredient;
    const name = `decaf ${ingredient.food.name}`;
    return { ...ingredient, name, ownName: name, product: undefined, madeFrom: [this.vocabulary.get('decaf coffee')] };
  }

  /** Whether a plain food may be used. */
  allows(food: Food): boolean {
    return !(food.mayContain & this.forbidden) && !this.leavesOut(food) && this.isAtHand(food);
  }

  /** Whether this very ingredient may be used, going by its own contents, its brand and all that it is made from. */
  admits(ingredient: Ingredient): boolean {
    const { food, mayContain } = ingredient;
    return !(mayContain & this.forbidden) && !this.isLeftOut(ingredient) && (!food || this.isAtHand(food));
  }

  /** Whether a recipe may be offered, going by its lines as read. */
  admitsAll(ingredients: readonly Ingredient[]): boolean {
    return ingredients.every((ingredient) => this.admits(ingredient));
  }

  /** Whether `without` covers a plain food. */
  leavesOut(food: Food): boolean {
    return this.leftOutFoods.has(food) || (food.contains & this.leftOutContents) !== 0;
  }

  /** Whether `without` covers something for its name, or for that of a part: pickled cherries, where pickles are left out. */
  leavesOutByName({ ownName, prep }: Ingredient): boolean {
    return (
      this.leftOutWords.size > 0 &&
      [ownName, ...(prep?.lines ?? [])].flatMap(foldedWords).some((word) => this.leftOutWords.has(word))
    );
  }

  /** Whether a food is ruled out for what it holds, such as milk or meat, and so its like are too. */
  avoids({ contains, mayContain }: Food): boolean {
    return ((mayContain & this.forbidden) | (contains & this.leftOutContents)) !== 0;
  }

  /** Refuses an ingredient that was asked for but breaks a constraint. What is asked for need not be among `only`. */
  check(ingredient: Ingredient): void {
    const objection = this.objectionTo(ingredient);
    if (!objection) return;
    const isInDoubt = !(ingredient.contains & this.forbidden) && !this.isLeftOut(ingredient) && !ingredient.product;
    const otherwise =
      isInDoubt && this.limits.avoidAllergens?.length ? ", or add yours to the stock with its label's allergens" : '';
    throw impossible(`${objection}. Choose another food${otherwise}.`);
  }

  /** Which diet, allergen or left-out food an ingredient breaks, in its user's words: `"brie" is not vegan`. */
  objectionTo(ingredient: Ingredient): string | undefined {
    const why = this.whyLeftOut(ingredient) ?? this.whyForbidden(ingredient);
    return why && `"${ingredient.ownName}" ${why}`;
  }

  private isAtHand(food: Food): boolean {
    return !this.only || this.only.has(food) || food.traits.has('staple');
  }

  private isLeftOut(ingredient: Ingredient): boolean {
    const { food, contains, madeFrom, alternatives } = ingredient;
    if (this.sparesDecaf && isDecaf(ingredient)) return (contains & this.leftOutContents) !== 0;
    const isCovered = (part: Food): boolean => this.leftOutFoods.has(part);
    return (
      (contains & this.leftOutContents) !== 0 ||
      (food !== undefined && isCovered(food) && !this.isSparedByClaim(food, contains)) ||
      madeFrom.some(isCovered) ||
      alternatives.some(isCovered) ||
      this.leavesOutByName(ingredient) ||
      this.leftOutProducts.some((product) => holdsProduct(ingredient, product))
    );
  }

  /** Caesar dressing is made from anchovies, but one that says "vegan" is not. */
  private isSparedByClaim(food: Food, contains: Contents): boolean {
    const denied = food.contains & ~contains;
    if (!denied) return false;
    const kept = [food, ...food.from.filter((source) => !(source.contains & denied))];
    return !this.limits.without!.some(
      (item) => !isProduct(item) && kept.some(exclusionOf(item.food, this.vocabulary).counts),
    );
  }

  private whyLeftOut(ingredient: Ingredient): string | undefined {
    if (!this.isLeftOut(ingredient)) return undefined;
    const { food } = ingredient;
    const without = this.limits.without!;
    this.singly ??= without.map((each) => new Constraints({ without: [each] }, this.vocabulary));
    const item = without[this.singly.findIndex((each) => each.isLeftOut(ingredient))];
    if (isProduct(item) || item.food === food) return 'is also left out';
    const isKind = food && exclusionOf(item.food, this.vocabulary).counts(food);
    const relation = isKind || this.leavesOutByName(ingredient) ? 'is a kind of' : 'is made with';
    return `${relation} ${item.ownName}, which is left out`;
  }

  private whyForbidden({ contains, mayContain }: Ingredient): string | undefined {
    const { diets = [], avoidAllergens = [] } = this.limits;
    const causes = [
      ...diets.map((diet) => ({ bits: forbiddenBy([diet]), sure: `is not ${diet}`, unsure: `is not always ${diet}` })),
      ...avoidAllergens.map((allergen) => ({
        bits: forbiddenBy([], [allergen]),
        sure: `contains ${allergen}, an allergen to avoid`,
        unsure: `may contain ${allergen}, an allergen to avoid`,
      })),
    ];
    return (
      causes.find(({ bits }) => contains & bits & ~UNKNOWN)?.sure ??
      causes.find(({ bits }) => mayContain & bits)?.unsure
    );
  }
}
