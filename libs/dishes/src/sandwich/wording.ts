import { capitalized, hashOf, listed, titled, withArticle } from '@montagu/core';
import { isAmong, pluralOf, singularOf } from '@montagu/foods';
import type { Serving } from '../repertoire/craft.js';
import { numberedName } from '../repertoire/prose.js';
import type { Classic } from './classics.schema.js';
import type { Portioned } from './mentions.js';
import { isDull, offTheShelf, untreated } from './names.js';
import { handlingOf, isFrozen } from './steps.js';

/** In characters: what fits a line of a board. */
const LONGEST_NAME = 64;

/** As a guest reads it. Only the center is said to be seared or crisped. */
function nameOf(layer: Portioned): string {
  const {
    job,
    portion,
    item: { preparation },
  } = layer;
  const isAsWritten = job === 'bread' || (preparation?.lines.length && !isAmong(['sausage'], portion.food));
  const own = isAsWritten ? portion.ownName : numberedName(portion);
  const name = offTheShelf(job === 'bread' ? own.replace(/ loaf$/, ' bread') : own, portion);
  if (!preparation?.isCooked || preparation.lines.length > 0) return job === 'main' ? name : untreated(name, layer);
  if (preparation.steps[0].includes('into a thin patty'))
    return `${name.replace(/^(ground|minced) | mince$/i, '')} patty`;
  return /^eggs?$/.test(name) ? `fried ${name}` : name;
}

/** "a soft bap", "steamed buns", "granary bread". Stock is named in the plural, or by the loaf. */
function breadName(bread: Portioned): string {
  const name = nameOf(bread);
  const { quantity = 1, unit } = bread.portion;
  if (unit !== undefined) return name;
  if (/( breads?|ciabatta|focaccia|naan|lavash|roti)$/i.test(name)) return singularOf(name);
  return quantity > 1 ? pluralOf(singularOf(name)) : withArticle(singularOf(name));
}

/** As it goes before a noun: a "Sausage Melt", but a "Baked Beans Melt". */
function before(center: Portioned): string {
  const name = untreated(nameOf(center), center);
  return name === center.portion.brand || center.portion.food.name.endsWith('s') ? name : singularOf(name);
}

/** The center first, and the bread last. */
function byImportance(parts: readonly Portioned[]): Portioned[] {
  const order = ['main', 'cheese', 'partner', 'creamy', 'sauce', 'sharp', 'fresh', 'finish', 'seasoning', 'bread'];
  const rankOf = (part: Portioned): number => (isFrozen(part) ? -1 : order.indexOf(part.job));
  return parts.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** How much a part would sell the sandwich. At 0 or less, it is not worth a place in the name. */
function interestOf(part: Portioned, seeds: Serving['seeds']): number {
  const { item, job } = part;
  if (job === 'bread' || job === 'seasoning') return -1;
  if (seeds.includes(item)) return 10;
  if (isDull(part)) return 0;
  // Raw onion is loud, but nobody comes for it.
  if (job === 'fresh' && isAmong(['onion'], item.ingredient.food)) return 0;
  const isMade = item.preparation !== undefined || item.ingredient.prep !== undefined;
  const body = job === 'main' || job === 'partner' ? 2.5 : job === 'cheese' ? 1.5 : job === 'fresh' ? 0 : 0.5;
  return 0.5 + item.flavor.intensity + body + (isMade ? 2.5 : 0);
}

/** A board says "house" once, and has no room for "mayonnaise". */
function onBoard(name: string): string {
  let houses = 0;
  return name.replace(/\bHouse /g, (word) => (houses++ ? '' : word)).replaceAll('Mayonnaise', 'Mayo');
}

/** As a shop's board has it: the center, and what sets it apart. */
export function sandwichName(
  parts: readonly Portioned[],
  classic: Classic,
  isMelt: boolean,
  { seeds, isTaken }: Serving,
): string {
  const [center, ...rest] = byImportance(parts);
  const bread = rest.find(({ job }) => job === 'bread');
  const shape = isMelt ? !isAmong(['egg', 'omelet'], center.portion.food) && 'Melt' : bread && handlingOf(bread).noun;
  const noun = classic.noun ?? shape;
  const lead = classic.noun ? before(center).replace(/ (patty|cutlet)$/, '') : before(center);
  const head =
    classic.isWhole && !seeds.includes(center.item)
      ? classic.noun!
      : noun
        ? `${titled(lead)} ${noun}`
        : titled(nameOf(center));
  const interest = (part: Portioned): number => interestOf(part, seeds);
  // A classic's noun says all the rest.
  const isTold = ({ item }: Portioned): boolean => !classic.noun || seeds.includes(item);
  const ranked = rest.filter((part) => interest(part) >= 0 && isTold(part)).sort((a, b) => interest(b) - interest(a));
  const [first, ...others] = ranked.map((part) => titled(nameOf(part)));
  const beside = first ? `${head} with ${first}` : head;
  const paired = others.map((other) => `${beside} and ${other}`);
  const worthy = ranked.slice(1).filter((part) => interest(part) > 0).length;
  const held =
    bread && !noun
      ? [`${beside} ${titled(holding(bread)).replace(/^(In|on)( An)?/, (words) => words.toLowerCase())}`]
      : [];
  const fitting = (names: string[]): string[] => names.map(onBoard).filter((name) => name.length <= LONGEST_NAME);
  // A second thing that is passed over for its length gives way to the bread before it does to a garnish.
  const best = fitting([...paired.slice(0, Math.min(worthy, 2)), ...held]);
  // Where a seed has taken the first place, many sandwiches would otherwise share one name.
  const turn = seeds.includes(ranked[0]?.item) ? hashOf(parts.map(nameOf).join()) % (best.length || 1) : 0;
  const names = [
    ...best.slice(turn),
    ...best,
    onBoard(beside),
    ...fitting(paired),
    ...others.map((other) => onBoard(`${head} with ${other}`)),
  ];
  return names.find((name) => !isTaken(name)) ?? names[0];
}

function holding(bread: Portioned): string {
  const { noun, base } = handlingOf(bread);
  return `${noun || !base ? 'in' : 'on'} ${breadName(bread)}`;
}

export function sandwichDescription(parts: readonly Portioned[], isGriddled: boolean): string {
  const [center, ...rest] = byImportance(parts);
  const bread = rest.find(({ job }) => job === 'bread');
  const others = listed(rest.filter((part) => part !== bread).map(nameOf));
  const holder = bread ? `, ${isGriddled ? 'griddled ' : ''}${holding(bread)}` : '';
  const lead = isGriddled ? untreated(nameOf(center), center) : nameOf(center);
  return `${capitalized(lead)}${others && ` with ${others}`}${holder}.`;
}
