import { invalid, messageOf } from '@montagu/core';
import { parseAllDocuments, type SchemaOptions, YAMLError } from 'yaml';
import { parseJson } from './json.js';
import { LIMITS } from '../limits.js';
import { isKeyed, type Keyed, listOf } from '../source.js';

/** The items of each document that is a list, and the other documents whole. */
export function yamlRecords(text: string): unknown[] {
  // The failsafe schema keeps every scalar as written, so that "1.10" and "no" stay text.
  const schema = { schema: 'failsafe', customTags: ['null', 'bool'] } satisfies SchemaOptions;
  // Checking keys and quoting each fault's line both take quadratic time.
  const documents = parseAllDocuments(text, { ...schema, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  return documents.flatMap((document) => {
    try {
      if (document.errors.length > 0) throw document.errors[0];
      // The trip through JSON refuses cycles and applies the limit on nesting.
      return listOf(parseJson(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.yamlAliases }) ?? null)));
    } catch (error) {
      const where = error instanceof YAMLError ? ` at line ${text.slice(0, error.pos[0]).split('\n').length}` : '';
      throw invalid(`This is not valid YAML${where}: ${messageOf(error).split('\n')[0].replace(/[:.]$/, '')}.`);
    }
  });
}

/** Splits off the YAML between two lines of dashes at the top of a text. Its lines stay, blank, to keep the count. */
export function frontMatterOf(written: string): { metadata: Keyed; body: string } {
  const text = written.replace(/\r\n?/g, '\n');
  const match = /^\s*--- *\n(?=(?:#.*\n|\n){0,20}[\w ."-]+:)([^]{0,20000}?)\n--- *(?=\n|$)/.exec(text);
  if (!match) return { metadata: {}, body: text };
  const [metadata] = yamlRecords(match[1].trimEnd());
  return {
    metadata: isKeyed(metadata) ? metadata : {},
    body: match[0].replace(/[^\n]/g, '') + text.slice(match[0].length),
  };
}
