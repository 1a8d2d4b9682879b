import type { Food } from '../vocabulary/food.js';
import JUICES from './generated/juices.js';

/** The share of its weight that comes out as juice, for a fruit whose yield isn't listed. */
export const JUICE_YIELD = 0.45;

export const isSqueezed = ({ name }: Food): boolean => Object.hasOwn(JUICES, name);

/** Milliliters of juice in one medium fruit. */
export const juiceYieldOf = (fruit: Food): number | undefined =>
  isSqueezed(fruit) ? JUICES[fruit.name] : fruit.grams && JUICE_YIELD * fruit.grams;
