import { ModelService } from '@montagu/contracts';
import { Plus, Spade } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../../api/hooks.js';
import { FoodList } from '../../controls/food-list.js';
import { Panel } from '../../controls/panel.js';
import { addressOf } from '../create/order.js';
import type { KitchenFilter } from './limits.js';

const OFFERED = 10;

interface ShelfProps {
  limits: KitchenFilter;
  have: string[];
  unknown: string[];
  onChange: (have: string[]) => void;
}

export function Shelf({ limits: { collection }, have, unknown, onChange }: ShelfProps): ReactNode {
  const frequent = useAnswer(ModelService.method.listItemsets, { collection, maxSize: 1, pageSize: 40 });
  const offered = frequent.data?.itemsets.map(({ foods }) => foods[0]).filter((food) => !have.includes(food)) ?? [];
  return (
    <Panel title="What I have">
      <FoodList
        label="Add a food"
        placeholder="Start typing a name"
        collection={collection}
        foods={have}
        unknown={unknown}
        onChange={onChange}
      />
      {offered.length > 0 && (
        <fieldset>
          <legend>Common in this collection</legend>
          <div className="row">
            {offered.slice(0, OFFERED).map((food) => (
              <button
                key={food}
                type="button"
                className="button quiet small"
                aria-label={`Add ${food}`}
                onClick={() => onChange([...have, food])}
              >
                <Plus /> {food}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {have.length > 1 && (
        <Link
          className="button primary"
          href={addressOf(collection, { only: have.filter((food) => !unknown.includes(food)) })}
        >
          <Spade /> Create something from these
        </Link>
      )}
    </Panel>
  );
}
