import { capitalized, hashOf, listed, titled, withArticle } from '@montagu/core';
import { pluralOf, singularOf } from '@montagu/foods';
import type { Serving } from '../repertoire/craft.js';
import { numberedName } from '../repertoire/prose.js';
import type { Layer } from './mentions.js';
import { handlingOf } from './steps.js';

/** In characters: what fits a line of a board. */
const LONGEST_NAME = 72;

/** How a product is packed, at the end of its name: "(jar)", "2.5kg", '12"'. */
const PACKING = /(?<=\p{L}),? (\([^()]*\)|[\d.]+ ?("|inch|cm|k?g|ml|l|oz|lb))$/u;

/** As a guest reads it. What is bought raw is no longer so once it is cooked, and nobody orders "tinned tuna". */
function nameOf({ job, portion, item: { preparation } }: Layer): string {
  const own = job === 'bread' || preparation?.lines.length ? portion.ownName : numberedName(portion);
  const name = portion.product ? own.replace(PACKING, '') : own;
  if (!preparation?.isCooked) return name.replace(/^(cooked|canned|tinned) (?!ham)/i, '');
  if (preparation.steps[0].includes('into a thin patty') && preparation.lines.length === 0)
    return `${name.replace(/^(raw )?(ground|minced) | mince$/i, '')} patty`;
  return /^eggs?$/.test(name) ? `fried ${name}` : name.replace(/^(raw|uncooked) /i, '');
}

/** "a soft bap", "steamed buns", "granary bread". Stock is named in the plural, or by the loaf. */
function breadName(bread: Layer): string {
  const name = nameOf(bread);
  const { quantity = 1, unit } = bread.portion;
  if (unit !== undefined) return name.replace(/ loaf$/, ' bread');
  if (/( bread|ciabatta|focaccia|naan|lavash|roti)$/i.test(name)) return name;
  return quantity > 1 ? pluralOf(singularOf(name)) : withArticle(singularOf(name));
}

/** As it goes before a noun: a "Sausage Melt", but a "Baked Beans Melt". */
const before = (center: Layer): string =>
  center.portion.brand || center.portion.food.name.endsWith('s') ? nameOf(center) : singularOf(nameOf(center));

/** The center first, and the bread last. */
function byImportance(parts: readonly Layer[]): Layer[] {
  const order = ['main', 'cheese', 'partner', 'creamy', 'sauce', 'sharp', 'fresh', 'finish', 'seasoning', 'bread'];
  return parts.toSorted((a, b) => order.indexOf(a.job) - order.indexOf(b.job));
}

/** As a shop's board has it: the center, and what sets it apart. */
export function sandwichName(parts: readonly Layer[], isGriddled: boolean, { seeds, isTaken }: Serving): string {
  const [center, ...rest] = byImportance(parts);
  const interest = ({ item, job }: Layer): number =>
    job === 'bread' || job === 'seasoning'
      ? -1
      : item.flavor.intensity + (item.preparation ? 3 : 0) + (seeds.includes(item) ? 6 : 0);
  const bread = rest.find(({ job }) => job === 'bread');
  const noun = isGriddled ? 'Melt' : bread && handlingOf(bread).noun;
  const head = noun ? `${titled(before(center))} ${noun}` : titled(nameOf(center));
  const [first, ...others] = rest.filter((part) => interest(part) >= 0).sort((a, b) => interest(b) - interest(a));
  const title = (part: Layer): string => titled(nameOf(part));
  const beside = first ? `${head} with ${title(first)}` : head;
  const names = [
    ...others.slice(0, 3).map((other) => `${beside} and ${title(other)}`),
    ...others.slice(0, 1).map((other) => `${head} with ${title(other)} and ${title(first)}`),
    ...(bread && !noun
      ? [`${beside} ${titled(holding(bread)).replace(/^(In|on)( An)?/, (words) => words.toLowerCase())}`]
      : []),
  ].filter((name) => name.length <= LONGEST_NAME);
  const turn = hashOf(parts.map(nameOf).join()) % (names.length || 1);
  const plainer = [beside, ...others.map((other) => `${head} with ${title(other)}`)];
  return [...names.slice(turn), ...names.slice(0, turn), ...plainer].find((name) => !isTaken(name)) ?? beside;
}

function holding(bread: Layer): string {
  const { noun, base } = handlingOf(bread);
  return `${noun || !base ? 'in' : 'on'} ${breadName(bread)}`;
}

export function sandwichDescription(parts: readonly Layer[], isGriddled: boolean): string {
  const [center, ...rest] = byImportance(parts);
  const bread = rest.find(({ job }) => job === 'bread');
  const others = listed(rest.filter((part) => part !== bread).map(nameOf));
  const holder = bread ? `, ${isGriddled ? 'griddled ' : ''}${holding(bread)}` : '';
  return `${capitalized(nameOf(center))}${others && ` with ${others}`}${holder}.`;
}
