// The page imports this as `@montagu/foods/units`, so it must not reach the vocabulary.
export { nextQuantity } from './amounts/rounding.js';
export { UNITS } from './amounts/units.js';
