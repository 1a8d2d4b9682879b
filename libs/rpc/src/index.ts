export * from './batch-methods.js';
export * from './callers.js';
export * from './client-settings.js';
export * from './clients.js';
export * from './encoded.js';
export * from './field-defaults.js';
export * from './wire.js';
