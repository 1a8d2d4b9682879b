import { isDecoration, isDrink, poursOf } from '@montagu/dishes';
import type { Allergen, Diet } from '@montagu/core';
import {
  contentsOf,
  forbiddenBy,
  isKindOf,
  type Contents,
  type Food,
  gramsOf,
  type Amount,
  type Ingredient,
} from '@montagu/foods';
import { amountFor } from './amounts.js';
import { poursLike } from './likeness.js';
import { rewritten } from './rewriting.js';
import type { Substitute, Substitutes } from './substitutes.js';

export interface Constraints {
  diets?: readonly Diet[];
  avoidAllergens?: readonly Allergen[];
  /** Foods that the cook lacks or dislikes, with all their kinds. */
  without?: readonly Food[];
}

/** What to do about one ingredient. `label` is a word such as "gluten-free" that the product bought must carry. */
export type Remedy =
  | { kind: 'replaced'; reason: string; food: Food; amount: Amount; label?: string }
  | { kind: 'omitted'; reason: string }
  | { kind: 'stuck'; reason: string };

/** A substitute this good is taken at once. A fair one is taken only for something that can't be left out. */
const GOOD_SCORE = 0.68;
const FAIR_SCORE = 0.5;
/** Shares of the recipe's weight: up to the first is an accent, and from the second a main ingredient. */
const ACCENT_SHARE = 0.04;
const MAIN_SHARE = 0.2;
/** This much is a main ingredient of a recipe of any size. */
const MAIN_GRAMS = 115;
const LAYERS = new Set(['bread', 'filling', 'cheese', 'spread', 'crunch', 'topping']);
/** Nobody who asked for another change wants these brought in with it. */
const UNINVITED = [contentsOf(['meat', 'pork', 'fish', 'crustacean', 'mollusc']), contentsOf(['alcohol'])];

const ALLERGEN_LABELS: Partial<Record<Allergen, string>> = {
  gluten: 'gluten-free',
  milk: 'dairy-free',
  egg: 'egg-free',
  soy: 'soy-free',
  peanut: 'nut-free',
  'tree nut': 'nut-free',
};

/** Finds the least change that makes each ingredient of one recipe meet the constraints. */
export class Replacer {
  readonly isDrink: boolean;
  private readonly forbidden: Contents;
  private readonly labels: string[];
  private readonly totalGrams: number;
  private readonly isSandwich: boolean;
  /** The foods that stay, and those chosen so far. */
  private readonly context: Set<Food>;
  private readonly ranked = new Map<Food, Substitute[]>();

  constructor(
    private readonly substitutes: Substitutes,
    ingredients: readonly Ingredient[],
    private readonly constraints: Constraints,
    isKnownDrink: boolean,
  ) {
    const { diets = [], avoidAllergens = [] } = constraints;
    const labels = [...new Set([...diets, ...avoidAllergens.flatMap((allergen) => ALLERGEN_LABELS[allergen] ?? [])])];
    this.forbidden = forbiddenBy(diets, avoidAllergens);
    this.labels = labels.length > 1 ? [...labels, labels.join(' ')] : labels;
    this.isDrink = isKnownDrink || isDrink(ingredients, poursOf(ingredients).pours);
    this.isSandwich = ingredients.some(({ food }) => food?.roles[0] === 'bread');
    this.totalGrams = ingredients.reduce((sum, each) => sum + (gramsOf(each) ?? 0), 0);
    this.context = new Set(ingredients.flatMap(({ food }) => (food && this.allows(food) ? [food] : [])));
  }

  allows(food: Food): boolean {
    return !(food.mayContain & this.forbidden) && !this.isLacked(food);
  }

  /** Nothing, if the ingredient can stay as it is written. */
  remedyFor(ingredient: Ingredient): Remedy | undefined {
    const { food, alternatives, contains, mayContain, name } = ingredient;
    const choices = food ? [food, ...alternatives] : alternatives;
    if (!(mayContain & this.forbidden) && !choices.some((choice) => this.isLacked(choice))) return undefined;
    const allowed = choices.find((choice) => this.allows(choice));
    if (allowed && (alternatives.length > 0 || contains & this.forbidden)) {
      return this.replaced(
        ingredient,
        allowed,
        1,
        alternatives.length > 0 ? 'the line offers it' : `plain ${allowed.name} will do`,
      );
    }
    if (food && !allowed) return this.replace(ingredient, food);
    return {
      kind: 'stuck',
      reason: `What is in "${name}" is not known, so the recipe can't be vouched for. Check or reword that line.`,
    };
  }

  private isLacked(food: Food): boolean {
    return !!this.constraints.without?.some((kind) => isKindOf(food, kind));
  }

