import parseDuration from 'parse-duration';
import { isKeyed } from '../source.js';

/** The text of a value, which apps often wrap in a list or a named object. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return textOf(value[0]);
  return isKeyed(value) ? textOf(value.name ?? value.text ?? value['@value'] ?? value.label ?? value.url) : '';
}

/** A small number, with a decimal point or comma; NaN for anything else. */
export function decimalOf(value: unknown): number {
  if (typeof value === 'number') return value;
  const text = textOf(value).normalize('NFKC');
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/** A count is whole, so a separator before three digits can only group thousands. */
export const countOf = (value: unknown): number | undefined =>
  decimalOf(textOf(value).replace(/[.,'’\s](?=\d{3}(\D|$))/g, '')) || undefined;

/** From "PT1H30M", "1 1/2 hours", "1:30" or a bare number, whose unit the header may give. A range gives its top. */
export function minutesOf(value: unknown, header = ''): number | undefined {
  const span = isKeyed(value) ? (value.maxValue ?? value) : value;
  const text = textOf(span)
    .slice(0, 100)
    .normalize('NFKD')
    .replace(/^(P[\dYMWD]*)T/, '$1 ')
    .replace(/(\d),(\d\d?)(?!\d)/g, '$1.$2')
    .replace(/(\d*?) ?(\d)[/⁄]([1-9])/g, (_, whole: string, top: string, bottom: string) =>
      String(Number(whole) + Number(top) / Number(bottom)),
    )
    .replace(/[\d.]+ ?(-|–|to) ?(?=\d)/g, '')
    .replace(/^(\d+:\d\d)$/, '$1:00')
    .replace(/min\p{L}*/giu, 'min')
    .replace(/(std|stunden?|heures?|horas?|or[ae]|uur|timmar|timer?)\b/gi, 'h');
  if (text === '') return undefined;
  const unit = /\b(hours?|hrs?|h)\b/i.test(header) ? 'h' : /seconds?\b|\bsecs?\b/i.test(header) ? 's' : 'min';
  const minutes = parseDuration(Number.isNaN(Number(text)) ? text : text + unit, 'min') ?? 0;
  return minutes > 0 && minutes < 2 ** 31 ? minutes : undefined;
}
