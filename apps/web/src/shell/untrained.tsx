import { ModelService, type Collection } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAction } from '../api/hooks.js';
import { Empty } from '../controls/states.js';
import { JobProgress } from '../jobs/job-progress.js';

/** Stands in for whatever needs a model, with the way to get one. */
export function Untrained({
  collection: { name, recipeCount },
  children,
}: {
  collection: Collection;
  children?: ReactNode;
}): ReactNode {
  const train = useAction(ModelService.method.train);
  return (
    <Empty title={`${name} has no model yet`}>
      <div className="stack tight">
        <p>Montagu creates, compares and recommends once it has learned from the recipes.</p>
        <p>
          {recipeCount > 0 ? (
            <button
              type="button"
              className="button primary"
              disabled={train.isPending}
              onClick={() => train.mutate({ collection: name })}
            >
              Train it now
            </button>
          ) : (
            <Link className="button primary" href="/operate">
              Import recipes
            </Link>
          )}{' '}
          {children}
        </p>
        <JobProgress of={train} />
      </div>
    </Empty>
  );
}
