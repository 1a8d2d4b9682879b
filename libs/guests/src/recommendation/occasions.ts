export const OCCASIONS = {
  timeOfDay: ['morning', 'afternoon', 'evening', 'night'],
  season: ['spring', 'summer', 'fall', 'winter'],
  weather: ['hot', 'mild', 'cold', 'rainy'],
};

/** At most 16, since each has a bit in both halves of a number. */
export const ALL_OCCASIONS = Object.values(OCCASIONS).flat();
