import { invalid } from '@montagu/core';
import { hasBullet, withoutBullet } from '../fields/cells.js';
import { referenceTo } from '../fields/ingredient-lines.js';
import { count, LIMITS } from '../limits.js';
import { LINE_BREAK, tidy } from '../files/text.js';

/** A line of typed text that is not blank, without its markup. */
export interface TypedLine {
  number: number;
  text: string;
  /** Whether a blank line, a rule or the top of the file comes before it. */
  opens: boolean;
  bulleted: boolean;
  /** A Markdown quotation. */
  isAside: boolean;
  /** The level of a Markdown or underlined heading. */
  heading?: number;
}

const isRule = (text: string): boolean => text.length <= LIMITS.titleLength && /^([-=*_~#] ?){3,}$/.test(text);

/** In a list, a link to another Markdown file makes that recipe an ingredient. */
const RECIPE_LINK = /\[([^[\]]+)\]\([^():]*\.md\)/g;

const withoutMarkup = (text: string): string =>
  text
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, (link, label: string) => (link.startsWith('!') ? '' : label))
    .replace(/\*\*|(?<![\p{L}\d])_|_(?![\p{L}\d])|^[>=]+|^\*(?=\S)|(?<=\.)=$/gu, '')
    .trim();

const isTableRow = (text: string): boolean => text.startsWith('|') && text.endsWith('|');
const isTableRule = (text: string): boolean => isTableRow(text) && !/[^|:\- ]/.test(text);

/** Leaves out a Project Gutenberg book's license, and blanks its header, so that lines keep their numbers. */
function withoutBoilerplate(text: string): string {
  const start = /\*\*\* ?START OF TH.*/.exec(text);
  if (!start) return text;
  const from = start.index + start[0].length;
  const [book] = text.slice(from).split(/\*\*\* ?END OF TH|End of (?:the )?Project Gutenberg/, 1);
  return text.slice(0, from).replace(/.+/g, ' ') + book;
}

export function linesOfText(text: string): TypedLine[] {
  const lines: TypedLine[] = [];
  let opens = true;
  const rawLines = withoutBoilerplate(text).split(LINE_BREAK, LIMITS.typedLines + 1);
  if (rawLines.length > LIMITS.typedLines) {
    throw invalid(`Typed text may have at most ${count(LIMITS.typedLines)} lines. Split it up.`);
  }
  for (const [index, raw] of rawLines.entries()) {
    const row = tidy(raw);
    if (isTableRule(row)) {
      // A Markdown table's header is the row above its rule, and gives way to the first row below.
      if (lines.at(-1)?.number === index) opens = lines.pop()!.opens;
      continue;
    }
    const written = isTableRow(row) ? tidy(row.replaceAll('|', ' ')) : row;
    if (written === '' || isRule(written)) {
      const above = lines.at(-1);
      if (written && !opens && above?.opens) above.heading ??= written.startsWith('=') ? 1 : 2;
      opens = true;
      continue;
    }
    const heading = /^#{1,6}(?= )/.exec(written)?.[0].length;
    const linked = hasBullet(written) ? written.replace(RECIPE_LINK, referenceTo('$1')) : written;
    const plain = withoutMarkup(withoutBullet(linked.slice(heading).trim()));
    const marks = { opens, bulleted: hasBullet(written), isAside: written.startsWith('>'), heading };
    if (plain) lines.push({ number: index + 1, text: plain, ...marks });
    opens = false;
  }
  return lines;
}
