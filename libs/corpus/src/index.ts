export * from './corpus-builder.js';
export * from './corpus.js';
export * from './growing-array.js';
export * from './pair-counter.js';
export * from './recipe-names.js';
export * from './rows.js';
export * from './checksum.js';
export * from './section.js';
