import type { Item } from '@montagu/dishes';
import { AROMAS, TASTES } from '@montagu/foods';
import { areForeign, type Profile } from '../composing/profile.js';

// What the critic looks at. `fitting.ts` fits a weight to each feature, and `Critic` adds the weights up.

/** One ingredient of a recipe, as the critic sees it. */
export interface Judged {
  readonly job: string;
  readonly item: Item;
  readonly profile: Profile;
  /** Whether the palette lists it. */
  readonly isListed: boolean;
}

export const paletteFeature = (palette: string): string => `palette ${palette}`;
export const formFeature = (form: string): string => `form ${form}`;

export function itemFeatures({ job, item, profile, isListed }: Judged, palette: string): string[] {
  const { ownName, food } = item.ingredient;
  const making = profile.isMixed ? 'mixed' : item.preparation ? 'cooked' : 'bought';
  return [
    `item ${ownName}`,
    `food ${food.name} as ${job}`,
    `${making} ${job}`,
    ...(isListed ? [`in ${palette}: ${ownName}`] : [`unlisted ${job}`]),
    ...(item.preparation?.way ? [`way ${item.preparation.way}`] : []),
    ...profile.aromas.slice(0, 1).map((aroma) => `aroma ${AROMAS[aroma]} in ${job}`),
  ];
}

/** Two ingredients' strongest aromas. */
export const pairFeature = (first: number, second: number): string =>
  `pair ${AROMAS[Math.min(first, second)]} and ${AROMAS[Math.max(first, second)]}`;

/** Counts over the whole recipe. Each value of each, up to `MOST_COUNTED`, is a feature of its own. */
export const COUNTS = [
  ...TASTES.map((taste) => `total ${taste}`),
  ...TASTES.map((taste) => `clearly ${taste}`),
  ...['ingredients', 'mixed', 'loud', 'crisp', 'creamy', 'foreign pairs'],
];
export const MOST_COUNTED = 9;

export const countFeature = (count: number, value: number): string => `${COUNTS[count]} ${value}`;

/** Fills `counts`, in the order of `COUNTS`. */
export function countWhole(parts: readonly (Judged | undefined)[], counts: Uint8Array): void {
  counts.fill(0);
  const rest = 2 * TASTES.length;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    if (!part) continue;
    const { tastes, isMixed, cuisines } = part.profile;
    const { intensity, texture } = part.item.flavor;
    for (let taste = 0; taste < TASTES.length; taste++) {
      counts[taste] += tastes[taste];
      if (tastes[taste] >= 2) counts[TASTES.length + taste]++;
    }
    counts[rest]++;
    if (isMixed) counts[rest + 1]++;
    if (intensity === 3) counts[rest + 2]++;
    if (texture === 'crisp') counts[rest + 3]++;
    if (texture === 'creamy') counts[rest + 4]++;
    for (let other = 0; other < at && cuisines.length > 0; other++)
      if (areForeign(cuisines, parts[other]?.profile.cuisines ?? [])) counts[rest + 5]++;
  }
  for (let count = 0; count < counts.length; count++) counts[count] = Math.min(counts[count], MOST_COUNTED);
}

/** Every feature of a whole recipe. */
export function featuresOf(palette: string, form: string, parts: readonly Judged[]): string[] {
  const counts = new Uint8Array(COUNTS.length);
  countWhole(parts, counts);
  const aromas = parts.flatMap(({ profile }) => profile.aromas.slice(0, 1));
  return [
    'bias',
    paletteFeature(palette),
    formFeature(form),
    ...parts.flatMap((part) => itemFeatures(part, palette)),
    ...aromas.flatMap((aroma, at) => aromas.slice(0, at).map((other) => pairFeature(aroma, other))),
    ...Array.from(counts, (value, count) => countFeature(count, value)),
  ];
}
