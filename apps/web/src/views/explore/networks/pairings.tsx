import { PairingService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../../../api/hooks.js';
import { counted } from '../../../controls/figures.js';
import { Panel } from '../../../controls/panel.js';
import { Answer, Empty, Stale } from '../../../controls/states.js';
import { Swatch } from '../../../controls/swatch.js';
import { startAtTop } from '../../../shell/addresses.js';
import { useDiet } from '../../../shell/use-diet.js';
import styles from '../explore.module.css';
import { Communities } from './communities.js';
import { Controls, useFocus } from './controls.js';
import { colorOf, Drawing } from './drawing.js';

export default function Pairings({ collection }: { collection: string }): ReactNode {
  const focus = useFocus(collection);
  const { food, community, limit, look } = focus;
  const request = { collection, food, community, maxNodes: limit, maxEdges: Math.round(limit * 2.5) };
  const answer = useAnswer(PairingService.method.getPairingNetwork, request, { keepPrevious: true });
  const [diet] = useDiet();
  const partners = useAnswer(
    PairingService.method.listPairings,
    food ? { collection, foods: [food], ...diet } : undefined,
    {
      keepPrevious: true,
    },
  );
  const center = partners.data?.foods[0];
  return (
    <div className={styles.beside}>
      <div className="card stack tight">
        <Controls collection={collection} focus={focus} />
        <Answer to={answer}>
          {({ network, model }) => (
            <>
              <Stale model={model} />
              {network?.edges.length ? (
                <Drawing
                  collection={collection}
                  label="Pairings"
                  graph={network}
                  center={center}
                  onPick={(picked) => look({ food: picked })}
                />
              ) : (
                <Empty title="No pairings to show">
                  Too few recipes {food ? `have ${food}` : 'share their foods'}.
                </Empty>
              )}
            </>
          )}
        </Answer>
      </div>
      {partners.data ? (
        <Panel title={`Goes with ${center}`}>
          <p className="small faint">How many times as often as chance they meet, and in how many recipes.</p>
          <ol className={styles.choices}>
            {partners.data.pairings.map((partner) => (
              <li key={partner.food} className={styles.linked}>
                <button type="button" onClick={() => look({ food: partner.food })}>
                  <Swatch color={colorOf(partner.community)} />
                  {partner.food} <small>{Math.exp(partner.pmi).toFixed(1)}×</small>
                </button>
                <Link
                  className="small"
                  href={`/recipes?${new URLSearchParams([
                    ['food', center!],
                    ['food', partner.food],
                  ])}`}
                  onClick={startAtTop}
                >
                  {counted(partner.together, 'recipe')}
                </Link>
              </li>
            ))}
          </ol>
        </Panel>
      ) : (
        <Communities network={answer.data?.network} focus={focus}>
          A line joins foods that meet more often than chance. A larger dot is in more recipes.
        </Communities>
      )}
    </div>
  );
}
