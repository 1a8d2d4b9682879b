import { listed } from '@montagu/core';
import { rowFor } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import HANDLING from './generated/handling.js';

const the = (parts: readonly Part[]): string => `the ${listed(parts.map(({ item }) => item.ingredient.ownName))}`;

/** What seasonings are worked into. */
export const hostOf = (parts: readonly Part[]): Part | undefined =>
  ['main', 'partner', 'creamy', 'cheese', 'fresh'].flatMap((host) => parts.filter(({ job }) => job === host)).at(0);

/** How each seasoning is worked in. These come before the main is cooked. */
export function seasoningSteps(parts: readonly Part[]): string[] {
  const host = hostOf(parts);
  const subject = host?.item.preparation?.way ? host.item.preparation.lines[0] : host?.item.ingredient;
  return parts
    .filter(({ job }) => job === 'seasoning')
    .map((part) =>
      (rowFor(HANDLING.seasonings, part.item.ingredient.food)?.step ?? 'Season {main} with {}.')
        .replace('{main}', () => `the ${subject?.ownName ?? 'bread'}`)
        .replace('{}', () => the([part])),
    );
}

/** `fat` is what a griddled sandwich is cooked in. */
export function assemblySteps(parts: readonly Part[], fat: string | undefined, isUncooked: boolean): string[] {
  const doing = (...jobs: string[]): Part[] => parts.filter(({ job }) => jobs.includes(job));
  const bread = doing('bread');
  const handling = bread.length > 0 ? rowFor(HANDLING.breads, bread[0].item.ingredient.food) : undefined;
  const ready = isUncooked || fat ? handling?.cold : handling?.ready;
  const [spread, layers, fresh, finish] = [
    doing('creamy'),
    doing('main', 'cheese', 'partner'),
    doing('sharp', 'fresh'),
    doing('finish'),
  ];
  const sauce = doing('sauce');
  const inside = [
    layers.length > 0 &&
      (ready || spread.length > 0 ? `layer on ${the(layers)}` : `layer ${the(layers)} on ${the(bread)}`),
    sauce.length > 0 && `spoon over ${the(sauce)}`,
    !fat && fresh.length > 0 && `pile on ${the(fresh)}`,
    !fat && finish.length > 0 && `finish with ${the(finish)}`,
  ].filter((clause) => clause !== false);
  const tucked = [...fresh, ...finish];
  return [
    ready?.replace('{}', () => the(bread)),
    spread.length > 0 && `Spread ${the(spread)} over the inside of ${the(bread)}.`,
    inside.length > 0 && `${inside.join('; ').replace(/^./, (letter) => letter.toUpperCase())}.`,
    fat &&
      `Close, and griddle in the ${fat} over medium-low heat for 3 to 4 minutes a side, pressing, until golden and melted.`,
    fat ? (tucked.length > 0 ? `Open, tuck in ${the(tucked)}, and cut in half.` : 'Cut in half.') : handling?.close,
  ].filter((step): step is string => Boolean(step));
}
