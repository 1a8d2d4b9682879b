import { invalid } from '@montagu/core';
import { linesIn, printedList, splitIngredients } from './cells.js';
import { type Column, isBlank } from './layout.js';
import type { RecipeField, RecipeFields } from './recipe-headers.js';
import { isKeyed, type Keyed, listOf, quoted } from '../source.js';
import { tidy } from '../files/text.js';
import { textOf } from './values.js';

interface Parts {
  amount?: unknown;
  amountMax?: unknown;
  unit?: unknown;
  food?: unknown;
  note?: unknown;
  optional?: unknown;
}

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  String.raw`^(\d\d?[-. ]+${MONTH}|${MONTH}-\d\d?|\d+[-/.]\d\d?[-/.]\d{4}|\d{4}-\d\d-\d\d.*)$`,
  'i',
);

const partOf = (value: unknown): string => (isBlank(value) ? '' : textOf(value));

/** Zero is how apps say "no amount". */
function amountOf(value: unknown): string {
  const text = partOf(value);
  if (DATE.test(text)) {
    throw invalid(`The amount ${quoted(text)} is a date. A spreadsheet does that to 1/2: format the column as text.`);
  }
  if (/^\d{1,3}([\s'’]\d{3})+([.,]\d+)?$/.test(text)) return text.replace(/[\s'’]/g, '');
  // A program's 0.3333333, 2.0 and 5e1 are tidied, but "1.500" stays as typed: it may be fifteen hundred.
  const isNumber = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) && !/^[1-9]\d*\.\d{3}$/.test(text);
  return isNumber ? String(Number(Number(text).toFixed(3)) || '') : text;
}

/** A line as a person would write it, from an app's or a table's parts. */
export function lineOf(parts: Parts): string {
  const amount = [amountOf(parts.amount), amountOf(parts.amountMax)].filter(Boolean);
  const [unit, food, note] = [parts.unit, parts.food, parts.note].map(partOf);
  const isTop = /^top ?(up)?$/i.test(unit);
  const measure = isTop ? '' : `${[...new Set(amount)].join('-')} ${unit}`;
  const remarks = [food && note, isTop && 'to top', parts.optional === true && 'optional'];
  return [tidy(`${measure} ${food || note}`), ...remarks].filter(Boolean).join(', ');
}

const headingOf = (value: unknown): string[] => (textOf(value) ? [`${textOf(value).replace(/:$/, '')}:`] : []);

const GROUP_KEYS = ['ingredients', 'items', 'itemListElement', 'lines'];

const FOOD_KEYS = ['food', 'ingredient', 'name', 'item', 'referencedRecipe', 'referenced_recipe'];
const WRITTEN_KEYS = ['original', 'raw', 'line', 'text', 'special', '@value'];
const AMOUNT_KEYS = ['amount', 'quantity', 'qty', 'measure', 'value', 'requiredQuantity'];

/** Apps differ in what they call each part of an ingredient. */
const firstOf = (item: Keyed, keys: string[]): unknown => keys.map((key) => item[key]).find((value) => !isBlank(value));

function measureOf(item: Keyed, food: unknown, note: unknown): Parts {
  const amount = firstOf(item, AMOUNT_KEYS);
  const unit = firstOf(item, ['unit', 'units', 'unitText', 'unitCode']);
  if (isKeyed(amount)) return measureOf(amount, food, note);
  // Mealie keeps a line that it has not parsed in the note, beside a quantity of 1 that means nothing.
  const isUnparsed = !textOf(food) && !textOf(unit) && (amount === 1 || /^\p{N}/u.test(textOf(note)));
  const isHidden = firstOf(item, ['no_amount', 'disable_amount', 'disableAmount']) === true;
  return isUnparsed || isHidden ? {} : { amount, amountMax: item.amount_max ?? item.maxValue, unit };
}

/** An ingredient as Mealie, Tandoor, Bar Assistant, schema.org and their like hold it, or a named group of them. */
function linesOfObject(item: Keyed): string[] {
  const group = GROUP_KEYS.map((key) => item[key]).find(Array.isArray);
  if (group) return [...headingOf(firstOf(item, ['name', 'title', 'heading', 'purpose'])), ...linesOfItem(group)];
  const note = firstOf(item, ['note', 'notes', 'comment', 'preparation']);
  if (item.is_header === true) return headingOf(note ?? item.food);
  // Mealie's title heads the lines from here on, and may stand on an empty one.
  const isMealie = 'note' in item;
  const food = firstOf(item, FOOD_KEYS) ?? (isMealie ? undefined : item.title);
  const parts = { ...measureOf(item, food, note), food, note, optional: item.optional };
  const line =
    textOf(firstOf(item, WRITTEN_KEYS)) ||
    (textOf(food ?? note) ? lineOf(parts) : textOf(firstOf(item, ['originalText', 'original_text', 'display'])));
  if (!line && !isMealie) throw invalid(`An ingredient has no name or text: ${quoted(item)}`);
  const others = line ? listOf(item.substitutes).map(textOf).filter(Boolean) : [];
  const heading = isMealie ? headingOf(item.title) : [];
  return [...heading, others.length > 0 ? `${line} (substitute: ${others.join(', ')})` : line];
}

