import { hashOf } from '@montagu/core';
import { areKin, isAmong, rowFor, writeLine, type Food, type KnownIngredient } from '@montagu/foods';
import type { Draft, Part, Serving } from '../repertoire/craft.js';
import type { Repertoire } from '../repertoire/repertoire.js';
import type { Formula } from './formula.js';
import HANDLING from './generated/handling.js';
import { foodsIn } from './steps.js';

const isRim = ({ food }: KnownIngredient, parts: readonly Part[]): boolean =>
  isAmong(HANDLING.rims, food) && parts.some(({ job }) => job === 'citrus') && !parts.some(({ job }) => job === 'foam');

/** "a lemon twist", "3 coffee beans", "a half rim of salt". */
export const spoken = (garnish: KnownIngredient, parts: readonly Part[]): string =>
  (isRim(garnish, parts) ? `a half rim of ${garnish.ownName}` : writeLine(garnish))
    .replace(/^1 ([aeiou])/, 'an $1')
    .replace(/^1 (pinch|slice|sprig|piece|strip|dash|stick|wedge|spear|leaf) (of )?/, 'a $1 of ')
    .replace(/^1 /, 'a ')
    .replace(/^\d+ drops /, '$&of ');

/** Whether a garnish would promise what the drink lacks, argue with the fruit or the herb in it, or sink. */
function misfits(garnish: KnownIngredient, held: readonly Food[], { parts, form }: Draft<Formula>): boolean {
  const promised = rowFor(HANDLING.promises, garnish.food)?.of;
  if (promised) return !held.some((food) => isAmong(promised, food));
  // A slice of pear says that there is pear.
  const isFruit = garnish.food.group === 'fruit' && !isAmong(HANDLING.customary, garnish.food);
  if (isFruit) return !held.some((food) => areKin(food, garnish.food) || garnish.food.from.includes(food));
  const isFruity = held.some((food) =>
    isAmong(['berry', 'stone fruit', 'melon', 'rhubarb', 'pineapple', 'mango'], food),
  );
  if (isFruity && isAmong(['olive', 'caper', 'pickle'], garnish.food)) return true;
  const herbs = held.filter((food) => isAmong(['herb'], food));
  if (isAmong(['herb'], garnish.food) && herbs.length > 0 && !herbs.some((herb) => areKin(herb, garnish.food)))
    return true;
  // With no ice to rest on, it would go through the foam.
  const hasFoam = !form.ice && parts.some(({ job }) => job === 'foam');
  return hasFoam && /\b(stick|stalk|spear|sprig)\b/.test(writeLine(garnish));
}

/**
 * The garnish of the recipe that it riffs on, or one of the palette's, or else a spare that suits the drink. A bar that has
 * none of those buys one, or makes do. Nothing is better than what doesn't suit.
 */
export function garnishFor(
  draft: Draft<Formula>,
  offer: Serving['offer'],
  repertoire: Repertoire,
): KnownIngredient | undefined {
  const { parts, form, palette } = draft;
  const drink = parts.map(({ item }) => item.ingredient);
  const held = foodsIn(parts).filter(({ traits }) => !traits.has('vague'));
  const hasJob = (jobs: readonly string[]): boolean => parts.some(({ job }) => jobs.includes(job));
  const isNew = (garnish: KnownIngredient): boolean => !drink.some(({ food }) => food === garnish.food);
  const oneOf = (garnishes: readonly KnownIngredient[]): KnownIngredient | undefined => {
    const offered = garnishes.flatMap((each) =>
      isNew(each) && !misfits(each, held, draft) ? (offer(each) ?? []) : [],
    );
    const garnish = offered.at(hashOf(drink[0].name + form.name) % offered.length);
    return garnish?.note === 'grated' ? { ...garnish, ownName: `grated ${garnish.ownName}`, note: undefined } : garnish;
  };
  const spare = (rows: typeof HANDLING.spareGarnishes, mayBuy = false): KnownIngredient | undefined =>
    rows
      .filter(({ needs = [], never = [] }) => needs.every((job) => hasJob([job])) && !hasJob(never))
      .filter(({ echoes }) => !echoes || drink.some(({ food }) => isAmong(echoes, food)))
      .flatMap(({ line, echoes }) => {
        const garnish = repertoire.item(line)!.ingredient;
        return (echoes ?? isNew(garnish)) && !misfits(garnish, held, draft) ? (offer(garnish, mayBuy) ?? []) : [];
      })
      .at(0);
  // A riff's palette only lent it an ingredient.
  const own = draft.garnishes
    ? (oneOf(draft.garnishes.filter((each) => isRim(each, parts))) ?? oneOf(draft.garnishes))
    : oneOf(palette.garnishes);
  return own ?? spare(HANDLING.spareGarnishes) ?? spare(HANDLING.spareGarnishes, true) ?? spare(HANDLING.lastGarnishes);
}
