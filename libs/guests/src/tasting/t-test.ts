import ttest from '@stdlib/stats-ttest';

export interface PairedTest {
  /** The first less the second. */
  meanDifference: number;
  degreesOfFreedom: number;
  t: number;
  /** Two-tailed. */
  p: number;
  /** The 95% confidence interval of the difference. */
  low: number;
  high: number;
}

/** Means of whole marks that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

/** Undefined where t is: with fewer than two pairs, or when all differ by the same amount. */
export function pairedTest(first: readonly number[], second: readonly number[]): PairedTest | undefined {
  const differences = first.map((value, at) => value - second[at]);
  if (differences.every((difference) => Math.abs(difference - differences[0]) < ROUNDING)) return undefined;
  const { mean, df, statistic, pValue, ci } = ttest(differences);
  return { meanDifference: mean, degreesOfFreedom: df, t: statistic, p: pValue, low: ci[0], high: ci[1] };
}
