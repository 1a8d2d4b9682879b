import type { AnalyzeResponse } from '@montagu/contracts';
import { dim, table, yellow } from './output.js';

const ROWS = [
  ['kcal', 'Energy, kcal', 0],
  ['protein', 'Protein, g', 1],
  ['fat', 'Fat, g', 1],
  ['carbohydrate', 'Carbohydrate, g', 1],
  ['sugar', 'Sugars, g', 1],
  ['sodium', 'Sodium, mg', 0],
] as const;
const ALCOHOL_ROWS = [
  ['standardDrinks', 'US standard drinks', 1],
  ['ukUnits', 'UK units', 1],
] as const;

export function describeNutrition({
  nutrition,
  perServing,
  servings,
}: Pick<AnalyzeResponse, 'nutrition' | 'perServing' | 'servings'>): string {
  if (!nutrition) return '';
  const columns = perServing && servings !== 1 ? [nutrition, perServing] : [nutrition];
  const rows = [...ROWS, ...(nutrition.alcohol > 0 ? ALCOHOL_ROWS : [])].map(([field, label, digits]) => [
    label,
    ...columns.map((column) => column[field].toFixed(digits).padStart(6)),
  ]);
  return [
    table(rows, ['', 'In all', `Each of ${servings}`].slice(0, columns.length + 1)),
    ...(nutrition.uncounted.length > 0 ? [yellow(`Not counted: ${nutrition.uncounted.join(', ')}.`)] : []),
    dim('Estimated from USDA figures.'),
  ].join('\n');
}
