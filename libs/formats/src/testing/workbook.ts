import { zipOf } from './reading.js';

type Cell = string | number | null | { date: number };

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(cell: Cell, address: string) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" s="1"><v>${cell.date}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
}

const rowXml = (row: Cell[], at: number) =>
  `<row r="${at + 1}">${row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A small .xlsx file. A sheet is its rows, or their XML. A date is Excel's count of days. */
export function workbookOf(sheets: Record<string, Cell[][] | string>) {
  const each = (xml: (name: string, at: number) => string) => Object.keys(sheets).map(xml).join('');
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((name, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${RELATION}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
