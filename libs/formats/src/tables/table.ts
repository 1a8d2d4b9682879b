import { promisify } from 'node:util';
import { invalid, MontaguError, type Cause } from '@montagu/core';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { isTableName } from '../files/file-names.js';
import { Fields, FieldLayout, type Schema } from '../fields/layout.js';
import { count, LIMITS, megabytes } from '../limits.js';
import { columnsCause, type Entry, quoted, Unrelated } from '../source.js';
import { wholeText } from '../files/text.js';
import type { TextFile } from '../files/unpack.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be. */
const HEADER_ROWS = 30;
const SAMPLE_ROWS = 70;

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  ignore_last_delimiters: LIMITS.columns + 1,
  max_record_size: LIMITS.recordLength,
});

export interface Table<Field extends string> {
  delimiter: string;
  /** Counting from 1, without empty lines. */
  headerRow: number;
  /** As written. The layout may know a column by another name. */
  headers: readonly string[];
  layout: FieldLayout<Field>;
  /** The rows above the header, and the first few below it. */
  above: string[][];
  sample: string[][];
}

/** What a table must have: each item is a field, or several of which one will do. */
export type Needs<Field> = readonly (readonly Field[])[];

const hasText = (cell: string): boolean => cell.trim() !== '';

/** Each of a file's first rows as the header, under each delimiter. */
export const possibleTables = <Field extends string>(file: TextFile, schema: Schema<Field>): Table<Field>[] =>
  (file.sheet ? [','] : DELIMITERS).flatMap((delimiter) => {
    const rows = parse(file.head, {
      ...dialect(delimiter),
      to: HEADER_ROWS + SAMPLE_ROWS,
      skip_records_with_error: true,
    });
    return rows.slice(0, HEADER_ROWS).map((cells, index) => {
      const headers = cells.map((cell) => cell.trim());
      const [above, sample] = [rows.slice(0, index), rows.slice(index + 1)];
      return { delimiter, headerRow: index + 1, headers, layout: new FieldLayout(headers, schema), above, sample };
    });
  });

/** Every row of a small table, blank ones too. */
export async function allRows(file: TextFile, delimiter: string): Promise<string[][]> {
  return parse(await wholeText(file.chunks, LIMITS.documentLength), { ...dialect(delimiter), skip_empty_lines: false });
}

/**
 * The header is the first row that, under some delimiter, names the needed fields. Finding none is a fault in a file
 * that is named as a table, or `isRequired` to be one.
 */
export function findTable<Field extends string>(
  file: TextFile,
  schema: Schema<Field>,
  needs: Needs<Field>,
  isRequired = isTableName(file.name),
): Table<Field> | undefined {
  const lacking = ({ layout }: Table<Field>): Field[] =>
    needs.filter((fields) => !fields.some((field) => layout.has(field))).map((fields) => fields[0]);
  const width = ({ layout }: Table<Field>): number => layout.headers.filter(hasText).length;
  const [best] = possibleTables(file, schema).sort((a, b) => {
    const missing = lacking(a).length;
    const wider = width(b) - width(a);
    return missing - lacking(b).length || (missing > 0 ? wider : a.headerRow - b.headerRow || wider);
  });
  const missing = best ? lacking(best) : needs.map((fields) => fields[0]);
  if (missing.length > 0 && !isRequired) return undefined;
  const headers = best?.layout.headers.filter(hasText) ?? [];
  const listed = `The headers seem to be ${headers.slice(0, 20).map(quoted).join(', ') || 'missing'}.`;
  const unused = schema.unusedChoice(headers);
  const causeOf = (problem: string): Cause =>
    columnsCause(problem, missing, best?.layout.headers ?? [], best?.sample ?? []);
  if (unused !== undefined) {
    const problem = `No column is headed ${quoted(unused)}`;
    throw new MontaguError('INVALID_ARGUMENT', `${problem}, as --column says. ${listed}`, causeOf(`${problem}.`));
  }
  if (missing.length > 0) {
    const flags = missing.map((field) => `--column ${field}=HEADER`).join(' ');
    const cause = causeOf(`No column was found for ${missing.join(' or ')}.`);
    const message = `${cause.problem} ${listed} Name it with ${flags}.`;
    throw missing.length === needs.length || file.sheet?.isAlone === false
      ? new Unrelated(message, `The table is about something else. ${listed}`, cause)
      : new MontaguError('INVALID_ARGUMENT', message, cause);
  }
  if (headers.length > LIMITS.columns) throw invalid(`A table may have at most ${count(LIMITS.columns)} columns.`);
  return best;
}

