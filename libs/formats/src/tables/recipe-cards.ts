import type { Recipe } from '@montagu/core';
import { linesAt } from '../fields/ingredient-lines.js';
import { Fields, FieldLayout } from '../fields/layout.js';
import { recipeOf } from '../fields/recipe-fields.js';
import type { RecipeField, RecipeSchema } from '../fields/recipe-headers.js';
import type { TextFile } from '../files/unpack.js';
import { sectionLabeled } from '../section-labels.js';
import { attempt, type Entry, type Keyed } from '../source.js';
import { allRows, type Table } from './table.js';

/** A count of stock has the headers of a recipe's list. */
const STOCK =
  /\b(stock (list|take|count)|stocktake|inventory|order|shopping|price list|pantry|on hand|par|supplier)\b|^stock$/i;
const UNNAMED = /^(sheet|tabelle|feuil|hoja|foglio) ?\d*$/i;
const SUM = /^((sub ?)?total|cost per|(food|portion) cost|selling price|gp\b|margin)/i;
const FORM_NAME = /^(standard(i[sz]ed)? )?(recipe|spec|costing) (card|sheet|costing)$/i;

const filled = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

const headsList = (layout: FieldLayout<RecipeField>): boolean =>
  (layout.has('ingredient') || layout.has('ingredients')) && (layout.has('amount') || layout.has('measured'));

/** The field and value of a row such as "Yield:", "2 litres". */
function detailIn(cells: readonly string[], schema: RecipeSchema): [RecipeField, string, string] | undefined {
  const [, label, value] = /^([^:\t]{2,30})[:\t]+ *([^\t]+)/.exec(filled(cells).join('\t')) ?? [];
  const field = label ? schema.meaningOf(label)?.field : undefined;
  return field && !/^(ingredients?|amounts?|measured|unit)$/.test(field) ? [field, label, value] : undefined;
}

/** The place of a card's title among the rows above its list: a labeled one, or else the last lone cell. */
function titleAmong(rows: string[][], schema: RecipeSchema): number {
  const labeled = rows.findLastIndex((cells) => detailIn(cells, schema)?.[0] === 'title');
  if (labeled >= 0) return labeled;
  return rows.findLastIndex((cells) => {
    const [text, more] = filled(cells);
    return (
      text && !more && !/[.:]$/.test(text) && !detailIn(cells, schema) && !sectionLabeled(text) && !FORM_NAME.test(text)
    );
  });
}

/** The header of a sheet that is laid out as a recipe card: a title, then a list with amounts, then the method. */
export const findCard = (
  file: TextFile,
  tables: Table<RecipeField>[],
  schema: RecipeSchema,
): Table<RecipeField> | undefined =>
  tables.find(
    ({ layout, above }) =>
      headsList(layout) &&
      (titleAmong(above, schema) >= 0 || !UNNAMED.test(file.sheet?.name ?? 'Sheet')) &&
      ![file.sheet?.name ?? '', ...above.flat(), ...layout.headers].some((text) => STOCK.test(text)),
  );

function cardRecipe(title: string, above: string[][], [header, ...below]: string[][], schema: RecipeSchema): Recipe {
  const layout = new FieldLayout(header, schema);
  const [column] = [...layout.of('ingredient'), ...layout.of('ingredients')].sort(
    (a, b) => Number(/^item/i.test(a.header)) - Number(/^item/i.test(b.header)),
  );
  const details: Keyed = {};
  const parts = { ingredients: [] as string[], steps: [] as string[], notes: [] as string[] };
  let section: keyof typeof parts = 'notes';
  for (const cells of [...above, header, ...below]) {
    const [first, ...rest] = filled(cells);
    const [detail, label] = [detailIn(cells, schema), sectionLabeled(first ?? '')];
    if (cells === header) section = 'ingredients';
    else if (!first || SUM.test(first)) continue;
    else if (label) parts[(section = label)].push(...(label === 'ingredients' ? [] : rest));
    else if (detail) details[detail[1]] = detail[2];
    else if (section !== 'ingredients')
      parts[section].push([first, ...rest].join(' ').replace(/^\d\d? (?=\p{Lu})/u, ''));
    else {
      parts.ingredients.push(...linesAt(new Fields(layout, cells), column));
      parts.steps.push(
        ...filled([...layout.of('instructions'), ...layout.of('method')].map(({ index }) => cells[index] ?? '')),
      );
    }
  }
  const record = { title, introduction: parts.notes.join('\n'), steps: parts.steps, ...details };
  return recipeOf(schema.fieldsOf(record), { lines: parts.ingredients });
}

/** The recipes of a sheet of cards, one under another. A lone card may leave its title to the sheet's name. */
export async function cardRecipes(
  file: TextFile,
  table: Table<RecipeField>,
  schema: RecipeSchema,
): Promise<Entry<Recipe>[]> {
  const rows = await allRows(file, table.delimiter);
  const headers = [...rows.keys()].filter((at) => headsList(new FieldLayout(rows[at], schema)));
  const titles = headers.map((at, place) => {
    const from = place > 0 ? headers[place - 1] + 1 : 0;
    const found = titleAmong(rows.slice(from, at), schema);
    return found < 0 ? undefined : from + found;
  });
  return headers.map((at, place) => {
    const titleAt = titles[place];
    const titleRow = titleAt === undefined ? undefined : rows[titleAt];
    const title = titleRow
      ? (detailIn(titleRow, schema)?.[2] ?? filled(titleRow)[0])
      : place > 0
        ? ''
        : (file.sheet?.name ?? '');
    const above = rows.slice(place > 0 ? (titleAt ?? at) : 0, at).filter((cells) => cells !== titleRow);
    const list = rows.slice(at, titles[place + 1] ?? headers[place + 1]);
    return attempt((titleAt ?? at) + 1, () => cardRecipe(title, above, list, schema));
  });
}