  private replace(ingredient: Ingredient, food: Food): Remedy {
    const labeled = this.labeled(ingredient, food);
    // Where only some brands break the diet, the right brand is the smallest change.
    if (labeled && !(food.contains & this.forbidden)) return labeled;
    const standIn = food.contains & this.forbidden ? this.labeledStandIn(ingredient, food) : undefined;
    if (standIn) return standIn;
    const isMain =
      !this.isDrink &&
      (gramsOf(ingredient) ?? 0) > Math.min(MAIN_GRAMS, this.totalGrams * MAIN_SHARE) &&
      !(food.mayContain & this.forbidden);
    // A concentrate can give the taste of onion, but not the bulk of it.
    const best = this.rank(food).find(({ ratio }) => !isMain || ratio > 0.5);
    const isAccent = this.isAccent(ingredient, food);
    if (best && best.score >= (isAccent || labeled ? GOOD_SCORE : FAIR_SCORE)) {
      this.context.add(best.food);
      return this.replaced(ingredient, best.food, best.ratio, this.substitutes.evidenceFor(food, best.food)[0]);
    }
    if (isAccent)
      return { kind: 'omitted', reason: `nothing allowed is close to ${food.name}, and the recipe can do without it` };
    return (
      labeled ?? {
        kind: 'stuck',
        reason: `Nothing allowed is close enough to ${food.name}, and the recipe can't do without it.`,
      }
    );
  }

  private replaced(ingredient: Ingredient, food: Food, ratio: number, reason: string): Remedy {
    return { kind: 'replaced', reason, food, amount: amountFor(ingredient, food, ratio, this.isDrink) };
  }

  /** A food under a label, if a line that says so then reads as safe. */
  private labeled(ingredient: Ingredient, food: Food, ratio = 1): Remedy | undefined {
    if (this.isLacked(food)) return undefined;
    const amount = amountFor(ingredient, food, ratio, this.isDrink);
    const label = this.labels.find((words) => {
      const [read, other] = this.substitutes.reader.read(rewritten(ingredient, { food, amount, label: words }));
      return !other && read?.food === food && !(read.mayContain & this.forbidden);
    });
    return label
      ? { kind: 'replaced', reason: `only some are ${label}, so check the label`, food, amount, label }
      : undefined;
  }

  /** The usual stand-in for one diet may need a label for another, as vegan bacon may hold gluten. */
  private labeledStandIn(ingredient: Ingredient, food: Food): Remedy | undefined {
    const [standIn, ratio] =
      [...this.substitutes.swaps.freeFromsOf(food)].find(
        ([other]) => !(other.contains & this.forbidden) && this.suits(other, food),
      ) ?? [];
    // Nobody writes "vegan vegetarian sausage".
    if (!standIn || this.allows(standIn) || standIn.name.startsWith('vegetarian')) return undefined;
    return this.labeled(ingredient, standIn, ratio);
  }

  /** Ranked once for each food, so that two lines of it get the same substitute. */
  private rank(food: Food): Substitute[] {
    if (!this.ranked.has(food)) {
      const allows = (other: Food): boolean => this.allows(other) && this.suits(other, food);
      const query = { limit: 5, context: [...this.context], forbidden: this.forbidden, allows };
      const alike = this.substitutes.rank(food, query);
      // With no nuts at all, or no liqueur, nothing alike is left.
      const isExhausted = !(alike[0]?.score >= FAIR_SCORE) && this.isLacked(food);
      this.ranked.set(food, isExhausted ? this.substitutes.rank(food, { ...query, isAvoided: true }) : alike);
    }
    return this.ranked.get(food)!;
  }

  /** A substitute has to do the same job: be pourable in a drink, and be a layer of a sandwich. */
  private suits(other: Food, food: Food): boolean {
    // "Bitter aperitif" is no answer to someone who has no Campari.
    if (this.isDrink && isKindOf(food, other)) return false;
    if (UNINVITED.some((contents) => other.contains & contents && !(food.contains & contents))) return false;
    if (this.isDrink) return poursLike(other, food);
    const isLayer = ({ roles }: Food): boolean => roles.some((role) => LAYERS.has(role));
    return (
      !this.isSandwich ||
      !isLayer(food) ||
      (isLayer(other) && (other.roles[0] === 'bread') === (food.roles[0] === 'bread'))
    );
  }

  private isAccent(ingredient: Ingredient, food: Food): boolean {
    if (ingredient.optional || ingredient.garnish || (this.isDrink && isDecoration(ingredient))) return true;
    if (food.roles[0] === 'seasoning' || food.roles[0] === 'bitters') return true;
    // A little yeast or gelatin is no accent, so beyond those roles only what is there for its taste counts.
    const isForTaste = food.roles.length > 0 || food.group === 'seasoning' || food.group === 'alcohol';
    return (
      isForTaste && food.roles[0] !== 'bread' && (gramsOf(ingredient) ?? Infinity) <= this.totalGrams * ACCENT_SHARE
    );
  }
}
