import type { DishProfile } from '../profiles.js';
import { STYLE_NAMES } from './balance/styles.js';

export const profile: DishProfile = {
  noun: 'cocktail',
  plural: 'cocktails',
  isDrink: true,
  styles: STYLE_NAMES,
  picture: 'glass',
  examples: {
    seeds: 'gin, or a Negroni but tropical',
    lines: '2 oz white rum\n3/4 oz lime juice\n3/4 oz simple syrup',
  },
};
