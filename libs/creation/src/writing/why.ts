import { capitalized } from '@montagu/core';
import { pluralOf, singularOf } from '@montagu/foods';
import type { Candidate } from '../composing/composer.js';
import { clausesOfDrink, clausesOfFood, type Effect } from './clauses.js';

/** A maker's name is singular however it ends, as "Hellmann's" and "Planteray 3 Stars" are. */
function isPlural(name: string): boolean {
  const head = name.replace(/ (\(|in |en |with |of ).*/, '');
  return / and /.test(head) || (/(^|[ -])\p{Ll}+$/u.test(head) && singularOf(head) !== head);
}

function said({ subject, does, object }: Effect): string {
  const name = subject.item.ingredient.ownName;
  const wording = does[((subject.profile.hash ^ (object?.profile.hash ?? 0)) >>> 0) % does.length];
  // A verb takes its s as a noun does.
  const agreeing = isPlural(name) ? wording : wording.replace(/^\w+/, pluralOf);
  return `the ${name} ${agreeing}${object ? ` the ${object.item.ingredient.ownName}` : ''}`;
}

/** Whether two clauses say different things of different ingredients. */
const isApart = (first: Effect, second: Effect): boolean =>
  first.does !== second.does &&
  ![second.subject, second.object].some((part) => part && (part === first.subject || part === first.object));

/** Says what the ingredients do for each other, from their flavors. */
export function whyOf({ choices, riffOn }: Candidate, isDrink: boolean): string {
  const clauses = isDrink ? clausesOfDrink(choices) : clausesOfFood(choices);
  const sentence = clauses
    .slice(0, 1)
    .flatMap((first) => [first, clauses.find((other) => isApart(first, other)) ?? []].flat())
    .map(said)
    .join(', and ');
  const opening = riffOn ? `A riff on the ${riffOn.replace(/^the /i, '')}.` : '';
  return `${opening} ${sentence && `${capitalized(sentence)}.`}`.trim();
}
