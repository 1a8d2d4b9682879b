import { ReportService } from '@montagu/contracts';
import { ArrowUpLeft } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { codeOf } from '../../../api/client.js';
import { useAnswer } from '../../../api/hooks.js';
import { Choice } from '../../../controls/choice.js';
import { counted } from '../../../controls/figures.js';
import { Answer, Empty, Stale } from '../../../controls/states.js';
import { useJob } from '../../../jobs/use-job.js';
import styles from '../explore.module.css';
import { Dendrogram, leavesOf } from './dendrogram.js';
import { Members, type ClusteringChoice } from './members.js';
import { RecipeFinder, ROWS, type TreePlace } from './recipe-finder.js';

const METHODS = { hierarchical: 'Tree', 'k-means': 'Flat groups' };

export default function Clusters({ collection }: { collection: string }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const isTree = query.get('method') !== 'k-means';
  const clustering: ClusteringChoice = { collection, method: isTree ? 'hierarchical' : 'k-means' };
  const [within, chosen] = ['within', 'chosen'].map((name) => Number(query.get(name)) >>> 0);
  const heading = useRef<HTMLHeadingElement>(null);
  const go = (place: TreePlace, method = clustering.method): void => {
    const entries = Object.entries({ collection, method, ...place }).filter(([, value]) => value);
    setQuery(entries.map(([name, value]) => [name, String(value)]));
  };
  // The button that opens a branch goes away with the old rows.
  const open = (place: TreePlace): void => (go(place), heading.current?.focus());

  const request = { ...clustering, pageSize: 1000, ...(isTree && { within, count: ROWS, branches: true }) };
  const answer = useAnswer(ReportService.method.listClusters, request, { keepPrevious: true });
  const find = useJob(ReportService.method.findClusters, `${collection}.${clustering.method}`);
  const missing = codeOf(answer.error) === 'FAILED_PRECONDITION';
  const findButton = (
    <button
      type="button"
      className={missing ? 'button primary' : 'button'}
      onClick={() => (go({}), find.start(clustering))}
    >
      {missing ? 'Find clusters' : 'Cluster again'}
    </button>
  );
  const methods = (
    <Choice
      label="Kind of clustering"
      options={METHODS}
      value={clustering.method}
      onChange={(method) => go({}, method)}
    />
  );

  const { clusters = [], report, model } = answer.data ?? {};
  const drawsTree = report?.method === 'hierarchical';
  const root = drawsTree ? clusters[0] : undefined;
  const shown = clusters.find(({ id }) => id === chosen) ?? leavesOf(clusters)[0];
  return (
    <div className={missing ? undefined : styles.beside}>
      <div className="card stack tight">
        <div className="row apart">
          {methods}
          {!missing && findButton}
        </div>
        {find.progress}
        {missing ? (
          <Empty title={`${collection} has not been clustered this way yet`}>{findButton}</Empty>
        ) : (
          <Answer to={answer}>
            {() => (
              <>
                <RecipeFinder clustering={clustering} onFind={open} />
                <Stale model={model} />
                <div className="row apart">
                  <h2 ref={heading} tabIndex={-1}>
                    {root?.parentId ? root.name : 'The whole collection'}{' '}
                    <small className="faint">{counted(root?.size ?? report!.recipeCount, 'recipe')}</small>
                  </h2>
                  {root && root.parentId > 0 && (
                    <div className="row">
                      <button type="button" className="chip" onClick={() => open({ within: root.parentId })}>
                        <ArrowUpLeft /> Up a level
                      </button>
                      <button type="button" className="chip" onClick={() => open({})}>
                        Whole tree
                      </button>
                    </div>
                  )}
                </div>
                <Dendrogram
                  collection={collection}
                  clusters={clusters}
                  chosen={shown?.id}
                  onChoose={(id) => go({ within, chosen: id })}
                  onOpen={drawsTree ? (id) => open({ within: id }) : undefined}
                />
              </>
            )}
          </Answer>
        )}
      </div>
      {shown && !answer.isPlaceholderData && !answer.error && (
        <Members clustering={clustering} cluster={shown} asked={chosen > 0} />
      )}
    </div>
  );
}
