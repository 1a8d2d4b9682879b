/** An ingredient, as much of it as a drawing needs. */
export interface DrawnPortion {
  food: string;
  /** The food's ancestors, nearest first. */
  kinds: readonly string[];
  role: string;
  color: string;
  milliliters?: number;
  /** What to call it, if not by its food. */
  label?: string;
  /** For a component, the colors of what it is made from. */
  flecks?: readonly string[];
}

/** The shape for a food's own name, or else for its nearest kind that has one. The tables are in shapes.yaml. */
export function lookUp<Shape>(table: readonly [Shape, string][], { food, kinds }: DrawnPortion): Shape | undefined {
  for (const name of [food, ...kinds]) {
    const entry = table.find(([, pattern]) => new RegExp(pattern).test(name));
    if (entry) return entry[0];
  }
  return undefined;
}

export const isA = (pattern: RegExp, { food, kinds }: DrawnPortion): boolean =>
  [food, ...kinds].some((name) => pattern.test(name));
