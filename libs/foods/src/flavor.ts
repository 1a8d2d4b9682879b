export * from './flavor/flavor.js';
