import { StudyService, type PairedTest, type Study } from '@montagu/contracts';
import { lazy, Suspense, type ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Disclosure } from '../../controls/disclosure.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Loading } from '../../controls/states.js';
import { Table } from '../../controls/table.js';
import { Invitation } from './invitation.js';
import { ListNote } from './list-note.js';
import { EACH_QUESTION, QUESTIONS, sourceName } from './wording.js';

const ResultsChart = lazy(() => import('./results-chart.js'));

const POLL_MS = 5000;
const SIGNIFICANT = 0.05;
const TITLES = { personal: 'Liking', impersonal: 'Going together' };

function Verdict({ test, sources }: { test?: PairedTest; sources: string[] }): ReactNode {
  if (!test) return <p className="small faint">A test takes two participants or more, whose answers differ.</p>;
  const { meanDifference, low, high, t, p, degreesOfFreedom } = test;
  const [leader, from, to] = meanDifference >= 0 ? [sources[0], low, high] : [sources[1], -high, -low];
  return (
    <p>
      <strong>
        {p < SIGNIFICANT ? `A significant lead for ${sourceName(leader)}.` : 'No significant difference.'}
      </strong>{' '}
      <span className="small faint">
        {sourceName(leader)} by {Math.abs(meanDifference).toFixed(2)} (95% interval {from.toFixed(2)} to {to.toFixed(2)}
        ); paired t(
        {degreesOfFreedom}) = {Math.abs(t).toFixed(2)}, p {p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`}.
      </span>
    </p>
  );
}

const Pairs = ({ study: { id, pairs, sources } }: { study: Study }): ReactNode => (
  <Disclosure className="card" summary="Show who made which recipe" draft={`makers.${id}`}>
    <Table label="Pairs" heads={['Food', ...sources.map(sourceName)]}>
      {pairs.map(({ seed, entries }, i) => (
        <tr key={i}>
          <th scope="row">{seed}</th>
          {entries.map(({ source, title, foods, facts }) => (
            <td key={source}>
              {title && <strong>{title}: </strong>}
              {foods.join(', ')}
              <ListNote facts={facts} />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  </Disclosure>
);

export function Results(request: { study: string; collection: string }): ReactNode {
  return (
    <Answer to={useAnswer(StudyService.method.getStudyResults, request, { refetchInterval: POLL_MS })}>
      {(results) => (
        <div className="stack">
          <Invitation study={results.study!} answerCount={results.answers} />
          {results.answers === 0 ? (
            <Empty title="No answers yet">The results appear here as people answer.</Empty>
          ) : (
            <div className="columns">
              {EACH_QUESTION.map((question) => (
                <Panel key={question} title={TITLES[question]}>
                  <p className="small faint">{QUESTIONS[question]}</p>
                  <Suspense fallback={<Loading />}>
                    <ResultsChart results={results} question={question} />
                  </Suspense>
                  <Verdict test={results[question]} sources={results.study!.sources} />
                </Panel>
              ))}
            </div>
          )}
          <Pairs study={results.study!} />
        </div>
      )}
    </Answer>
  );
}
