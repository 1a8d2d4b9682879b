import type { Food } from '@montagu/foods';
import FAMILIES from './generated/families.js';

const exceptionsByName = new Map(Object.entries(FAMILIES));

/** The kinds that a shelf's "rum" or "bread" may be. None for a name that already says what it is. */
export function kindsMeantBy(food: Food): Food[] {
  const exceptions = exceptionsByName.get(food.name);
  const kindsOf = ({ children }: Food): Food[] =>
    children.filter(({ name }) => !exceptions?.includes(name)).flatMap((child) => [child, ...kindsOf(child)]);
  return exceptions ? kindsOf(food) : [];
}
