import { gramsOf, millilitersOf, portionOf, type Measurable } from './measures.js';
import type { Ingredient } from '../ingredient.js';

const weigh = (amount: Measurable): number | undefined => gramsOf(amount) ?? millilitersOf(amount);

/** With no amount, a garnish or a staple weighs nothing, and any other food is guessed at one usual portion. */
export function weightOf(ingredient: Ingredient): { grams: number; isGuess: boolean } {
  const { food, garnish } = ingredient;
  const stated = weigh(ingredient);
  if (stated !== undefined || !food || garnish || food.traits.has('staple'))
    return { grams: stated ?? 0, isGuess: false };
  return { grams: weigh({ ...portionOf(food), food }) ?? 0, isGuess: true };
}
