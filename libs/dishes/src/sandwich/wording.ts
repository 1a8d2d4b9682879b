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

/** The center, and the noun of its shape or of its classic: "Tuna Melt", "Smoked Trout Reuben". */
function headOf(center: Portioned, noun: string | undefined, classic: Classic, seeds: Serving['seeds']): string {
  if (classic.isWhole && !seeds.includes(center.item)) return classic.noun!;
  if (classic.noun) return `${titled(before(center).replace(/ (patty|cutlet)$/, ''))} ${classic.noun}`;
  return noun ? `${titled(before(center))} ${noun}` : titled(nameOf(center));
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
  const wrap = bread && handlingOf(bread).noun;
  const noun = isMelt && !isAmong(['egg', 'omelet'], center.portion.food) ? 'Melt' : isMelt ? undefined : wrap;
  const head = headOf(center, noun, classic, seeds);
  const interest = (part: Portioned): number => interestOf(part, seeds);
  // A classic's noun says all the rest.
  const isTold = ({ item }: Portioned): boolean => !classic.noun || seeds.includes(item);
  const ranked = rest.filter((part) => interest(part) >= 0 && isTold(part)).sort((a, b) => interest(b) - interest(a));
  const held =
    bread && !classic.noun && !(wrap && noun)
      ? titled(holding(bread)).replace(/^(In|on)( An)?/, (words) => words.toLowerCase())
      : undefined;
  const named = (...told: Portioned[]): string =>
    told.length > 0 ? `${head} with ${listed(told.map((part) => titled(nameOf(part))))}` : head;
  const [lead, others] = [ranked.slice(0, 1), ranked.slice(1)];
  const seconds = others.filter((part) => interest(part) > 0).slice(0, 2);
  // What was asked for and a second filling are never passed over. Another component may lead in place of the first.
  const isOwed = ({ job, item }: Portioned): boolean => job === 'main' || job === 'partner' || seeds.includes(item);
  const leads = ranked.some(isOwed) ? lead : [...lead, ...seconds.filter(({ item }) => item.preparation?.lines.length)];
  const owed = seconds.slice(0, 1).filter(isOwed);
  const fitting = (names: string[]): string[] => names.map(onBoard).filter((name) => name.length <= LONGEST_NAME);
  const best = fitting(
    leads.flatMap((first) => [
      ...(owed.length > 0 ? owed : seconds).flatMap((second) => (second === first ? [] : named(first, second))),
      ...(held && owed.length === 0 ? [`${named(first)} ${held}`] : []),
    ]),
  );
  if (best.length < 2 && owed.length === 0) best.push(...fitting(leads.map((first) => named(first))));
  // Many sandwiches would otherwise share one name.
  const turn = hashOf(parts.map(nameOf).join()) % (best.length || 1);
  const names = [
    ...best.slice(turn),
    ...best,
    onBoard(named(...lead)),
    ...fitting(others.map((other) => named(...lead, other))),
    ...others.map((other) => onBoard(named(other))),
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
