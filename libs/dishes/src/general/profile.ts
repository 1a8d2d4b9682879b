import type { DishProfile } from '../profiles.js';

export const profile: DishProfile = {
  noun: 'recipe',
  plural: 'dishes',
  sweetPlural: 'sweet dishes',
  isDrink: false,
  styles: [],
};
