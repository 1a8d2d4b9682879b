import { portionOf, roughGramsOf } from './measures.js';
import type { Ingredient } from '../ingredient.js';

/** With no amount, a garnish or a staple weighs nothing, and any other food is guessed at one usual portion. */
export function weightOf(ingredient: Ingredient): { grams: number; isGuess: boolean } {
  const { food, garnish } = ingredient;
  const stated = roughGramsOf(ingredient);
  if (stated !== undefined || !food || garnish || food.traits.has('staple'))
    return { grams: stated ?? 0, isGuess: false };
  return { grams: roughGramsOf({ ...portionOf(food), food }) ?? 0, isGuess: true };
}
