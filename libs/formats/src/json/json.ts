import { invalid, messageOf, MontaguError } from '@montagu/core';
import { extensionOf } from '../files/file-names.js';
import { count, LIMITS, megabytes } from '../limits.js';
import { attempt, type Entry, isKeyed } from '../source.js';
import { LINE_BREAK } from '../files/text.js';
import type { TextFile } from '../files/unpack.js';

const tooDeep = (): MontaguError => invalid(`JSON may be nested at most ${LIMITS.jsonDepth} deep.`);
const tooMany = (): MontaguError => invalid(`A record may hold at most ${count(LIMITS.jsonValues)} values.`);
const tooLong = (row: number): MontaguError =>
  invalid(`Record ${row} is longer than the limit of ${megabytes(LIMITS.recordLength)}.`);

/** Measured before parsing, since JSON.parse would first build all of a hostile nest. */
function checkShape(text: string): void {
  let openers = 0;
  for (const opener of '[{') {
    for (let at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) openers++;
  }
  if (openers <= LIMITS.jsonDepth && text.length <= LIMITS.jsonValues) return;
  let inString = false;
  for (let at = 0, depth = 0, values = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === ',' && ++values > LIMITS.jsonValues) throw tooMany();
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > LIMITS.jsonDepth) throw tooDeep();
  }
}

export function parseJson(text: string): unknown {
  checkShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`This is not valid JSON: ${messageOf(error)}.`);
  }
}

export const isJson = ({ name, head }: TextFile): boolean =>
  /^(json|jsonl|ndjson|jsonld)$/.test(extensionOf(name)) || /^\s*(\{\s*["}]|\[\s*[[\]{])/.test(head);

/** Either of the first two lines may be the faulty one, so one whole object among them is enough. */
function isJsonLines({ name, head }: TextFile): boolean {
  const [first = '', second] = head.split(LINE_BREAK, 100).filter((line) => line.trim() !== '');
  if (/^\s*(\[\s*(\{|$)|\{\s*$)|\[\s*$/.test(first.slice(0, 1000))) return false;
  if (/^(jsonl|ndjson)$/.test(extensionOf(name))) return true;
  const isWhole = (line: string): boolean => {
    const entry = attempt(0, () => parseJson(line));
    return 'value' in entry && isKeyed(entry.value);
  };
  return second !== undefined && (isWhole(first) || isWhole(second));
}

async function* jsonLines(file: TextFile): AsyncGenerator<Entry[]> {
  const lineEnd = file.head.includes('\r') && !file.head.includes('\n') ? '\r' : '\n';
  let row = 0;
  let rest = '';
  const entriesOf = (lines: string[]): Entry[] => {
    const entries: Entry[] = [];
    for (const line of lines) {
      row++;
      // Trimming also takes off the byte order marks left by joining files.
      const text = line.trim();
      if (text !== '') entries.push(attempt(row, () => parseJson(text)));
    }
    return entries;
  };
  for await (const chunk of file.chunks) {
    const lines = chunk.split(lineEnd);
    lines[0] = rest + lines[0];
    if (lines[0].length > LIMITS.recordLength) throw tooLong(row + 1);
    rest = lines.pop()!;
    yield entriesOf(lines);
  }
  yield entriesOf([rest]);
}

/** Where a document may keep its records. */
interface Lists {
  /** A list under one of these keys, at the top, is read item by item. */
  keys: readonly string[];
  /** Whether what is left of the document, around such a list, holds records too. */
  holdsMore?: (rest: unknown) => boolean;
}

/** Gives the items of a document's list as they end, or else the whole document. */
async function* jsonDocument(file: TextFile, lists: Lists): AsyncGenerator<Entry[]> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const parser = new JSONParser({ separator: '', numberBufferSize: 1024 });
  let entries: Entry[] = [];
  let [row, depth, length, values] = [0, 0, 0, 0];
  let hadList = false;
  const give = (value: unknown): void => {
    entries.push({ row: ++row, value });
    length = values = 0;
  };
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > LIMITS.jsonDepth) throw tooDeep();
  };
  parser.onValue = ({ value, parent, stack }) => {
    if (++values > LIMITS.jsonValues) throw tooMany();
    if (stack.length === 0) {
      if (!Array.isArray(value) && (!hadList || lists.holdsMore?.(value))) give(value);
      hadList = false;
    } else if (Array.isArray(parent) && stack.length <= 2) {
      if (stack.length === 2 && !lists.keys.includes(String(stack[1].key))) return;
      give(parent.pop());
      hadList = true;
    }
  };
  const step = function* (work: () => void): Generator<Entry[]> {
    try {
      work();
    } catch (error) {
      yield entries;
      if (error instanceof MontaguError) throw error;
      throw invalid(
        `Record ${row + 1} is not valid JSON: ${messageOf(error)
          .replace(/ (at chunk|in state) .*|\.$/s, '')
          .slice(0, 200)}.`,
      );
    }
    yield entries;
    entries = [];
  };
  for await (const chunk of file.chunks) {
    if ((length += chunk.length) > LIMITS.recordLength) throw tooLong(row + 1);
    yield* step(() => parser.write(chunk));
  }
  if (depth > 0) throw invalid(`The JSON stops short in record ${row + 1}. Is the file complete?`);
  yield* step(() => parser.end());
}

/** The records of JSON Lines, numbered by line, or of a JSON document, numbered by position. */
export const jsonEntries = (file: TextFile, lists: Lists): AsyncGenerator<Entry[]> =>
  isJsonLines(file) ? jsonLines(file) : jsonDocument(file, lists);
