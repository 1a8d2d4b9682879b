import { rowFor, type KnownIngredient } from '@montagu/foods';
import COOKING from './generated/cooking.js';
import type { CookingRow, StateRow } from './schemas.js';

/** The row that asks for an ingredient's state or a word of its name, or else the one for its food as it usually comes. */
export function rowAsBought<Row extends StateRow>(
  rows: readonly Row[],
  { food, state, ownName }: KnownIngredient,
): Row | undefined {
  const words = ownName.toLowerCase().split(/[ -]/);
  const particular = rows.filter(
    (row) => row.named?.some((word) => words.includes(word)) ?? (state && row.state === state),
  );
  const usual = rows.filter((row) => !row.named && !row.state);
  return rowFor(particular, food) ?? rowFor(usual, food);
}

/** How to cook an ingredient by a method of `cooking.yaml`. */
export const cookingOf = (method: string, ingredient: KnownIngredient): CookingRow | undefined =>
  rowAsBought(COOKING[method] ?? [], ingredient);
