import { invalid } from '@montagu/core';
import { FOOD_GROUPS } from './food-groups.js';
import guide from './generated/guide.js';

export interface MenuTarget {
  /** Empty for the caller's own. */
  guide: string;
  groups: string[];
  /** They add up to 1. */
  shares: number[];
  /** Which of `groups` each of FOOD_GROUPS counts toward. */
  slots: number[];
}

const PRODUCE: readonly string[] = ['vegetable', 'fruit'];

export function targetOf(given: Readonly<Record<string, number>> = {}): MenuTarget {
  const isOwn = Object.keys(given).length > 0;
  const parts = new Map(Object.entries(isOwn ? given : guide.parts));
  const known = [...FOOD_GROUPS, 'produce'];
  for (const [group, part] of parts) {
    if (!known.includes(group))
      throw invalid(`"${group.slice(0, 60)}" is not a food group. Choose from: ${known.join(', ')}.`);
    if (!(part >= 0)) throw invalid(`The target for ${group} can't be ${part}.`);
    if (parts.has('produce') && PRODUCE.includes(group))
      throw invalid(`produce is vegetable and fruit together, so a target can't have both it and ${group}.`);
  }
  const total = [...parts.values()].reduce((sum, part) => sum + part);
  if (total === 0) throw invalid('A target needs at least one group above zero.');
  const names = FOOD_GROUPS.map((group) => (parts.has('produce') && PRODUCE.includes(group) ? 'produce' : group));
  const groups = [...new Set<string>(names)];
  return {
    guide: isOwn ? '' : guide.name,
    groups,
    shares: groups.map((group) => (parts.get(group) ?? 0) / total),
    slots: names.map((name) => groups.indexOf(name)),
  };
}
