import { SubstituteService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { useFromStock } from '../../recipe/from-stock.js';
import { useDiet } from '../../shell/use-diet.js';

const FAIR_SWAP = 0.5;

interface SubstitutesProps {
  collection: string;
  ingredients: string[];
  foods: readonly string[];
}

function Found({ food, ...recipe }: Omit<SubstitutesProps, 'foods'> & { food: string; fromStock: boolean }): ReactNode {
  const [diet] = useDiet();
  const found = useAnswer(
    SubstituteService.method.substitute,
    { ...recipe, ...diet, food, limit: 5 },
    { keepPrevious: true },
  );
  return (
    <Answer to={found}>
      {({ foods, food: replaced }) =>
        foods.length === 0 ? (
          <Empty title={`Nothing stands in for ${replaced}`} />
        ) : (
          <ul className="ruled" aria-label={`Substitutes for ${replaced}`}>
            {foods.map(({ food, name, score, ratio, evidence }) => (
              <li key={name || food}>
                <div className="row apart">
                  <b>{name || food}</b>
                  <span className={score > FAIR_SWAP ? 'small good' : 'small faint'}>
                    {score > FAIR_SWAP ? 'a fair swap' : 'in a pinch'}
                    {Math.abs(ratio - 1) > 0.1 && `, at ${Number(ratio.toPrecision(2))} × the weight`}
                  </span>
                </div>
                <p className="small faint">{evidence.slice(0, 2).join('; ')}</p>
              </li>
            ))}
          </ul>
        )
      }
    </Answer>
  );
}

export function Substitutes({ foods, draft, ...recipe }: SubstitutesProps & { draft: string }): ReactNode {
  const [chosen = '', choose] = useDraft<string>(`replaced.${draft}`);
  const food = foods.includes(chosen) ? chosen : foods.at(0);
  const [fromStock, stockChip] = useFromStock(recipe.collection, 'substitutes');
  return (
    <Panel title="Substitutes" aside={stockChip}>
      <div className="row" role="group" aria-label="Food to replace">
        {foods.map((each) => (
          <button key={each} type="button" className="chip" aria-pressed={each === food} onClick={() => choose(each)}>
            {each}
          </button>
        ))}
      </div>
      {food ? <Found {...recipe} food={food} fromStock={fromStock} /> : <Empty title="No food to replace" />}
    </Panel>
  );
}
