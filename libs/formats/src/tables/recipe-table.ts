import { hash } from 'node:crypto';
import { invalid, type MontaguError, type Recipe } from '@montagu/core';
import { ingredientsOf, linesAt, linesOf } from '../fields/ingredient-lines.js';
import { type Column, Fields, isBlank, FieldLayout } from '../fields/layout.js';
import { count, LIMITS } from '../limits.js';
import { isOwnTable, ownRecipeOf } from './own-table.js';
import { recipeOf } from '../fields/recipe-fields.js';
import type { RecipeField, RecipeFields, RecipeSchema } from '../fields/recipe-headers.js';
import { attempt, converted, type Entry, quoted } from '../source.js';
import { checkCells, checkWidth, type Table, tableRows } from './table.js';
import { tidy } from '../files/text.js';
import type { TextFile } from '../files/unpack.js';
import { textOf } from '../fields/values.js';

/** A sandwich's list often leaves these to columns of their own. */
const BESIDE_LIST =
  /^(bread|bread type|roll|cheese|sauces?|spreads?|dressing|condiments?|toppings?|fillings?|protein|meat|bitters|mixer)$/i;

const NO_AMOUNT = /price|cost|total|abv|proof|cal|order|position|sort|seq|line|stock|id$|code|number|no\.?$|[#%£$€]/i;

/** Where each of a recipe's rows may add to what the first one said. */
const GATHERED = ['instructions', 'method', 'description', 'tags'] as const;

/** The rows of one recipe, in a table that has an ingredient a row. */
interface Group {
  key: string;
  /** The title, without the differences that retyping makes. */
  name: string;
  row: number;
  /** The first thing said in each column. */
  cells: unknown[];
  foods: string[];
  lines: string[];
  error?: MontaguError;
}

/** Gathers each recipe's rows. They need not be next to each other, as after sorting by ingredient. */
class Gatherer {
  private readonly open = new Map<string, Group>();
  private readonly queue: Group[] = [];
  private readonly closed = new Set<number>();
  private last?: Group;
  /** False once an id proves to number the rows, not the recipes. */
  private hasIds?: boolean;

  constructor(
    private readonly layout: FieldLayout<RecipeField>,
    private readonly column: Column,
    private readonly ratingScale?: number,
  ) {}

  add(batch: Entry<RecipeFields>[]): Entry<Recipe>[] {
    const rows = batch.flatMap((entry) => ('value' in entry ? entry.value : []));
    if (rows.length > 0) this.hasIds ??= !this.idsNumberRows(rows);
    const faults = batch.flatMap((entry) => ('value' in entry ? this.addRow(entry.row, entry.value) : entry));
    return [...faults, ...this.close(this.queue.length - LIMITS.recipesApart)];
  }

  close(groups = this.queue.length): Entry<Recipe>[] {
    return this.queue.splice(0, Math.max(0, groups)).map((group) => {
      if (this.open.get(group.key) === group) this.open.delete(group.key);
      this.closed.add(digestOf(group.key));
      if (group.error) return { row: group.row, error: group.error };
      if (!this.hasIds) for (const { index } of this.layout.of('id')) group.cells[index] = '';
      // A lone row may list all its ingredients, whatever the header says.
      const isList = group.lines.length === 1 && group.lines[0] === group.foods[0];
      const lines = isList ? linesOf(group.lines[0]) : group.lines;
      const fields = new Fields(this.layout, group.cells);
      return attempt(group.row, () => recipeOf(fields, { ratingScale: this.ratingScale, lines }));
    });
  }

  private idsNumberRows(rows: RecipeFields[]): boolean {
    const distinct = (field: RecipeField): number => new Set(rows.map((row) => textOf(row.get(field)))).size;
    return distinct('id') === rows.length && distinct('title') < rows.length && rows.every((row) => row.get('id'));
  }

  private addRow(row: number, fields: RecipeFields): Entry<Recipe>[] {
    const title = tidy(textOf(fields.literal('title')));
    const food = textOf(fields.cells[this.column.index]);
    const id = this.hasIds ? textOf(fields.get('id')) : '';
    const name = title.toLowerCase();
    const key = id || name;
    // A title or id written once, or in a merged cell, holds for the rows below it.
    const continues = !key || (!id && name === this.last?.name);
    let group = continues ? this.last : this.open.get(key);
    if (!group && !key) return [{ row, error: invalid('The recipe has no title.') }];
    // A title that comes back with an ingredient it already had is another recipe of the same name.
    if (!group || (group !== this.last && !id && group.foods.includes(food))) {
      if (!group && this.closed.has(digestOf(key))) {
        const cause = `The rows of ${quoted(title)} are over ${count(LIMITS.recipesApart)} recipes apart.`;
        return [{ row, error: invalid(`${cause} Sort the table by recipe, or give each recipe an id.`) }];
      }
      group = { key, name, row, cells: [], foods: [], lines: [] };
      this.open.set(key, group);
      this.queue.push(group);
    }
    this.last = group;
    for (const { index } of GATHERED.flatMap((field) => this.layout.of(field))) {
      const [said, more] = [textOf(group.cells[index]), textOf(fields.cells[index])];
      const isNew = !isBlank(said) && !isBlank(more) && said.length < LIMITS.proseLength && !said.includes(more);
      if (isNew) group.cells[index] = `${said}\n${more}`;
    }
    for (const [at, cell] of fields.cells.entries())
      if (isBlank(group.cells[at]) && cell !== '') group.cells[at] = cell;
    const lines = attempt(row, () => linesAt(checkCells(fields), this.column));
    if ('error' in lines) group.error ??= invalid(`Row ${row}: ${lines.error.message}`);
    else if (group.lines.length <= LIMITS.lines) {
      group.lines = group.lines.concat(lines.value);
      if (food) group.foods.push(food);
    }
    return [];
  }
}

/** 52 bits, so that a million titles are remembered in a few megabytes. */
const digestOf = (key: string): number => parseInt(hash('sha1', key).slice(0, 13), 16);

/** The ingredient column, if the table has an ingredient a row. */
function loneIngredient(layout: FieldLayout<RecipeField>): Column | undefined {
  const [singular, plural] = [layout.of('ingredient'), layout.of('ingredients')];
  if ([...singular, ...plural].some(({ number }) => number !== undefined)) return undefined;
  return plural.length === 0 ? singular[0] : layout.has('amount') ? plural[0] : undefined;
}

/** Numbers beside the ingredients or their units are the amounts, whatever their header: "Portion", "Per drink". */
function withAmountColumn(
  { layout, sample }: Table<RecipeField>,
  column: Column,
  schema: RecipeSchema,
): FieldLayout<RecipeField> {
  if (layout.has('amount') || layout.has('measured')) return layout;
  const holdsAmounts = (at: number): boolean => {
    const [header, cells] = [layout.headers[at], sample.map((row) => row[at]).filter((cell) => !isBlank(cell))];
    const isOther = header === undefined || schema.meaningOf(header) || NO_AMOUNT.test(header);
    return !isOther && cells.filter((cell) => /^[\p{N}.]/u.test(cell)).length * 2 > cells.length;
  };
  const at = [...layout.of('unit').map(({ index }) => index - 1), column.index + 1].find(holdsAmounts);
  if (at === undefined) return layout;
  return new FieldLayout(layout.headers.with(at, `Amount ${/\(.*\)/.exec(layout.headers[at])?.[0] ?? ''}`), schema);
}

/** Columns with no header, to the right of the ingredients, hold more of them. */
function withSpill(table: Table<RecipeField>, schema: RecipeSchema): FieldLayout<RecipeField> {
  const [first, second] = [...table.layout.of('ingredients'), ...table.layout.of('ingredient')];
  const headers = [...table.layout.headers];
  for (let at = first.index + 1; !second && headers[at] === ''; at++) headers[at] = first.header;
  return new FieldLayout(headers, schema);
}

/** The recipes of a table that has a recipe a row, numbered ingredient columns, or an ingredient a row. */
export async function* tableRecipes(
  file: TextFile,
  table: Table<RecipeField>,
  schema: RecipeSchema,
  ratingScale?: number,
): AsyncGenerator<Entry<Recipe>[], void> {
  const rows = tableRows(file, table);
  const column = loneIngredient(table.layout);
  if (isOwnTable(table.layout.headers)) {
    yield* converted(rows, (fields, row) => attempt(row, () => ownRecipeOf(checkWidth(fields), ratingScale)));
  } else if (column) {
    const layout = withAmountColumn(table, column, schema);
    const gatherer = new Gatherer(layout, column, ratingScale);
    for await (const batch of tableRows(file, { ...table, layout })) yield gatherer.add(batch);
    yield gatherer.close();
  } else {
    const spilled = withSpill(table, schema);
    const unheaded = spilled.headers.flatMap((header, at) => (header === table.layout.headers[at] ? [] : at));
    const beside = table.layout.headers.map((header, at) =>
      BESIDE_LIST.test(header) &&
      !schema.meaningOf(header) &&
      table.sample.some((cells) => /\p{L}{3}/u.test(cells[at] ?? ''))
        ? header
        : '',
    );
    const sheets = beside.some(Boolean) ? await import('./kitchen-sheets.js') : undefined;
    yield* converted(rows, ({ cells }, row) => {
      const layout = unheaded.some((at) => !isBlank(cells[at])) ? spilled : table.layout;
      return attempt(row, () => {
        const fields = checkCells(new Fields(layout, cells));
        const listed = ingredientsOf(fields);
        const lines = sheets ? [...sheets.linesBeside(beside, cells as string[], listed), ...listed] : listed;
        return recipeOf(fields, { ratingScale, lines });
      });
    });
  }
}
