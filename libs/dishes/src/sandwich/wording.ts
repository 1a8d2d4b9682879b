import { capitalized, listed, titled } from '@montagu/core';
import { rowFor } from '@montagu/foods';
import type { Part, Serving } from '../repertoire/craft.js';
import HANDLING from './generated/handling.js';

const nameOf = ({ item }: Part): string => item.ingredient.ownName;

/** The center first, and the bread last. */
function byImportance(parts: readonly Part[]): Part[] {
  const order = ['main', 'cheese', 'partner', 'creamy', 'sauce', 'sharp', 'fresh', 'finish', 'seasoning', 'bread'];
  return parts.toSorted((a, b) => order.indexOf(a.job) - order.indexOf(b.job));
}

/** As a shop's board has it: the center, and the one thing that sets it apart. */
export function sandwichName(parts: readonly Part[], isGriddled: boolean, { seeds, isTaken }: Serving): string {
  const [center, ...rest] = byImportance(parts);
  const interest = ({ item, job }: Part): number =>
    job === 'bread' || job === 'seasoning'
      ? -1
      : item.flavor.intensity + (item.preparation ? 3 : 0) + (seeds.includes(item) ? 6 : 0);
  const bread = rest.find(({ job }) => job === 'bread');
  const noun = isGriddled ? 'Melt' : bread && rowFor(HANDLING.breads, bread.item.ingredient.food)?.noun;
  const head = titled(nameOf(center)) + (noun ? ` ${noun}` : '');
  const names = rest
    .toSorted((a, b) => interest(b) - interest(a))
    .map((part) => `${head} ${part === bread ? 'on' : 'with'} ${titled(nameOf(part))}`);
  return names.find((name) => !isTaken(name)) ?? names.at(0) ?? head;
}

export function sandwichDescription(parts: readonly Part[], isGriddled: boolean): string {
  const [center, ...rest] = byImportance(parts);
  const bread = rest.find(({ job }) => job === 'bread');
  const others = listed(rest.filter((part) => part !== bread).map(nameOf));
  const holder = bread ? `, ${isGriddled ? 'griddled ' : ''}on ${nameOf(bread)}` : '';
  return `${capitalized(nameOf(center))}${others && ` with ${others}`}${holder}.`;
}
