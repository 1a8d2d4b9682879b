/** The groups that a food guide shares out. Water, broth, seasoning and alcohol are outside it. */
export const FOOD_GROUPS = ['grain', 'vegetable', 'fruit', 'protein', 'dairy', 'fat', 'sweet'] as const;
export type FoodGroup = (typeof FOOD_GROUPS)[number];
