import { invalid } from '@montagu/core';
import { stringify } from 'csv-stringify/sync';
import readXlsxFile from 'read-excel-file/node';
import { count, LIMITS, megabytes } from '../limits.js';
import { zipEntries } from './zip.js';

export interface WorkbookSheet {
  name: string;
  /** A line for each row, so that rows keep their numbers. */
  csv: string;
}

const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The library unpacks everything and fills each sheet out to its farthest cell, so both are measured first. */
async function checkSize(workbook: Buffer): Promise<void> {
  let [bytes, cells] = [0, 0];
  for await (const entry of zipEntries(workbook)) {
    if ((bytes += entry.size) > LIMITS.workbookBytes) {
      throw invalid(`A workbook may unpack to at most ${megabytes(LIMITS.workbookBytes)}. Save its sheets as CSV.`);
    }
    const chunks: Uint8Array[] = [];
    for await (const chunk of entry.read()) chunks.push(chunk);
    let [rows, columns] = [0, 0];
    for (const [, letters, row] of Buffer.concat(chunks).toString('latin1').matchAll(FILLED_CELL)) {
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    }
    if ((cells += rows * columns) > LIMITS.workbookCells) {
      throw invalid(`A workbook may span at most ${count(LIMITS.workbookCells)} cells. Save its sheets as CSV.`);
    }
  }
}

/** Excel holds a span of time, such as 0:15, as a moment on the first days of its calendar. */
const FIRST_DAY = Date.UTC(1899, 11, 30);

function textOfCell(cell: unknown): string {
  if (cell instanceof Date) {
    if (cell.getUTCFullYear() > 1900) return cell.toISOString().slice(0, 10);
    const minutes = Math.round((cell.getTime() - FIRST_DAY) / 60_000);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  }
  if (typeof cell !== 'number') return String((cell as string | boolean | null) ?? '');
  // Excel shows 15 digits. A fourth decimal keeps 1.125 from passing for a number grouped in thousands.
  return String(Number(cell.toPrecision(15))).replace(/^-?[1-9]\d*\.\d{3}$/, '$&0');
}

/** The sheets of an .xlsx file as CSV, which every reader of tables takes. A formula gives its saved result. */
export async function sheetsOf(workbook: Buffer): Promise<WorkbookSheet[]> {
  await checkSize(workbook);
  return (await readXlsxFile(workbook)).map(({ sheet, data }) => ({
    name: sheet,
    csv: stringify(
      data.map((row) => row.map(textOfCell)),
      { quoted: true },
    ),
  }));
}
