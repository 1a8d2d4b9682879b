import type { Cost, CreatedRecipe } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { figure, sumOf } from '../../controls/figures.js';

const NUTRIENTS = [
  ['kcal', 'kcal'],
  ['protein', 'g protein'],
  ['fat', 'g fat'],
  ['carbohydrate', 'g carbohydrate'],
  ['sodium', 'mg sodium'],
] as const;

/** What one serving holds and costs. A recipe's own figures are for all its servings. */
export function ServingFigures({
  recipe: { nutrition, servings },
  cost,
}: {
  recipe: CreatedRecipe;
  cost?: Cost;
}): ReactNode {
  const amounts = NUTRIENTS.map(([key, words]) => ({ words, amount: Math.round((nutrition?.[key] ?? 0) / servings) }))
    .filter(({ amount }) => amount > 0)
    .map(({ amount, words }) => `${figure(amount)} ${words}`);
  if (nutrition?.alcohol) amounts.push(`${(nutrition.standardDrinks / servings).toFixed(1)} US standard drinks`);
  const hasNoPrice = cost?.total === 0 && cost.unpriced.length > 0;
  return (
    <div className="small">
      {nutrition && amounts.length > 0 && (
        <p>
          <b>A serving has</b> about {amounts.join(', ')}
          {nutrition.uncounted.length > 0 && `, not counting ${nutrition.uncounted.join(', ')}`}.
        </p>
      )}
      {cost && hasNoPrice && <p className="warning">Its cost is not known: no ingredient has a price.</p>}
      {cost && !hasNoPrice && (
        <p>
          <b>A serving costs</b> {sumOf({ ...cost, total: cost.total / servings })}
          {cost.unpriced.length > 0 && <span className="warning">, with no price for {cost.unpriced.join(', ')}</span>}.
        </p>
      )}
    </div>
  );
}
