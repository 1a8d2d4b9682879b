import type { AnalyzeResponse } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { figure } from '../../controls/figures.js';
import { Empty } from '../../controls/states.js';
import { Table } from '../../controls/table.js';

const NUTRIENTS = [
  { key: 'kcal', name: 'Energy', unit: ' kcal', digits: 0 },
  { key: 'protein', name: 'Protein', unit: ' g', digits: 1 },
  { key: 'fat', name: 'Fat', unit: ' g', digits: 1 },
  { key: 'carbohydrate', name: 'Carbohydrate', unit: ' g', digits: 1 },
  { key: 'sugar', name: 'Of which sugars', unit: ' g', digits: 1 },
  { key: 'sodium', name: 'Sodium', unit: ' mg', digits: 0 },
] as const;
const ALCOHOL = [
  { key: 'standardDrinks', name: 'US standard drinks', unit: '', digits: 1 },
  { key: 'ukUnits', name: 'UK units', unit: '', digits: 1 },
] as const;

export function NutritionFacts({ analysis }: { analysis: AnalyzeResponse }): ReactNode {
  const { nutrition, perServing, servings } = analysis;
  if (!nutrition) return <Empty title="Nothing to weigh" />;
  const columns = perServing && servings !== 1 ? [nutrition, perServing] : [nutrition];
  return (
    <>
      <Table label="Nutrients" heads={['Nutrient', 'In all', 'A serving'].slice(0, columns.length + 1)}>
        {[...NUTRIENTS, ...(nutrition.alcohol > 0 ? ALCOHOL : [])].map(({ key, name, unit, digits }) => (
          <tr key={key}>
            <td>{name}</td>
            {columns.map((column, index) => (
              <td key={index}>{figure(Number(column[key].toFixed(digits))) + unit}</td>
            ))}
          </tr>
        ))}
      </Table>
      {nutrition.uncounted.length > 0 && <p className="small warning">Left out: {nutrition.uncounted.join('; ')}.</p>}
      <p className="small faint">Estimated from the USDA’s figures for typical foods.</p>
    </>
  );
}
