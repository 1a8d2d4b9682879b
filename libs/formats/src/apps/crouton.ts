import { referenceTo } from '../fields/ingredient-lines.js';
import { textOf } from '../fields/values.js';
import { isKeyed, type Keyed, rowsOf } from '../source.js';

/** The units whose names, in lower case, are not how a line spells them. */
const UNITS = new Map(
  Object.entries({
    ITEM: '',
    RECIPE: '',
    MILLS: 'ml',
    CENTILITER: 'cl',
    DECILITER: 'dl',
    LITRES: 'l',
    GRAMS: 'g',
    KGS: 'kg',
    FLUID_OUNCE: 'fl oz',
    OUNCE: 'oz',
    POUND: 'lb',
    TEASPOON: 'tsp',
    TABLESPOON: 'tbsp',
  }),
);

export const isCrouton = (record: Keyed): boolean =>
  'uuid' in record && rowsOf(record.ingredients).some((item) => isKeyed(item.ingredient) && 'order' in item);

const inOrder = (rows: unknown): Keyed[] => rowsOf(rows).sort((a, b) => Number(a.order) - Number(b.order));

function plainIngredient({ ingredient, quantity }: Keyed): unknown {
  const { amount, secondaryAmount, quantityType } = isKeyed(quantity) ? quantity : ({} as Keyed);
  const type = textOf(quantityType);
  if (type === 'SECTION') return { name: ingredient, ingredients: [] };
  return {
    amount,
    amount_max: secondaryAmount,
    unit: UNITS.get(type) ?? type.toLowerCase().replaceAll('_', ' '),
    food: type === 'RECIPE' ? referenceTo(ingredient) : ingredient,
  };
}

/** The recipe of a .crumb file. Its `duration` is only the preparation. */
export const plainCrouton = ({ duration, cookingDuration, ...record }: Keyed): Keyed => ({
  ...record,
  ingredients: inOrder(record.ingredients).map(plainIngredient),
  steps: inOrder(record.steps).filter(({ isSection }) => isSection !== true),
  prepMinutes: duration,
  cookMinutes: cookingDuration,
});
