import type { DishProfile } from '../profiles.js';

export const profile: DishProfile = {
  noun: 'sandwich',
  plural: 'sandwiches',
  isDrink: false,
  styles: [],
  picture: 'layers',
  examples: {
    seeds: 'ham, brie, or something smoky',
    lines: '2 slices rye bread\n3 oz ham\n2 slices swiss cheese\n1 tbsp mustard',
  },
};
