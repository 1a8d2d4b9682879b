import type { Method, Misspelling } from '@montagu/core';
import type { Balance } from '@montagu/dishes';
import type { ConstrainedRequest, DietFacts, Food, KnownIngredient } from '@montagu/foods';

/** What one person likes. Weights run from -1 (hates) to 1 (loves). */
export interface TasteProfile {
  foods: readonly { food: Food; weight: number }[];
  pairs: readonly { first: Food; second: Food; weight: number }[];
}

export const EFFORTS = ['bought', 'quick', 'prep day'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Every field may be left out. Foods are free text. `GenerateRequest` in generation.proto explains each. */
export interface CreationRequest extends ConstrainedRequest {
  seeds?: readonly string[];
  keep?: readonly string[];
  brief?: string;
  like?: string;
  size?: number;
  count?: number;
  effort?: string;
  fromStock?: boolean;
  maxCost?: number;
  maxKcal?: number;
  adventure?: number;
  servings?: number;
  units?: string;
  style?: string;
  randomSeed?: number;
  taste?: TasteProfile;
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
  examples: { id: string; title: string }[];
}

/** An ingredient with its amount. */
export interface Portion {
  /** The canonical food that it is a kind of. */
  food: string;
  /** What a menu would call it. */
  name: string;
  /** As a person would write it. It reads back to `food`. */
  line: string;
  /** 0 when the line gives no amount. */
  quantity: number;
  /** Empty for a bare count. */
  unit: string;
  role: string;
  color: string;
  /** The kitchen doesn't use it yet. */
  toBuy?: boolean;
}

export interface CreatedIngredient extends Portion {
  /** What it does in the recipe, as the repertoire names it. */
  job: string;
  reason: Reason;
  /** For a component or a prepared main: its own lines, and how much they make. */
  madeFrom?: Portion[];
  makes?: string;
  minutes?: number;
}

export interface CreatedRecipe extends DietFacts {
  name: string;
  description: string;
  why: string;
  /** From the bottom layer to the top, or in pouring order. */
  ingredients: CreatedIngredient[];
  /** Ice, garnish and seasoning to taste. They obey the constraints and count for allergens and diets. */
  extras: Portion[];
  instructions: string[];
  servings: number;
  /** The palette and the form that it was made in. */
  palette: string;
  form: string;
  /** The recipe that it is a riff on. */
  riffOn?: string;
  /** Its ingredients and extras, each measured and with any component's lines, for costing and for a menu's sheets. */
  measured: KnownIngredient[];
  style?: string;
  method?: Method;
  glass?: string;
  garnish?: string;
  balance?: Balance;
}

export interface Creation {
  recipes: CreatedRecipe[];
  units: string;
  /** What the request's words were taken to mean, and those that were passed over. */
  understood: string[];
  notUnderstood: string[];
  misspellings: Misspelling[];
  notes: string[];
}
