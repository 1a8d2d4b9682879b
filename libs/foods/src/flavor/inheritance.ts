import type { Food } from '../vocabulary/food.js';
import { perFood } from '../vocabulary/kinds.js';
import type { Flavor } from './flavor.js';
import FLAVORS from './generated/flavors.js';

const NEUTRAL: Flavor = {
  rich: 0,
  sour: 0,
  salty: 0,
  sweet: 0,
  bitter: 0,
  savory: 0,
  hot: 0,
  intensity: 1,
  texture: 'soft',
  aromas: [],
  cuisines: [],
  seasons: [],
};

/** A food has its parent's flavor, but for the fields that its own entry gives. */
export const flavorOf: (food: Food) => Flavor = perFood(({ name, parent }) => ({
  ...(parent ? flavorOf(parent) : NEUTRAL),
  ...FLAVORS[name],
}));
