export * from './errors.js';
export * from './import-summary.js';
export * from './names.js';
export * from './random.js';
export * from './recipe.js';
export * from './wording.js';
