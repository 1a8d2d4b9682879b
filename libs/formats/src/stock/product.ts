import { invalid, isDay, type Product } from '@montagu/core';
import { checkText, withoutAbsent } from '../check.js';
import { quoted } from '../source.js';
import { inOrder, labelIn, NO_ALLERGENS } from './allergens.js';

const LONGEST = 200;
const DEAREST = 1e9;

/** A product as a request or a row gives it, with its label in any words. */
export type GivenProduct = Omit<Product, 'allergens' | 'mayContain'> & {
  allergens?: readonly string[];
  mayContain?: readonly string[];
};

/** The inverse of `checkProduct`. */
export const givenProductOf = (product: Product): GivenProduct => ({
  ...product,
  allergens: product.allergens?.length === 0 ? [NO_ALLERGENS] : product.allergens,
});

function checkFigure(value: number | undefined, name: string, most: number): number | undefined {
  if (value === undefined || (value >= 0 && value <= most)) return value;
  throw invalid(`${name} must be from 0 to ${most}, not ${value}.`);
}

/** The one validation of a product. Keys come out in a fixed order, and empty values are left out. */
export function checkProduct(given: GivenProduct): Product {
  const text = (value: unknown, name: string): string | undefined =>
    checkText(value, name, LONGEST)?.replace(/\s+/g, ' ');
  const name = text(given.name, 'The name');
  if (!name) throw invalid('The product has no name.');
  const useBy = text(given.useBy, 'The use-by date');
  if (useBy && !isDay(useBy)) throw invalid(`The use-by date ${quoted(useBy)} is no date. Write it as 2026-10-31.`);
  const label = labelIn(given.allergens?.join() ?? '');
  const more = labelIn(given.mayContain?.join() ?? '');
  const traces = inOrder([...label.mayContain, ...(more.allergens ?? []), ...more.mayContain]);
  return withoutAbsent({
    name,
    food: text(given.food, 'The food'),
    pack: text(given.pack, 'The pack size'),
    price: checkFigure(given.price, 'The price', DEAREST),
    abv: checkFigure(given.abv, 'The strength', 100),
    allergens: label.allergens,
    mayContain: traces.length > 0 ? traces : undefined,
    onHand: text(given.onHand, 'The amount on hand'),
    useBy,
  });
}
