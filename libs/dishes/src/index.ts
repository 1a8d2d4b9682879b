export { balanceOf, CITRUS_ACID, pourOf, type Balance, type Pour } from './cocktail/balance/balance.js';
export { batchOf, type Batch, type BatchOrder } from './cocktail/balance/batch.js';
export { measureOf, type MeasureUnit, SMALLEST_POUR_ML } from './cocktail/balance/measures.js';
export { likelyMethod, styleOf } from './cocktail/balance/recognition.js';
export { solveMeasures } from './cocktail/balance/solver.js';
export {
  rangesOf,
  STYLE_NAMES,
  styleNamed,
  STYLES,
  type Range,
  type Ranges,
  type StyleName,
  type StyleRanges,
} from './cocktail/balance/styles.js';
export { analyze } from './analysis.js';
export { isDrink } from './cocktail/balance/drink.js';
export { isDecoration, isIce, poursOf, type Override } from './cocktail/balance/pours.js';
export { trainStyles } from './cocktail/balance/style-training.js';
export { isChanged, repairOf, unitOf } from './cocktail/balance/repair.js';
export { faultsOf, isBalanced, judge, type Judgment } from './cocktail/balance/verdict.js';
export { DISHES, dishOf, type Dish } from './dish.js';
export type { Craft, Draft, Extra, Finished, Form, Job, Part, Serving, Slot } from './repertoire/craft.js';
export { forKitchen, inRoundFigures } from './repertoire/amounts.js';
export { isServedHot } from './repertoire/craft.js';
export { dialectOf, inDialect, sparing, type Dialect } from './repertoire/dialect.js';
export { boughtItem, linesOf, type Item, type Preparation } from './repertoire/item.js';
export { preparedItem } from './repertoire/patterns.js';
export { stepIn, withProperNames } from './repertoire/prose.js';
export type { Palette } from './repertoire/repertoire.js';
export type { CriticWeights } from './repertoire/schemas.js';
export { areFilledAlike } from './sandwich/steps.js';