function explained(error: unknown, row: number): unknown {
  if (!(error instanceof CsvError)) return error;
  if (error.code === 'CSV_QUOTE_NOT_CLOSED') return invalid(`A quotation mark in row ${row} is never closed.`);
  if (error.code !== 'CSV_MAX_RECORD_SIZE') return invalid(`Row ${row} is not valid CSV: ${error.message}.`);
  return invalid(`Row ${row} is longer than the limit of ${megabytes(LIMITS.recordLength)}. Is a quote left open?`);
}

/** What the parser makes of a quote left open: a cell that runs on to the opening quote of a later row's cell. */
const RUNS_ON = /^"[^"\r\n]*[\r\n][^"]*(?<=[,;\t|\n])"/;

/** Refuses a row whose cells may have shifted, or have swallowed the next row. */
export function checkCells<Field extends string>(fields: Fields<Field>): Fields<Field> {
  if (fields.cells.some((cell) => RUNS_ON.test(cell as string))) {
    throw invalid('A quotation mark is left open, so the row runs on into those below it.');
  }
  return checkWidth(fields);
}

/** Montagu's own cells are always quoted rightly, so only their count can be wrong. */
export function checkWidth<Field extends string>(fields: Fields<Field>): Fields<Field> {
  const [cells, width] = [fields.cells as string[], fields.layout.headers.length];
  if (!cells.slice(width).some(hasText)) return fields;
  throw invalid(`The row has ${cells.length} cells, and the header ${width}. Quote any cell that holds the delimiter.`);
}

/** The rows under the header, numbered as a spreadsheet would. Blank rows count, but give nothing. */
export async function* tableRows<Field extends string>(
  file: TextFile,
  { delimiter, headerRow, headers, layout }: Table<Field>,
): AsyncGenerator<Entry<Fields<Field>>[]> {
  let entries: Entry<Fields<Field>>[] = [];
  let records = 0;
  const rowNow = (): number => records + parser.info.empty_lines;
  const entryOf = (cells: string[]): Entry<Fields<Field>> => {
    const row = rowNow();
    if (records < headerRow) return { row, skipped: 'The row is above the header.' };
    if (headers.every((header, at) => header === cells[at]?.trim())) return { row, skipped: 'The header is repeated.' };
    if (cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell.trim()))) return { row, skipped: 'The row is a rule.' };
    if (cells[0].startsWith('# ') && !cells.slice(1).some(hasText)) return { row, skipped: 'The row is a comment.' };
    return { row, value: new Fields(layout, cells) };
  };
  const onRecord = (cells: string[]): null => {
    if (++records !== headerRow && cells.some(hasText)) entries.push(entryOf(cells));
    return null;
  };
  const parser = new Parser({ ...dialect(delimiter), on_record: onRecord });
  // The write and end callbacks get the same error.
  parser.on('error', () => {});
  const write = promisify((chunk: string, done: (error?: Error | null) => void) => parser.write(chunk, done));
  try {
    for await (const chunk of file.chunks) {
      await write(chunk);
      yield entries;
      entries = [];
    }
    await promisify((done: (error?: Error) => void) => parser.end(done))();
    yield entries;
  } catch (error) {
    yield entries;
    throw explained(error, rowNow() + 1);
  }
}