function linesOfItem(item: unknown): string[] {
  if (typeof item === 'string') return [item];
  if (Array.isArray(item)) return item.flatMap(linesOfItem);
  if (isKeyed(item)) return linesOfObject(item);
  if (item === null || item === undefined) return [];
  throw invalid(`An ingredient must be text, not ${quoted(item)}.`);
}

/** The lines of a field that holds all the ingredients: a cell, a list, or an object from foods to amounts. */
export function linesOf(value: unknown): string[] {
  if (typeof value === 'string') {
    const list = printedList(value.trim());
    // Plan to Eat writes a heading as an ingredient with nothing but a note.
    return list ? linesOfItem(list) : splitIngredients(value).map((line) => line.replace(/^, (.+?):?$/, '$1:'));
  }
  if (!isKeyed(value) || ['@type', 'name', ...GROUP_KEYS].some((key) => key in value)) return linesOfItem(value);
  return Object.entries(value).flatMap(([key, inner]) => {
    if (Array.isArray(inner)) return [...headingOf(key), ...linesOfItem(inner)];
    if (isKeyed(inner)) return linesOfObject({ name: key, ...inner });
    return /^\d+$/.test(key) ? linesOfItem(inner) : lineOf({ amount: inner, food: key });
  });
}

/** Pairs foods with a list of amounts that runs beside them. Lists of different lengths can't be paired safely. */
function withAmounts(foods: string[], value: unknown): string[] {
  const amounts = typeof value === 'string' ? (printedList(value.trim()) ?? splitIngredients(value)) : listOf(value);
  return amounts.length === foods.length ? foods.map((food, at) => lineOf({ amount: amounts[at], food })) : foods;
}

/** The lines that one ingredient column gives, with the amount, unit and note columns of the same number. */
export function linesAt({ layout, cells }: RecipeFields, column: Column): string[] {
  const beside = (field: RecipeField): Column | undefined =>
    layout.of(field).find(({ number }) => number === column.number);
  const [amount, unit, note] = (['amount', 'unit', 'note'] as const).map((field) => cells[beside(field)?.index ?? -1]);
  const food = cells[column.index];
  if (typeof food !== 'string' && !isBlank(food)) return linesOfItem(food);
  if (isBlank(food)) {
    // A garnish is often typed one cell early, in the place of an amount.
    return /^\D*\p{L}{3}/u.test(partOf(amount).slice(0, 100)) ? [partOf(amount)] : [];
  }
  const lines = linesIn(textOf(food));
  if (lines.length > 1) return withAmounts(lines, amount);
  const unitOfHeader = /^[\d.,/ ]+$/.test(partOf(amount)) ? /\((\p{L}+)\)/u.exec(beside('amount')!.header)?.[1] : '';
  return [lineOf({ amount, unit: partOf(unit) || unitOfHeader, food: lines[0], note })];
}

/** All the ingredient lines of a row or object. */
export function ingredientsOf(fields: RecipeFields): string[] {
  const columns = [...fields.layout.of('ingredients'), ...fields.layout.of('ingredient')];
  const numbered = columns.filter(({ number }) => number !== undefined);
  const whole = columns.find(({ number, index }) => number === undefined && !isBlank(fields.cells[index]));
  const lines = numbered.flatMap((column) => linesAt(fields, column));
  if (whole && lines.length === 0) return withAmounts(linesOf(fields.cells[whole.index]), fields.get('amounts'));
  // "Ingredient, Ingredient 2" starts a series, but "Ingredients" beside "Ingredient 1" sums it up.
  if (whole && numbered.every(({ number }) => number! > 1)) return [...linesAt(fields, whole), ...lines];
  if (lines.length > 0) return lines;
  // Tandoor keeps the ingredients with the steps that use them.
  const steps = listOf(fields.get('instructions')).filter(isKeyed);
  return steps.flatMap((step) => (isBlank(step.ingredients) ? [] : linesOfObject(step)));
}
