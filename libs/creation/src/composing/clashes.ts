import type { Craft, Palette } from '@montagu/dishes';
import { areKin } from '@montagu/foods';
import type { Choice } from '../knowledge.js';

/** In marks of appeal: for two things that a cook would refuse together, and for a flavor that is named twice. */
const CLASH = 2;
const ECHO = 1.5;

function isNever({ item: first }: Choice, { item: second }: Choice, { never }: Palette): boolean {
  const [one, other] = [first.ingredient.ownName, second.ingredient.ownName];
  return never.some((row) => (row[0] === one && row.includes(other)) || (row[0] === other && row.includes(one)));
}

/** The house's tuna salad needs no more mayonnaise. */
const isIn = ({ profile }: Choice, { item: { ingredient } }: Choice): boolean =>
  ingredient.prep !== undefined && profile.food.group === 'fat' && ingredient.madeFrom.includes(profile.food);

/** Bubbles make a fat-washed spirit taste greasy and thin. */
const isFlattenedBy = ({ job }: Choice, { item: { ingredient }, profile }: Choice): boolean =>
  (job === 'soda' || job === 'sparkling') &&
  profile.food.group === 'alcohol' &&
  ingredient.madeFrom.some(({ group }) => group === 'fat');

/** What the rules hold against two ingredients together. Infinity rules them out. */
function penaltyOf(first: Choice, second: Choice, palette: Palette, craft: Craft): number {
  const [a, b] = [first.profile, second.profile];
  if (areKin(a.food, b.food) || craft.conflict(first.item.ingredient, second.item.ingredient)) return Infinity;
  const clashes = first.isListed && second.isListed ? isNever(first, second, palette) : craft.clash(a.food, b.food);
  const flattens = isFlattenedBy(first, second) || isFlattenedBy(second, first);
  const echoes = a.words.some((word) => b.words.includes(word)) || isIn(first, second) || isIn(second, first);
  return (clashes || flattens ? CLASH : 0) + (echoes ? ECHO : 0);
}

const tables = new WeakMap<Palette, { size: number; penalties: Float32Array }>();

/** The penalties for pairs in one palette's recipes. Those among its own choices are worked out once, for every request. */
export function clashesIn(palette: Palette, craft: Craft): (first: Choice, second: Choice) => number {
  let table = tables.get(palette);
  if (!table) {
    const size = [...palette.jobs.values()].flat().length;
    tables.set(palette, (table = { size, penalties: new Float32Array(size * size).fill(-1) }));
  }
  const { size, penalties } = table;
  return (first, second) => {
    if (first.number < 0 || second.number < 0) return penaltyOf(first, second, palette, craft);
    const at = first.number * size + second.number;
    return penalties[at] >= 0 ? penalties[at] : (penalties[at] = penaltyOf(first, second, palette, craft));
  };
}
