import type { Families } from '@montagu/search';
import type { LearnedTaste } from './taste.js';

/** A step from the clusters that a user likes into those next to them (Sippel, section 6). */
export interface Excursion {
  reaches(recipe: number): boolean;
  reasonFor(recipe: number): string;
}

const MOST_HOMES = 3;
const STEPS_EACH = 2;

/** Undefined for a user who likes nothing yet, or when there is no other cluster to go to. */
export function excursionFrom(
  { lessons }: LearnedTaste,
  families: Pick<Families, 'of' | 'beside' | 'name'>,
): Excursion | undefined {
  const likings = new Map<number, number>();
  for (const { recipe, liking } of lessons)
    likings.set(families.of(recipe), (likings.get(families.of(recipe)) ?? 0) + liking);
  const homes = [...likings]
    .filter(([, liking]) => liking > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_HOMES)
    .map(([family]) => family);
  const cameFrom = new Map<number, number>();
  for (const home of homes.toReversed()) {
    const open = families.beside(home).filter((family) => !homes.includes(family) && (likings.get(family) ?? 0) >= 0);
    for (const family of open.slice(0, STEPS_EACH)) cameFrom.set(family, home);
  }
  if (cameFrom.size === 0) return undefined;
  return {
    reaches: (recipe) => cameFrom.has(families.of(recipe)),
    reasonFor(recipe): string {
      const family = families.of(recipe);
      return `It is a step from your usual "${families.name(cameFrom.get(family)!)}" into "${families.name(family)}".`;
    },
  };
}
