import type { Food } from './food.js';

/** A row of a table that is about some foods and their kinds. "not NAME" makes an exception. */
export interface KindRow {
  readonly foods: readonly string[];
}

const exceptionOf = perFood(({ name }) => `not ${name}`);

/** The row that lists a food, or else its nearest kind. */
export function rowFor<Row extends KindRow>(rows: readonly Row[], food: Food): Row | undefined {
  for (let kind: Food | undefined = food; kind; kind = kind.parent) {
    for (const row of rows) if (row.foods.includes(kind.name)) return row;
    const exception = exceptionOf(kind);
    for (const row of rows) if (row.foods.includes(exception)) return undefined;
  }
  return undefined;
}

/** Whether a food is one of these, or a kind of one. */
export const isAmong = (foods: readonly string[], food: Food): boolean => rowFor([{ foods }], food) !== undefined;

/** Works a fact out once for each food. */
export function perFood<T>(factOf: (food: Food) => T): (food: Food) => T {
  // Each is wrapped, so that one look-up also finds a fact that is `undefined`.
  const facts = new WeakMap<Food, { fact: T }>();
  return (food) => {
    let known = facts.get(food);
    if (!known) facts.set(food, (known = { fact: factOf(food) }));
    return known.fact;
  };
}
