import type { Allergen } from '@montagu/core';
import { contentsOf, forbiddenBy, RULED_OUT_BY, UNKNOWN, type Contents, type Food, type Limits } from '@montagu/foods';
import SWAPS from '../substitutes/generated/swaps.js';

type SoldAs = keyof typeof SWAPS.soldAs;

const LACKED: Record<SoldAs, Contents> = { ...RULED_OUT_BY, 'nut-free': contentsOf(['tree nut']) };

/** The word under which shops sell this food without these contents, if they do: "gluten-free" for a bagel. */
export const soldAs = ({ name }: Food, contents: Contents): string | undefined =>
  (Object.keys(SWAPS.soldAs) as SoldAs[]).find(
    (word) => !(contents & ~LACKED[word]) && SWAPS.soldAs[word].includes(name),
  );

const ON_LABELS: Partial<Record<Allergen, string>> = { milk: 'dairy', 'tree nut': 'nut' };

/** What the label must say of something that may hold these contents, to meet the limits. */
export function labelsFor(mayContain: Contents, { diets = [], avoidAllergens = [] }: Limits): string[] {
  const labels: string[] = [];
  let doubtful = mayContain & ~UNKNOWN;
  const need = (label: string, forbidden: Contents): void => {
    if (doubtful & forbidden) labels.push(label);
    doubtful &= ~forbidden;
  };
  for (const diet of diets) need(diet === 'pescatarian' ? 'meat-free' : diet, forbiddenBy([diet]));
  for (const allergen of avoidAllergens) need(`${ON_LABELS[allergen] ?? allergen}-free`, contentsOf([allergen]));
  return labels;
}
