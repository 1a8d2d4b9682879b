import { invalid, isDay } from '@montagu/core';
import { quoted } from '../source.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const NUMERIC = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;

const dayOf = (year: string, month: string | number, day: string): string =>
  `${year.padStart(4, '20')}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;

/** Whether a column's dates put the day first, where one of them can only be read one way. */
export function isDayFirst(cells: readonly string[]): boolean | undefined {
  const dates = cells.flatMap((cell) => [NUMERIC.exec(cell.trim()) ?? []]);
  const [day, month] = [1, 3].map((place) => dates.some((date) => Number(date[place]) > 12));
  return day === month ? undefined : day;
}

/** A date as a spreadsheet shows it, as 2026-10-31. */
export function dateIn(text: string, dayFirst?: boolean): string {
  const [, year, month, day] = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?!\d)/.exec(text) ?? [];
  const [, first, separator, second, last] = NUMERIC.exec(text) ?? [];
  const named = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  const numbers = text.match(/\d+/g) ?? [];
  let date = '';
  if (named > 0 && numbers.length >= 2) date = dayOf(numbers[1], named, numbers[0]!);
  else if (first) {
    const order =
      isDayFirst([text]) ?? dayFirst ?? (separator === '.' || Number(first) === Number(second) || undefined);
    if (order === undefined) {
      const [one, other] = [dayOf(last, second, first), dayOf(last, first, second)];
      throw invalid(`The use-by date ${quoted(text)} could be ${one} or ${other}. Write it as one of those.`);
    }
    date = order ? dayOf(last, second, first) : dayOf(last, first, second);
  } else if (year && numbers[0]!.length !== 5) date = dayOf(year, month, day);
  if (!isDay(date)) throw invalid(`The use-by date ${quoted(text)} is no date. Write it as 2026-10-31.`);
  return date;
}
