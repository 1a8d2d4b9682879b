import { rounded, unitNamed, type Amount } from '@montagu/foods';

export type MeasureUnit = 'ounce' | 'milliliter';

const ML_PER_OUNCE = unitNamed('fluid ounce')!.milliliters!;

/** A bar's ounce, so that a drink has the same proportions in both systems. */
export const METRIC_OUNCE_ML = 30;

/** Less than this is dashed or dropped, not measured. */
export const SMALLEST_POUR_ML = 2.4;

const OUNCES = [0.125, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7];
const MILLILITERS = [2.5, 5, 7.5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 90, 100, 120, 150, 180];

/** The jug sizes that follow a jigger's: a pattern that doubles. */
const doubling = (pattern: number[]): number[] =>
  [1, 2, 4, 8, 16, 32].flatMap((times) => pattern.map((size) => size * times));

/** The measures that the solver chooses among: a jigger's lines, in milliliters, ascending. */
export const POURABLE: Record<MeasureUnit, Float64Array> = {
  ounce: Float64Array.from([...OUNCES, ...doubling([8, 9, 10, 12, 14])], (ounces) => ounces * ML_PER_OUNCE),
  milliliter: Float64Array.from([...MILLILITERS, ...doubling([200, 225, 250, 300, 350])]),
};

/** The index of the pourable measure that is nearest in proportion. */
export function nearestStep(ml: number, steps: Float64Array): number {
  let step = 0;
  while (step < steps.length - 1 && ml * ml > steps[step] * steps[step + 1]) step++;
  return step;
}

/** A volume as a line would give it. The solver's steps come out as they are. */
export function measureOf(ml: number, unit: MeasureUnit): Required<Pick<Amount, 'quantity' | 'unit'>> {
  return { quantity: rounded(unit === 'ounce' ? ml / ML_PER_OUNCE : ml, unit), unit };
}
