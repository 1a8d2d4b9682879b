import type { Allergen, Diet, Method } from '@montagu/core';
import type { Food } from '@montagu/foods';

/** What one person likes. Weights run from -1 (hates) to 1 (loves). */
export interface Taste {
  foods: readonly { food: Food; weight: number }[];
  pairs: readonly { first: Food; second: Food; weight: number }[];
}

/** Every field may be left out. `create` checks the numbers and names itself. */
export interface CreationRequest {
  /** Always among the ingredients. */
  seeds?: readonly Food[];
  /** Kept from an earlier result while the rest is made anew. */
  keep?: readonly Food[];
  /** How many ingredients, extras not counted. Without it, as many as suit the recipe. */
  size?: number;
  /** How many recipes; one by default. Fewer come back when no more different ones can be found. */
  count?: number;
  diets?: readonly Diet[];
  avoidAllergens?: readonly Allergen[];
  /** Left out, with all their kinds. */
  without?: readonly Food[];
  /** Use nothing but these, what they yield (a lime's juice), the seeds, and staples such as salt and ice. */
  only?: readonly Food[];
  /** From 0 (classic) to 1 (surprising). */
  adventure?: number;
  servings?: number;
  /** `us`, the default, or `metric`. */
  units?: string;
  /** For a cocktail. */
  style?: string;
  randomSeed?: number;
  taste?: Taste;
}

/** Why an ingredient is there. The counts are of the recipes that the model learned from. */
export interface Reason {
  text: string;
  /** The other ingredient that speaks most for this one; empty when none does. */
  partner: string;
  /** Recipes with both. */
  together: number;
  /** Recipes with this food. */
  recipes: number;
  /** Recipes with the partner. */
  partnerRecipes: number;
  examples: readonly { id: string; title: string }[];
}

/** A food with its amount. */
export interface Portion {
  food: string;
  /** As a person would write it. It reads back to `food`. */
  line: string;
  /** 0 when the line gives no amount. */
  quantity: number;
  /** Empty for a bare count. */
  unit: string;
  role: string;
  color: string;
}

export interface CreatedIngredient extends Portion {
  reason: Reason;
}

export interface DietFacts {
  allergens: readonly Allergen[];
  /** Further allergens that some usual versions of the ingredients hold. */
  mayContain: readonly Allergen[];
  diets: readonly Diet[];
}

/** One drink as served. */
export interface ServedBalance {
  volumeMl: number;
  abv: number;
  sugar: number;
  acid: number;
  water: number;
  kcal: number;
}

/** Results share their parts with one another, so treat them as read-only. */
export interface CreatedRecipe extends DietFacts {
  name: string;
  /** From the bottom layer to the top, or in pouring order. */
  ingredients: readonly CreatedIngredient[];
  /** Ice, garnish and seasoning to taste. They obey the constraints and count for allergens and diets. */
  extras: readonly Portion[];
  instructions: readonly string[];
  servings: number;
  style?: string;
  method?: Method;
  glass?: string;
  garnish?: string;
  balance?: ServedBalance;
}
