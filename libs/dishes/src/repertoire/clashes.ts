import { isAmong, perFood, type Food } from '@montagu/foods';
import type { WrittenClashes } from './schemas.js';

/** Tells whether two foods are of one family, or are refused together. */
export function clashTest({ families, refused }: WrittenClashes): (first: Food, second: Food) => boolean {
  const rules = [...families.map((family) => ({ these: family, those: family })), ...refused];
  const rulesOf = (side: 'these' | 'those'): ((food: Food) => number[]) =>
    perFood((food) => rules.flatMap((rule, at) => (isAmong(rule[side], food) ? [at] : [])));
  const [these, those] = [rulesOf('these'), rulesOf('those')];
  const refuses = (one: Food, other: Food): boolean => these(one).some((rule) => those(other).includes(rule));
  return (first, second) => refuses(first, second) || refuses(second, first);
}
