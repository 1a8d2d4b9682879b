import { SubstituteService, type Collection, type Network } from '@montagu/contracts';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../../../api/hooks.js';
import { counted } from '../../../controls/figures.js';
import { Panel } from '../../../controls/panel.js';
import { Answer, Empty, Stale } from '../../../controls/states.js';
import styles from '../explore.module.css';
import { Communities } from './communities.js';
import { Controls, useFocus, type Focus } from './controls.js';
import { Drawing } from './drawing.js';
import { excerptOf } from './excerpt.js';
import { useRuledOut } from './use-ruled-out.js';

const ALL_EDGES = 15_000;

interface SwapsProps {
  collection: string;
  network: Network;
  focus: Focus;
}

function Swaps({ collection, network, focus: { food, look } }: SwapsProps): ReactNode {
  const near = network.edges.flatMap(({ source, target }) => ([source, target].includes(food) ? [source, target] : []));
  const ruledOut = useRuledOut(collection, [...new Set(near)]).data ?? [];
  const sides = [
    { title: `Instead of ${food}`, here: 'source', there: 'target' },
    { title: `It stands in for`, here: 'target', there: 'source' },
  ] as const;
  return (
    <div className="stack">
      {sides.map(({ title, here, there }) => {
        const swaps = network.edges.filter((edge) => edge[here] === food).sort((a, b) => b.count - a.count);
        return (
          <Panel key={here} title={title}>
            {swaps.length === 0 && <p className="faint">Nothing that reviewers report.</p>}
            <ol className={styles.choices}>
              {swaps.map((edge) => (
                <li key={edge[there]}>
                  <button type="button" onClick={() => look({ food: edge[there] })}>
                    {edge[there]} {ruledOut.includes(edge[there]) && <span className="small bad">not for you</span>}{' '}
                    <small>{counted(edge.count, 'review')}</small>
                  </button>
                </li>
              ))}
            </ol>
          </Panel>
        );
      })}
    </div>
  );
}

function Explorer({
  collection,
  network,
  children,
}: {
  collection: string;
  network: Network;
  children: ReactNode;
}): ReactNode {
  const asked = useFocus(collection);
  const focus = { ...asked, food: asked.food.toLowerCase() };
  const { food, community, limit, look } = focus;
  const graph = useMemo(() => excerptOf(network, { food, community, limit }), [network, food, community, limit]);
  return (
    <div className={styles.beside}>
      <div className="card stack tight">
        <Controls collection={collection} focus={focus} />
        {children}
        {graph.edges.length > 0 ? (
          <Drawing
            collection={collection}
            label="Substitutions"
            graph={graph}
            center={food}
            onPick={(picked) => look({ food: picked })}
          />
        ) : (
          <Empty title="No substitutions to show">
            No swap{food && ` of ${food}`} is reported in two reviews or more.
          </Empty>
        )}
      </div>
      {food ? (
        <Swaps collection={collection} network={network} focus={focus} />
      ) : (
        <Communities network={network} focus={focus}>
          An arrow leads from a food to what reviewers used instead. A thicker one is reported more often.
        </Communities>
      )}
    </div>
  );
}

export default function Substitutions({ collection: { name, reviewCount } }: { collection: Collection }): ReactNode {
  const request = reviewCount > 0 ? { collection: name, maxEdges: ALL_EDGES } : undefined;
  const answer = useAnswer(SubstituteService.method.getSubstitutionNetwork, request);
  if (!request)
    return (
      <Empty title={`${name} has no reviews`}>
        This network is drawn from what reviewers say they swapped. <Link href="/operate">Import reviews</Link>, then
        train again.
      </Empty>
    );
  return (
    <Answer to={answer}>
      {({ network, model }) => (
        <Explorer collection={name} network={network!}>
          <Stale model={model} />
        </Explorer>
      )}
    </Answer>
  );
}
