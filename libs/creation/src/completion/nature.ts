import { sumOf } from '@montagu/core';
import { flavorOf, millilitersOf, perFood, portionOf, ROLES, TASTES, type Food } from '@montagu/foods';

const STRENGTHS = [...TASTES, 'intensity'] as const;
/** In milliliters. Past this, a portion only lengthens a drink. */
const LONGEST_POUR = 120;
/** A gram of acid is tasted about as much as this many of sugar. */
const ACID_WEIGHT = 5;

/** The alcohol, sugar and acid that a usual portion brings to a drink. */
const pouredBy = perFood((food): number[] => {
  const { abv = 0, sugar = 0, acid = 0 } = food.composition ?? {};
  const milliliters = Math.min(LONGEST_POUR, millilitersOf({ ...portionOf(food), food }) ?? 0);
  return [abv, sugar, ACID_WEIGHT * acid].map((percent) => (percent * milliliters) / 100);
});

export const NATURE_LENGTH = STRENGTHS.length + ROLES.length + 3;

/**
 * What some foods are like, whatever the collection: the strongest of each taste, whether none, one or more play each
 * role, and how much alcohol, sugar and acid they pour.
 */
export const natureOfAll = (foods: readonly Food[]): number[] => [
  ...STRENGTHS.map((taste) => foods.reduce((most, food) => Math.max(most, flavorOf(food)[taste]), 0)),
  ...ROLES.map((role) => Math.min(2, foods.filter(({ roles }) => roles[0] === role).length)),
  ...[0, 1, 2].map((part) => Math.log1p(sumOf(foods.map((food) => pouredBy(food)[part])))),
];

export const natureOf = perFood((food) => natureOfAll([food]));
