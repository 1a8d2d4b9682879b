import { pluralOf, writeAmount, writeLine, type Amount, type Food, type Ingredient } from '@montagu/foods';
import type { UsedIn } from '../substitutes/job.js';

export const amountOf = ({ quantity, quantityMax, unit }: Amount): Amount => ({ quantity, quantityMax, unit });

/** "3 vegan deli slices", not 3 slices of them, and "1 lemon twist". */
export function written(food: Food, ownName: string, amount: Amount): string {
  if (amount.unit === 'twist' && ownName.endsWith(' peel'))
    return written(food, ownName.replace(/peel$/, 'twist'), { ...amount, unit: undefined });
  if (!ownName.endsWith(' slice')) return writeLine({ ...amount, food, ownName });
  if (amount.unit === 'slice') return writeLine({ ...amount, unit: undefined, food, ownName });
  return `${writeAmount(amount)} ${pluralOf(ownName)}`.trim();
}

/** A line for what takes an ingredient's place, as optional or as much a garnish as that was. */
export function lineFor(original: Ingredient, food: Food | undefined, ownName: string, amount: Amount): string {
  const line = food ? written(food, ownName, amount) : `${writeAmount(amount)} ${ownName}`.trim();
  if (original.optional) return `${line} (optional)`;
  if (!original.garnish) return line;
  return `${line}, ${food?.group === 'seasoning' && amount.quantity === undefined ? 'to taste' : 'for garnish'}`;
}

const CUTTING = /^((thinly|finely|lightly|roughly) )?(toasted|warmed|sliced|chopped|diced|minced|grated|split|sifted)$/;
/** Nobody slices a sunflower seed. */
const SMALLEST_CUT_GRAMS = 5;
const COOKING = /\b(grilled|fried|roasted|seared|braised|sauteed|baked|simmered|cooked)\b/;

/**
 * The ingredient's remarks, as far as they hold for the new food. "Melted" suits vegan butter as it did butter, but
 * "peeled and pitted" may not suit what replaces an avocado, and a brand that they suggest is one of the old food.
 */
export function remarkFor({ food: old, note = '', ownName, state }: Ingredient, food: Food, setting: UsedIn): string {
  if (!old) return '';
  const isSameForm = old.name.split(' ').at(-1) === food.name.split(' ').at(-1);
  const holds =
    isSameForm || (old.roles[0] === food.roles[0] && (food.grams ?? 0) >= SMALLEST_CUT_GRAMS && CUTTING.test(note));
  const isOwn = note !== '' && (ownName.includes(note) || /such as|\blike\b|e\.g\./i.test(note));
  if (note && holds && !isOwn) return note.slice(0, 200);
  const cooking = COOKING.exec(note)?.[0];
  if (food.roles[0] !== 'filling' || (cooking && food.name.includes(cooking))) return '';
  const wasReady = setting === 'sandwich' && (state === 'cooked' || !old.traits.has('needs cooking'));
  return cooking ?? (wasReady && food.traits.has('needs cooking') ? 'cooked' : '');
}
