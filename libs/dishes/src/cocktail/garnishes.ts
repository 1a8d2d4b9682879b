import { hashOf } from '@montagu/core';
import { areKin, isAmong, rowFor, writeLine, type KnownIngredient } from '@montagu/foods';
import type { Draft, Serving } from '../repertoire/craft.js';
import type { Repertoire } from '../repertoire/repertoire.js';
import type { Formula } from './formula.js';
import HANDLING from './generated/handling.js';
import { foodsIn } from './steps.js';

/** "a lemon twist", "3 coffee beans". */
export const spoken = (garnish: KnownIngredient): string =>
  writeLine(garnish)
    .replace(/^1 ([aeiou])/, 'an $1')
    .replace(/^1 (pinch|slice|sprig|piece|strip|dash|stick|wedge|spear|leaf) (of )?/, 'a $1 of ')
    .replace(/^1 /, 'a ')
    .replace(/^\d+ drops /, '$&of ');

/** Whether a garnish would promise what the drink lacks, argue with the fruit or the herb in it, or sink. */
function misfits(garnish: KnownIngredient, { parts, form }: Draft<Formula>): boolean {
  const held = foodsIn(parts);
  const promised = rowFor(HANDLING.promises, garnish.food)?.of;
  if (promised) return !held.some((food) => isAmong(promised, food));
  const isFruity = held.some((food) =>
    isAmong(['berry', 'stone fruit', 'melon', 'rhubarb', 'pineapple', 'mango'], food),
  );
  if (isFruity && isAmong(['olive', 'caper', 'pickle'], garnish.food)) return true;
  const herbs = held.filter((food) => isAmong(['herb'], food) && !food.traits.has('vague'));
  if (isAmong(['herb'], garnish.food) && herbs.length > 0 && !herbs.some((herb) => areKin(herb, garnish.food)))
    return true;
  // With no ice to rest on, it would go through the foam.
  const hasFoam = !form.ice && parts.some(({ job }) => job === 'foam');
  return hasFoam && /\b(stick|stalk|spear|sprig)\b/.test(writeLine(garnish));
}

/**
 * The garnish of the recipe that it riffs on, or one of the palette's, or else a spare that suits the drink. A bar that has
 * none of those buys one. Nothing is better than what doesn't suit.
 */
export function garnishFor(
  draft: Draft<Formula>,
  offer: Serving['offer'],
  repertoire: Repertoire,
): KnownIngredient | undefined {
  const { parts, form, palette } = draft;
  const drink = parts.map(({ item }) => item.ingredient);
  const hasJob = (jobs: readonly string[]): boolean => parts.some(({ job }) => jobs.includes(job));
  const isNew = (garnish: KnownIngredient): boolean => !drink.some(({ food }) => food === garnish.food);
  const oneOf = (garnishes: readonly KnownIngredient[]): KnownIngredient | undefined => {
    const offered = garnishes.flatMap((each) => (isNew(each) && !misfits(each, draft) ? (offer(each) ?? []) : []));
    const garnish = offered.at(hashOf(drink[0].name + form.name) % offered.length);
    return garnish?.note === 'grated' ? { ...garnish, ownName: `grated ${garnish.ownName}`, note: undefined } : garnish;
  };
  const spare = (mayBuy: boolean): KnownIngredient | undefined =>
    HANDLING.spareGarnishes
      .filter(({ needs = [], never = [] }) => needs.every((job) => hasJob([job])) && !hasJob(never))
      .filter(({ echoes }) => !echoes || drink.some(({ food }) => isAmong(echoes, food)))
      .flatMap(({ line, echoes }) => {
        const garnish = repertoire.item(line)!.ingredient;
        return (echoes ?? isNew(garnish)) && !misfits(garnish, draft) ? (offer(garnish, mayBuy) ?? []) : [];
      })
      .at(0);
  return oneOf(draft.garnishes ?? []) ?? oneOf(palette.garnishes) ?? spare(false) ?? spare(true);
}
