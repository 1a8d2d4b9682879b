import { rowAt, rowCount, textAt } from '@montagu/corpus';
import type { Constraints, Ingredient } from '@montagu/foods';
import type { ServingModel } from '@montagu/platform';
import { engine } from '@montagu/training';
import { CORPUS } from './asked-recipe.js';

const saysMore = ({ food, brand, madeFrom, alternatives, contains }: Ingredient): boolean =>
  brand !== undefined || madeFrom.length + alternatives.length > 0 || contains !== (food?.contains ?? 0);

/** For each stored line, the ingredients that are more than their food. A line is read when first asked about. */
const PARTICULARS = engine(['corpus'], ({ corpus }, { reader }) => {
  const isRead = new Uint8Array(rowCount(corpus.lineTexts));
  const particulars = new Map<number, Ingredient[]>();
  return (line: number): Ingredient[] | undefined => {
    if (!isRead[line]) {
      const found = reader.read(textAt(corpus.lineTexts, line)).filter(saysMore);
      if (found.length > 0) particulars.set(line, found);
      isRead[line] = 1;
    }
    return particulars.get(line);
  };
});

/** Tells whether a stored recipe meets the constraints. */
export function admittedBy(constraints: Constraints, model: ServingModel): (recipe: number) => boolean {
  const { mayContain, foods, lines, withdrawn } = model.get(CORPUS);
  const meetsDiets = (recipe: number): boolean => !withdrawn?.[recipe] && !(mayContain[recipe] & constraints.forbidden);
  if (!constraints.limits.without?.length) return meetsDiets;
  const { vocabulary } = model.reader;
  const particularsOf = model.get(PARTICULARS);
  return (recipe) =>
    meetsDiets(recipe) &&
    !rowAt(foods, recipe).some((id) => constraints.leavesOut(vocabulary.foods[id])) &&
    rowAt(lines, recipe).every((line) => constraints.admitsAll(particularsOf(line) ?? []));
}
