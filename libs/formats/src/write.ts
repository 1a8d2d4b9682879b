import type { Recipe } from '@montagu/core';
import { stringify } from 'csv-stringify/sync';
import { cellsOf, inert, OWN_HEADERS } from './tables/own-table.js';
import { schemaNodeOf } from './json/schema-org.js';

export type ExportFormat = 'jsonld' | 'csv';

/** A CSV file, in pieces. Every cell is quoted, so that no spreadsheet's idea of a delimiter can start a formula inside one. */
export async function* writeTable<T>(
  headers: string[],
  batches: AsyncIterable<T[]>,
  cellsIn: (item: T) => string[],
): AsyncGenerator<string> {
  const options = { record_delimiter: 'windows', quoted: true } as const;
  // Without a byte order mark, Excel does not take the file for UTF-8.
  yield stringify([headers], { ...options, bom: true });
  for await (const batch of batches)
    yield stringify(
      batch.map((item) => cellsIn(item).map(inert)),
      options,
    );
}

async function* jsonLd(recipes: AsyncIterable<Recipe[]>): AsyncGenerator<string> {
  yield '{"@context":"https://schema.org","@graph":[';
  let written = 0;
  for await (const batch of recipes) {
    const nodes = batch.map((recipe) => `${written++ > 0 ? ',' : ''}\n${JSON.stringify(schemaNodeOf(recipe))}`);
    // JSON-LD is made to be pasted into a script element, which a recipe's text must not be able to close.
    yield nodes.join('').replaceAll('<', '\\u003c');
  }
  yield '\n]}\n';
}

/** The text of an export, in pieces. Reading it gives the same recipes. */
export const writeRecipes = (format: ExportFormat, recipes: AsyncIterable<Recipe[]>): AsyncIterable<string> =>
  format === 'csv' ? writeTable(OWN_HEADERS, recipes, cellsOf) : jsonLd(recipes);
