import { invalid } from '@montagu/core';
import { Unrelated } from '../source.js';

const EXPORT_AGAIN = 'Export the recipes as Meal-Master, CSV, JSON or HTML.';

/** Formats that hold recipes, and that would be misread as typed text or as a page: how each starts, its name, the way out. */
const UNREAD: [RegExp, string, string][] = [
  [/^[ \t]*\* +Exported from +MasterCook|<mx2[\s>]/im, 'MasterCook', EXPORT_AGAIN],
  [/^=====.{0,20}REZKONV/im, 'Rezkonv', EXPORT_AGAIN],
  [/^@@@@@ Now You're Cooking/im, "Now You're Cooking", EXPORT_AGAIN],
  [/<recipeml[\s>]/i, 'RecipeML', EXPORT_AGAIN],
  [/<fdx[\s>]/, 'Living Cookbook', EXPORT_AGAIN],
  [/<gourmetDoc[\s>]/, 'Gourmet', EXPORT_AGAIN],
  [/<cookbook[\s>]/, 'Cookmate', EXPORT_AGAIN],
  [/<krecipes[\s>]/, 'Krecipes', EXPORT_AGAIN],
  [/<en-export[\s>]/, 'Evernote', 'Export the notes as HTML.'],
  [/<Workbook[^<>]+office:spreadsheet/, 'Excel 2003 XML', 'Save the spreadsheet as .xlsx or CSV.'],
  [/^%PDF-\d/, 'PDF', 'Save the document as plain text.'],
  [/^\{\\rtf/, 'RTF', 'Save the document as plain text.'],
  [/^\\documentclass/m, 'LaTeX', 'Save the document as plain text.'],
  [/^(CREATE TABLE|INSERT INTO) /m, 'SQL', 'Export the table as CSV.'],
  [/^\+\+\+\s+\w+ *=/, 'TOML front matter', 'Write it as YAML, between two lines of ---.'],
  [/^(\[\[?[\w.]+\]\]?\s+)?(title|name) *= *["']/, 'TOML', 'Convert it to JSON or YAML.'],
];

const XML = /^\s*<(\?xml|recipes?[\s>]|cocktails?[\s>]|drinks?[\s>])/i;
const SIGNATURE_LENGTH = 4096;

/** Refuses, by its name, a format that Montagu knows and does not read. */
export function refuseUnread(head: string): void {
  const start = head.slice(0, SIGNATURE_LENGTH);
  if (/<(html|body)[\s>]/i.test(start)) return;
  const [, name, advice] = UNREAD.find(([pattern]) => pattern.test(start)) ?? [];
  if (name) throw invalid(`Montagu does not read ${name} files. ${advice}`);
  if (!XML.test(start)) return;
  const message = `Montagu does not read XML files. ${EXPORT_AGAIN}`;
  throw /<ingredient/i.test(head)
    ? invalid(message)
    : new Unrelated(message, 'The file is XML that lists no ingredients.');
}
