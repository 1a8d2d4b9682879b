import { invalid } from '@montagu/core';
import { quoted } from '../source.js';
import { textOf } from './values.js';

const CURRENCY =
  /\b[A-Z]{1,2}\$|\p{Sc}|(?<!\p{L})(?:GBP|EUR|USD|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|ZAR|INR|JPY|kr\.?|zł|Kč|Fr\.?)(?!\p{L})|[.,]-$/giu;
const PENCE = /^(\d+(?:\.\d+)?) ?[p¢]$/;

/** "£2.40", "5,00 €", "1.234,50" or "45p". NaN for anything else. "1,250" could be two amounts, and is refused. */
export function moneyOf(value: unknown): number {
  if (typeof value === 'number') return value;
  const written = textOf(value).normalize('NFKC');
  if (PENCE.test(written)) return Number(PENCE.exec(written)![1]) / 100;
  const text = written
    .replace(CURRENCY, '')
    .trim()
    .replace(/(?<=\d)['’ ](?=\d{3}(\D|$))/g, '');
  if (/^[1-9]\d{0,2},\d{3}$/.test(text) && !/[£$¥]/.test(written)) {
    const [grouped, decimal] = [text.replace(',', ''), text.replace(',', '.')];
    throw invalid(`The price ${quoted(value)} could be ${grouped} or ${decimal}. Write it as one of those.`);
  }
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(text)) return Number(text.replaceAll('.', '').replace(',', '.'));
  return /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/** A recipe's selling price. "Market price" and "$$" are none, and don't cost a recipe its place. */
export function sellingPriceOf(value: unknown): number | undefined {
  const price = moneyOf(value);
  if (Number.isNaN(price) && /\d/.test(textOf(value)))
    throw invalid(`The price ${quoted(value)} is not one amount. Write it as a number, such as 6.50.`);
  return price || undefined;
}
