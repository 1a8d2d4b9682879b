import type { Product } from '@montagu/core';
import { LineReader, type StockItem } from '@montagu/foods';

/** Every replica holds a collection's stock in memory. */
export const MOST_PRODUCTS = 10_000;

export const keyOfProduct = (name: string): string =>
  name.normalize('NFC').trim().replace(/\s+/g, ' ').replaceAll('’', "'").toLowerCase();

/** What a collection's reader makes of these products. */
export const itemsOf = (products: Product[], { vocabulary, domain }: LineReader): readonly StockItem[] =>
  new LineReader(vocabulary, domain, { recipes: [], products }).house.products;
