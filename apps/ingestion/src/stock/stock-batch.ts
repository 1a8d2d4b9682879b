import { emptySummary, invalid, MontaguError, problemAt, type Product, type Summary } from '@montagu/core';
import { checkAgainst, UNKNOWN, type LineReader } from '@montagu/foods';
import {
  checkProduct,
  givenProductOf,
  readProducts,
  type ReadOptions,
  type SheetProduct,
  type Source,
} from '@montagu/formats';
import { itemsOf, keyOfProduct, MOST_PRODUCTS } from './products.js';

/** A sheet's "Type" may be a food or a shelf, so it counts only where it is a food and the name is not known. */
function linked({ type, ...product }: SheetProduct, reader: LineReader): Product {
  checkAgainst(reader, product);
  if (!type || product.food || !(itemsOf([product], reader)[0].mayContain & UNKNOWN)) return product;
  const foods = reader.tryNamed(type);
  return foods?.length === 1 && !foods[0].food.traits.has('vague')
    ? checkProduct({ ...givenProductOf(product), food: type })
    : product;
}

/** All the products of an upload. They are stored in one transaction, so `replace` is all or nothing. */
export async function stockIn(
  sources: Source[],
  options: ReadOptions,
  reader: LineReader,
): Promise<{ products: Product[]; settled: Summary }> {
  const [products, settled] = [new Map<string, Product>(), emptySummary()];
  const add = (row: { file: string; row: number; record: SheetProduct }): void => {
    const product = linked(row.record, reader);
    const key = keyOfProduct(product.name);
    const earlier = products.get(key);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(product))
      throw invalid(
        `An earlier row has the name "${product.name}", but differs from it. Give each its own name to keep both.`,
      );
    if (earlier) settled.unchanged++;
    else if (!itemsOf([product], reader)[0].food) {
      const problem = `"${product.name}" is kept, but links to no food, so a recipe that uses it claims no diet.`;
      const message = `${problem} Say what it is in a Food column, or with "montagu stock set".`;
      settled.problems.push(problemAt({ ...row, cause: { reason: 'unknown-product', problem } }, message));
    }
    products.set(key, product);
  };
  const reject = (row: { file: string; row: number }, message: string): void => {
    settled.problems.splice(settled.rejected++, 0, problemAt(row, message));
  };
  let count = 0;
  for (const source of sources) {
    for await (const rows of readProducts(source, options)) {
      if ((count += rows.length) > 2 * MOST_PRODUCTS)
        throw invalid(`A collection keeps up to ${MOST_PRODUCTS} products, and the files have far more rows.`);
      for (const row of rows) {
        try {
          if ('record' in row) add(row);
          else if ('problem' in row) reject(row, row.problem);
          else settled.skipped = settled.skips.push(problemAt(row, row.skipped));
        } catch (error) {
          if (!(error instanceof MontaguError)) throw error;
          reject(row, error.message);
        }
      }
    }
  }
  return { products: [...products.values()], settled };
}
