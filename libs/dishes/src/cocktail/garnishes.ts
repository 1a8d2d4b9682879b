import { hashOf } from '@montagu/core';
import { isAmong, writeLine, type KnownIngredient } from '@montagu/foods';
import type { Draft, Serving } from '../repertoire/craft.js';
import type { Repertoire } from '../repertoire/repertoire.js';
import type { Formula } from './formula.js';
import HANDLING from './generated/handling.js';

/** "a lemon twist", "3 coffee beans". */
export const spoken = (garnish: KnownIngredient): string =>
  writeLine(garnish)
    .replace(/^1 ([aeiou])/, 'an $1')
    .replace(/^1 (pinch|slice|sprig|piece|strip|dash|stick|wedge|spear|leaf) (of )?/, 'a $1 of ')
    .replace(/^1 /, 'a ')
    .replace(/^\d+ drops /, '$&of ');

/** One of the palette's garnishes, or else what the bar has that suits the drink. Nothing is better than what doesn't. */
export function garnishFor(
  { parts, form, palette }: Draft<Formula>,
  offer: Serving['offer'],
  repertoire: Repertoire,
): KnownIngredient | undefined {
  const drink = parts.map(({ item }) => item.ingredient);
  const hasJob = (jobs: readonly string[]): boolean => parts.some(({ job }) => jobs.includes(job));
  const available = (garnishes: readonly KnownIngredient[]): KnownIngredient[] =>
    garnishes.flatMap((each) => (drink.some(({ food }) => food === each.food) ? [] : (offer(each) ?? [])));
  // With no ice to rest on, it would sink through the foam.
  const sinks = (garnish: KnownIngredient): boolean =>
    !form.ice && hasJob(['foam']) && /\b(stick|stalk|spear)\b/.test(writeLine(garnish));
  const offered = available(palette.garnishes.filter((each) => !sinks(each)));
  if (offered.length > 0) {
    const garnish = offered[hashOf(drink[0].name + form.name) % offered.length];
    return garnish.note === 'grated' ? { ...garnish, ownName: `grated ${garnish.ownName}`, note: undefined } : garnish;
  }
  return HANDLING.spareGarnishes
    .filter(({ needs = [], never = [] }) => needs.every((job) => hasJob([job])) && !hasJob(never))
    .filter(({ echoes }) => !echoes || drink.some(({ food }) => isAmong(echoes, food)))
    .flatMap(({ line, echoes }) => {
      const spare = repertoire.item(line)!.ingredient;
      return echoes ? (offer(spare) ?? []) : available([spare]);
    })
    .at(0);
}
