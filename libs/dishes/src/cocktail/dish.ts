import type { Dish } from '../dish.js';
import { isDecoration } from './balance/pours.js';
import { profile } from './profile.js';

export const cocktail: Dish = {
  ...profile,
  usualFoodCount: [3, 6],
  hasEssentials: () => true,
  isGarnish: isDecoration,
};
