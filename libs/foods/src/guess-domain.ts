import type { Domain } from '@montagu/core';
import { LineReader } from './lines/line-reader.js';
import { builtInVocabulary } from './vocabulary/built-in.js';
import type { Food, Role } from './vocabulary/food.js';

/** How strongly a food's main role speaks for a drink, or below zero for a sandwich. */
const FOR_A_DRINK: Record<Role, number> = {
  bread: -8,
  filling: -2,
  cheese: -2,
  spread: -2,
  crunch: -1,
  topping: -1,
  seasoning: 0,
  'base spirit': 5,
  modifier: 3,
  bitters: 3,
  lengthener: 2,
  sour: 1,
  sweetener: 1,
  body: 1,
  muddled: 0,
  garnish: 0,
};

/** Honey, egg and celery are at home in both, so they count for little. */
function forADrink({ roles, group }: Food): number {
  if (roles.length === 0) return group === 'alcohol' ? FOR_A_DRINK.modifier : 0;
  const [main, ...others] = roles.map((role) => FOR_A_DRINK[role]);
  return others.some((other) => other * main < 0) ? Math.min(0, main / 4) : main;
}

let reader: LineReader | undefined;

/** The kind of dish that some foods or lines are most likely about. Nothing, if they don't say. */
export function guessDomain(texts: readonly string[]): Domain | undefined {
  const ingredients = texts.flatMap((text) => (reader ??= new LineReader(builtInVocabulary())).read(text));
  const sum = ingredients.reduce((total, { food }) => total + (food ? forADrink(food) : 0), 0);
  if (sum === 0) return undefined;
  return sum > 0 ? 'cocktail' : 'sandwich';
}
