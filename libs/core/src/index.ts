export * from './binary-search.js';
export * from './errors.js';
export * from './import-summary.js';
export * from './names.js';
export * from './random.js';
export * from './recipe.js';
export * from './top-k.js';
export * from './wording.js';
