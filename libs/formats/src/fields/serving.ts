import type { Method } from '@montagu/core';

const STATED: [RegExp, Method][] = [
  [/^(dry |double )?shaken?\b/i, 'shaken'],
  [/^stir(red)?\b(?![- ]fr)/i, 'stirred'],
  [/^(buil[dt]|layer(ed)?$)/i, 'built'],
  [/^blend(ed|er)?\b/i, 'blended'],
];

/** The name of a drink's method, from a word such as "Shake". */
export const methodNamed = (word: string): Method | undefined => STATED.find(([pattern]) => pattern.test(word))?.[1];

const DRINK = /\b(glass(es)?|shaker|coupe|flute|highball|tumbler|goblet|(over|with|of) (\w+ )?ice)\b/i;
const COOKING = /\b(bak(e|ing)|oven|skillet|fry|grill|saucepan|simmer|dough|batter|marinade|salad|dish|plate)\b/i;

const DESCRIBED: [RegExp, Method][] = [
  [/\bblender\b|\bblend (with|until|at|all|on|for|the)\b/i, 'blended'],
  [/(?<!(not|n't|never) )\bshake\b/i, 'shaken'],
  [/\bstir\b[^]{0,150}\bstrain\b|\bmixing glass\b[^]{0,150}\bstir\b/i, 'stirred'],
  [/\b(build|layer(ed)?|floats?)\b/i, 'built'],
  [
    /^(?![^]*\b(strain|shaker|mixing)\b)[^]*\b(pour|fill|add|top|put|place|combine|mix|stir)\b[^.]{0,80}\b(glass|flute|mug|ice)\b/i,
    'built',
  ],
];

const GLASS =
  /\b(cocktail|martini|old[- ]fashioned|rocks|high ?ball|collins|champagne|wine|sour|shot|hurricane|margarita|punch|sherry|claret|cordial|whiske?y|pint|beer|ale|fizz|pousse[- ]caf[eé]|irish coffee|nick (?:&|and) nora) glass|\b(coupe|flute|goblet|tumbler|snifter|highball|julep cup|(?:copper|tiki) mug)/gi;

/** The method and glass, where a drink's instructions make them plain. */
export function servingIn(steps: string[], isKnownDrink: boolean): { method?: Method; glass?: string } {
  const text = steps.join(' ');
  if (text.length > 3000 || !(isKnownDrink || (DRINK.test(text) && !COOKING.test(text)))) return {};
  const glass = [...text.matchAll(GLASS)].at(-1);
  return {
    method: DESCRIBED.find(([pattern]) => pattern.test(text))?.[1],
    glass: (glass?.[1] ?? glass?.[2])?.toLowerCase(),
  };
}
