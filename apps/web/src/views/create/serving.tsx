import type { ReactNode } from 'react';
import type { OrderFields } from './order.js';

const USUAL_SERVINGS = [1, 2, 3, 4, 6, 8, 12, 24];

interface ServingProps {
  servings: number;
  /** Unknown until the user chooses or a recipe arrives. */
  units?: string;
  onChange: (change: Partial<OrderFields>) => void;
}

/** Changes how the amounts are written, and not the recipe. */
export function Serving({ servings, units, onChange }: ServingProps): ReactNode {
  const choices = [...new Set([...USUAL_SERVINGS, servings])].sort((a, b) => a - b);
  return (
    <div className="row">
      <select
        className="small"
        aria-label="Servings"
        value={servings}
        onChange={(event) => onChange({ servings: Number(event.target.value) })}
      >
        {choices.map((count) => (
          <option key={count} value={count}>
            For {count}
          </option>
        ))}
      </select>
      <select
        className="small"
        aria-label="Units"
        value={units ?? ''}
        onChange={(event) => onChange({ units: event.target.value })}
      >
        {!units && <option value="">Units</option>}
        <option value="us">US</option>
        <option value="metric">Metric</option>
      </select>
    </div>
  );
}
