import { type Food, pluralOf, writeLine, type Amount } from '@montagu/foods';

import { perFood } from './kinds.js';

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Half-and-Half", "Pico de Gallo". */
export const titled = (text: string): string =>
  text.replace(/(?<![\w'])(?!(?:and|of|de|di|el|au|a)\b)[a-z]/g, (letter) => letter.toUpperCase());

/** "a, b and c". Intl's list format is far too slow for the rate at which recipes are written. */
export function listed(words: readonly string[]): string {
  let text = words[0] ?? '';
  for (let at = 1; at < words.length; at++) text += (at === words.length - 1 ? ' and ' : ', ') + words[at];
  return text;
}

export const namesOf = (foods: readonly Food[]): string => listed(foods.map(({ name }) => name));

/** "Olives", but "lettuce": plural where the food's line is. */
export function spokenName(food: Food, amount: Amount): string {
  const plural = food.plural ?? pluralOf(food.name);
  return writeLine({ ...amount, food }).endsWith(plural) ? plural : food.name;
}

/** What a food tastes of, more often than not: "lime" for lime juice. */
export const firstWordOf = perFood(({ name }) => name.split(' ')[0]);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
