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

/** An amount with no unit. */
export const NUMBER = /^[\p{N}.,．/⁄ –-]+(e[+-]?\d+)?$/iu;

export function checkFormula(cell: string): string {
  if (!/^#(REF!|DIV\/0!|VALUE!|NAME\?|NUM!)$/.test(cell)) return cell;
  throw invalid(`A formula has failed with ${cell}. Mend it in the spreadsheet.`);
}

const partOf = (value: unknown): string => (isBlank(value) ? '' : checkFormula(textOf(value)));

const AMBIGUOUS = /^[1-9]\d*\.\d{3}$/;
const FRACTIONS = new Map(Object.entries({ 125: '1/8', 333: '1/3', 375: '3/8', 625: '5/8', 667: '2/3', 875: '7/8' }));

/** A number that reads only one way. With three decimals, 29.574 could be 29,574. */
export function writtenNumber(value: number): string {
  const text = String(Number(value.toFixed(3)));
  if (!AMBIGUOUS.test(text)) return text;
  const [whole, decimals] = text.split('.');
  return FRACTIONS.has(decimals) ? `${whole} ${FRACTIONS.get(decimals)}` : String(Number(value.toFixed(2)));
}

/** In a program's format a point is always a decimal point, even in a number that comes as text. */
export const decimalIn = (value: unknown): unknown => (AMBIGUOUS.test(textOf(value)) ? Number(textOf(value)) : value);

/** How a line names another recipe of the collection. */
export const referenceTo = (recipe: unknown): string => `${textOf(recipe)} (see recipe)`;

/** The unit of "Amount (ml)", "Gin oz" or "Grams". */
export const unitInHeader = (header: string): string | undefined =>
  /(?:^|[ ,_([])((?:fl )?oz|ounces|ml|cl|dl|l|g|grams|kg|lbs?|tsp|tbsp|cups|dash(?:es)?|drops|slices|parts)[)\]]?$/i.exec(
    header.normalize('NFKC'),
  )?.[1];

/** Zero is how apps say "no amount". */
function amountOf(value: unknown): string {
  const text = partOf(value).replace(/[０-９．]/g, (digit) => digit.normalize('NFKC'));
  if (DATE.test(text)) {
    throw invalid(`The amount ${quoted(text)} is a date. A spreadsheet does that to 1/2: format the column as text.`);
  }
  if (/^\d{1,3}([\s'’]\d{3})+([.,]\d+)?$/.test(text)) return text.replace(/[\s'’]/g, '');
  // A program's 0.3333333, 2.0 and 5e1 are tidied, but "1.500" stays as typed: it may be fifteen hundred.
  const isNumber = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) && (typeof value === 'number' || !AMBIGUOUS.test(text));
  return isNumber ? writtenNumber(Number(text)).replace(/^0$/, '') : text;
}

/** A line as a person would write it, from an app's or a table's parts. */
export function lineOf(parts: Parts): string {
  const amount = [amountOf(parts.amount), amountOf(parts.amountMax)].filter(Boolean);
  const [unit, food, note] = [parts.unit, parts.food, parts.note].map(partOf);
  const isTop = /^top ?(up)?$/i.test(unit);
  const isStrayUnit = amount.length === 0 && /^(ml|cl|l|g|kg|(fl )?oz)$/i.test(unit);
  const measure = isTop || isStrayUnit ? '' : `${[...new Set(amount)].join('-')} ${unit}`;
  const remarks = [food && note, isTop && 'to top', parts.optional === true && 'optional'];
  return [tidy(`${measure} ${food || note}`), ...remarks].filter(Boolean).join(', ');
}

const headingOf = (value: unknown): string[] => (textOf(value) ? [`${textOf(value).replace(/:$/, '')}:`] : []);

const GROUP_KEYS = ['ingredients', 'items', 'itemListElement', 'lines'];

const FOOD_KEYS = ['food', 'ingredient', 'name', 'item'];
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
  return isUnparsed || isHidden
    ? {}
    : { amount: decimalIn(amount), amountMax: decimalIn(item.amount_max ?? item.maxValue), unit };
}

