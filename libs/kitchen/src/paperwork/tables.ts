import { ALLERGENS, capitalized } from '@montagu/core';
import type { AllergenRow } from './allergens.js';
import type { Paperwork, Sheet } from './paperwork.js';

export interface SheetTable {
  headers: string[];
  rows: string[][];
}

const money = (amount?: number): string => amount?.toFixed(2) ?? '';
const figure = (value?: number): string => value?.toString() ?? '';

function cellOf({ status, sources, possibleSources }: AllergenRow['cells'][number]): string {
  const said = [
    sources.length > 0 && `Contains: ${sources.join('; ')}`,
    possibleSources.length > 0 && `May contain: ${possibleSources.join('; ')}`,
  ];
  return said.filter(Boolean).join('. ') || capitalized(status);
}

const TABLES: Record<Sheet, (paperwork: Paperwork) => SheetTable> = {
  allergens: ({ allergens }) => ({
    headers: ['Item', ...ALLERGENS.map(capitalized), 'Not fully known'],
    rows: allergens.map(({ title, cells, unknown }) => [title, ...cells.map(cellOf), unknown.join('; ')]),
  }),
  // A cell has no bold, so allergens stand out in capitals.
  labels: ({ labels }) => ({
    headers: ['Item', 'Ingredients', 'Contains', 'May contain', 'Warnings'],
    rows: labels.map(({ title, ingredients, allergens, mayContain, warnings }) => [
      title,
      ingredients.map(({ text, bold }) => (bold ? text.toUpperCase() : text)).join(''),
      allergens.join(', '),
      mayContain.join(', '),
      warnings.join(' '),
    ]),
  }),
  prep: ({ prep }) => ({
    headers: ['Prep', 'Amount', 'Batches', 'Ingredients', 'Instructions', 'Used in', 'Warnings'],
    rows: prep.map(({ title, amount, batches, ingredients, instructions, usedIn, warnings }) => [
      title,
      amount,
      figure(batches),
      ingredients.join('\n'),
      instructions.join('\n'),
      usedIn.join('; '),
      warnings.join(' '),
    ]),
  }),
  shopping: ({ shopping: { lines, total, unpriced } }) => ({
    headers: ['Product', 'Needed', 'On hand', 'Pack', 'Packs to buy', 'Cost', 'Note'],
    rows: [
      ...lines.map(({ name, needed, onHand = '', pack = '', packs, cost, note }) => [
        ...[name, needed, onHand, pack],
        ...[figure(packs), money(cost), note],
      ]),
      ['Total', '', '', '', '', money(total), unpriced.length > 0 ? `Leaves out: ${unpriced.join('; ')}` : ''],
    ],
  }),
  specs: ({ specs }) => ({
    headers: [
      ...['Item', 'Makes', 'Ingredients', 'Instructions', 'Method', 'Glass', 'Contains', 'May contain'],
      ...['Not fully known', 'Cost of one', 'Unpriced', 'Price', 'Margin %', 'Portions'],
    ],
    rows: specs.map(({ title, servings, ingredients, instructions, method = '', glass = '', cost, ...card }) => [
      ...[title, figure(servings), ingredients.join('\n'), instructions.join('\n'), method, glass],
      ...[card.allergens.join(', '), card.mayContain.join(', '), card.unknown.join('; ')],
      ...[money(cost && cost.total / servings), cost?.unpriced.join('; ') ?? '', money(cost?.price)],
      ...[figure(cost?.margin), figure(card.portions)],
    ]),
  }),
  menu: ({ menu }) => ({
    headers: ['Section', 'Item', 'Description', 'Price', 'Suits', 'Contains', 'May contain', 'Note'],
    rows: menu.map(({ section = '', title, description, price, diets, allergens, mayContain, ask }) => [
      ...[section, title, description, money(price)],
      ...[diets, allergens, mayContain].map((names) => names.join(', ')),
      ask ? 'Ask us about allergens.' : '',
    ]),
  }),
};

/** A sheet as a spreadsheet has it. */
export const tableOf = (sheet: Sheet, paperwork: Paperwork): SheetTable => TABLES[sheet](paperwork);
