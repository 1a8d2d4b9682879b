export type { SubstitutesSection } from './substitutes/section.js';
export { Substitutes } from './substitutes/substitutes.js';
export { SubstitutesTrainer } from './substitutes/trainer.js';
export { adapt, type Adaptation } from './adapt/adapt.js';
export { suggestionsFor } from './adapt/suggestions.js';
export { trainPantry, type PantrySection } from './pantry/needs.js';
export { Pantry } from './pantry/pantry.js';