/** An ingredient as Mealie, Tandoor, Bar Assistant, schema.org and their like hold it, or a named group of them. */
function linesOfObject(item: Keyed): string[] {
  const group = GROUP_KEYS.map((key) => item[key]).find(Array.isArray);
  if (group) return [...headingOf(firstOf(item, ['name', 'title', 'heading', 'purpose'])), ...linesOfItem(group)];
  const note = firstOf(item, ['note', 'notes', 'comment', 'preparation']);
  if (item.is_header === true) return headingOf(note ?? item.food);
  // Mealie's title heads the lines from here on, and may stand on an empty one.
  const isMealie = 'note' in item;
  const recipe = firstOf(item, ['referencedRecipe', 'referenced_recipe']);
  const food = recipe ? referenceTo(recipe) : (firstOf(item, FOOD_KEYS) ?? (isMealie ? undefined : item.title));
  const parts = { ...measureOf(item, food, note), food, note, optional: item.optional };
  const line =
    textOf(firstOf(item, WRITTEN_KEYS)) ||
    (textOf(food ?? note) ? lineOf(parts) : textOf(firstOf(item, ['originalText', 'original_text', 'display'])));
  if (!line && !isMealie) throw invalid(`An ingredient has no name or text: ${quoted(item)}`);
  const others = line ? listOf(item.substitutes).map(textOf).filter(Boolean) : [];
  const heading = isMealie ? headingOf(item.title) : [];
  return [...heading, others.length > 0 ? `${line} (substitute: ${others.join(', ')})` : line];
}

/** Headings as Mela, RecipeSage and Plan to Eat write them, then links to recipes as Paprika, Mela and Markdown do. */
const MARKS: [RegExp, string][] = [
  [/^(?:#+|,) (.+?):?$/, '$1:'],
  [/^\[(?!optional)([^\d:[\]]+):?\]$/i, '$1:'],
  [/\[recipe:([^[\]]+)\]/g, referenceTo('$1')],
  [/\[([^[\]]+)\]\((?:mela:[^()]*|[^():]*\.md)\)/g, referenceTo('$1')],
  [/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, '$1'],
];

const withoutMarks = (line: string): string =>
  /^[#,]|\[/.test(line) ? MARKS.reduce((text, mark) => text.replace(...mark), line) : line;

function linesOfItem(item: unknown): string[] {
  if (typeof item === 'string') return [withoutMarks(checkFormula(item))];
  if (Array.isArray(item)) return item.flatMap(linesOfItem);
  if (isKeyed(item)) return linesOfObject(item);
  if (item === null || item === undefined) return [];
  throw invalid(`An ingredient must be text, not ${quoted(item)}.`);
}

/** The lines of a field that holds all the ingredients: a cell, a list, or an object from foods to amounts. */
export function linesOf(value: unknown): string[] {
  if (typeof value === 'string') {
    const list = printedList(value.trim());
    return linesOfItem(list ?? splitIngredients(value));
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
  // A lone ingredient column may have several of amounts, as for ounces and for dashes.
  const isLone = layout.of('ingredient').length + layout.of('ingredients').length === 1;
  const beside = (...fields: RecipeField[]): Column | undefined =>
    fields
      .flatMap((field) => layout.of(field))
      .find(({ number, index }) => (isLone || number === column.number) && !isBlank(cells[index]));
  const measure = beside('amount', 'measured');
  const [amount, unit, note] = [measure, beside('unit'), beside('note')].map((each) => cells[each?.index ?? -1]);
  const food = cells[column.index];
  if (typeof food !== 'string' && !isBlank(food)) return linesOfItem(food);
  if (isBlank(food)) {
    // A garnish is often typed one cell early, in the place of an amount.
    return /^\D*\p{L}{3}/u.test(partOf(amount).slice(0, 100)) ? [partOf(amount)] : [];
  }
  const unitOf = (quantity: unknown, stated: unknown): string | undefined =>
    partOf(stated) ||
    (NUMBER.test(partOf(quantity))
      ? (unitInHeader(measure!.header) ?? /\((\p{L}+)\)/u.exec(measure!.header)?.[1])
      : '');
  const lines = linesIn(textOf(food));
  if (lines.length <= 1) return [lineOf({ amount, unit: unitOf(amount, unit), food: lines[0], note })];
  const [amounts, units] = [amount, unit].map((cell) => splitIngredients(partOf(cell)));
  if (amounts.length === lines.length) {
    const unitAt = (at: number): string | undefined => unitOf(amounts[at], units[units.length > 1 ? at : 0]);
    return lines.map((line, at) => lineOf({ amount: amounts[at], unit: unitAt(at), food: line }));
  }
  if (amounts.length === 0 || /^\p{N}\S* /u.test(lines[0])) return lines;
  if (amounts.length > 1) throw invalid(`${quoted(food)} has ${lines.length} lines, beside ${amounts.length} amounts.`);
  // With one amount, the break only wraps a long name.
  return [lineOf({ amount, unit: unitOf(amount, unit), food: lines.join(' '), note })];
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
