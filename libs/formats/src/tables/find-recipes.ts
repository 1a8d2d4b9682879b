import type { Recipe } from '@montagu/core';
import { FieldLayout } from '../fields/layout.js';
import type { RecipeField, RecipeSchema } from '../fields/recipe-headers.js';
import { isTableName } from '../files/file-names.js';
import type { TextFile } from '../files/unpack.js';
import type { Entry } from '../source.js';
import { cardRecipes, findCard } from './recipe-cards.js';
import { tableRecipes } from './recipe-table.js';
import { findTable, type Needs, possibleTables, type Table } from './table.js';

const NEEDS: Needs<RecipeField> = [['title'], ['ingredients', 'ingredient']];

/** Headers that mean the title or the ingredients only where nothing else does. */
const SECOND_MEANINGS: [RegExp, string][] = [
  [/^(item|item name|product|special|meal)$/i, 'Title'],
  [/^(preps?|batch|syrups?)$/i, 'Prep name'],
  [/^(recipe|build|fillings?|contents|components)$/i, 'Ingredients'],
];

const isWhole = ({ layout }: Table<RecipeField>): boolean =>
  NEEDS.every((fields) => fields.some((field) => layout.has(field)));

function withSecondMeanings(table: Table<RecipeField>, schema: RecipeSchema): Table<RecipeField>[] {
  const { headers } = table.layout;
  const renamed = (within: readonly string[], [pattern, name]: [RegExp, string]): readonly string[] => {
    const at = within.findIndex((header) => pattern.test(header));
    return at < 0 ? within : within.with(at, name);
  };
  const choices = [
    ...SECOND_MEANINGS.map((meaning) => renamed(headers, meaning)),
    SECOND_MEANINGS.reduce(renamed, headers),
  ];
  return choices.map((choice) => ({ ...table, layout: new FieldLayout(choice, schema) }));
}

/** The recipes of a table in any layout that kitchens keep, or nothing if the file is no table. */
export async function recipesInTable(
  file: TextFile,
  schema: RecipeSchema,
  ratingScale?: number,
): Promise<AsyncIterable<Entry<Recipe>[]> | Entry<Recipe>[][] | undefined> {
  const plain = findTable(file, schema, NEEDS, false);
  if (plain) return tableRecipes(file, plain, schema, ratingScale);
  if (!isTableName(file.name)) return undefined;
  const tables = possibleTables(file, schema).filter(({ layout }) => !schema.unusedChoice(layout.headers));
  const { findKitchenSheet, sheetRecipes } = await import('./kitchen-sheets.js');
  const listsLines = ({ layout }: Table<RecipeField>): boolean =>
    layout.has('ingredients') || layout.of('ingredient').some(({ header }) => !/^item$/i.test(header));
  const sheet = tables.some(listsLines) ? undefined : findKitchenSheet(tables, schema);
  if (sheet) return sheetRecipes(file, sheet, ratingScale);
  const card = findCard(file, tables, schema);
  const reworded = tables.flatMap((table) => withSecondMeanings(table, schema)).find(isWhole);
  if (card && !reworded) return [await cardRecipes(file, card, schema)];
  // With no layout left to try, `findTable` says which column is missing.
  return tableRecipes(file, reworded ?? findTable(file, schema, NEEDS)!, schema, ratingScale);
}
