import { remembered } from '@montagu/core';
import { rowAsBought } from '../repertoire/cooking.js';
import HANDLING from './generated/handling.js';
import { the, type Portioned } from './mentions.js';

const COMES_CUT =
  /\b(sliced|shaved|shredded|chopped|diced|crushed|crumbled|grated|flaked|torn|mashed|smashed|pulled|slices|ribbons|baby)\b/i;
const CUT_UNITS = new Set(['slice', 'ribbon', 'leaf', 'ring', 'wedge', 'strip']);

/** What can wait is done before anything is cooked, and what is served hot is done last. */
type Time = 'cold' | 'hot';

function stepFor({ job, item, portion }: Portioned, isUncooked: boolean): [Time, string | undefined] {
  if (item.preparation || job === 'bread' || job === 'seasoning') return ['cold', undefined];
  const rows = HANDLING.readying.filter((row) => (row.job ?? job) === job);
  const { hot, step, cut, isAhead } = rowAsBought(rows, portion) ?? {};
  // An egg has to be fried, whatever the wish.
  if (hot && (!isUncooked || (!step && !hot.includes('{}'))))
    return [isAhead ? 'cold' : 'hot', hot.replace('the egg', portion.quantity === 1 ? '$&' : '$&s')];
  const isCut = COMES_CUT.test(portion.ownName) || CUT_UNITS.has(portion.unit ?? '') || portion.prep !== undefined;
  return ['cold', step ?? (isCut ? undefined : cut)];
}

/** How the bought things are drained, cut or heated. Those that are treated alike share a sentence. */
export function readyingSteps(layers: readonly Portioned[], isUncooked: boolean): Record<Time, string[]> {
  const byStep = { cold: new Map<string, Portioned[]>(), hot: new Map<string, Portioned[]>() };
  for (const layer of layers) {
    const [time, step] = stepFor(layer, isUncooked);
    if (step) remembered(byStep[time], step, () => []).push(layer);
  }
  const sentences = (time: Time): string[] =>
    [...byStep[time]].map(([step, alike]) => step.replace('{}', () => the(alike)));
  return { cold: byStep.cold.size > 0 ? [sentences('cold').join(' ')] : [], hot: sentences('hot') };
}
