import { capitalized } from '@montagu/core';
import { scaledLines, writeTimes } from './amounts.js';
import { shareOfAll, writeTotals, type Need } from './needs.js';

export interface PrepTask {
  title: string;
  amount: string;
  batches?: number;
  ingredients: string[];
  instructions: string[];
  usedIn: string[];
  warnings: string[];
}

/** `steps` holds the house recipes' instructions, by id. */
export function prepTaskOf(need: Need, steps: ReadonlyMap<string, readonly string[]>): PrepTask {
  const { prep, missingRecipe, caveat } = need.ingredient;
  const task = {
    title: capitalized(prep?.title ?? missingRecipe!),
    amount: writeTotals(need),
    ingredients: [...(prep?.lines ?? [])],
    instructions: (prep?.instructions ?? steps.get(prep?.id ?? '') ?? []).map(capitalized),
    usedIn: [...new Set(need.uses.map(({ within }) => within))],
  };
  if (!prep) return { ...task, warnings: ['It has no recipe. Add one to the collection, tagged "prep".'] };
  if (prep.parts.length === 0) return { ...task, warnings: [caveat ?? 'Its recipe has no ingredients.'] };
  const { share, gaps } = shareOfAll(need);
  const warnings = gaps.map((gap) => `Not counted for ${gap}.`);
  if (share === undefined) return { ...task, warnings: [...warnings, 'The lines are for one batch, as written.'] };
  return {
    ...task,
    amount: prep.makes ? writeTimes(prep.makes, share) : task.amount,
    batches: Number(share.toPrecision(3)),
    ingredients: scaledLines(prep.parts, share),
    warnings,
  };
}
