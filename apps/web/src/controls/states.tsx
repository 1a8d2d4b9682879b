import type { ModelStamp } from '@montagu/contracts';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { codeOf } from '../api/client.js';
import { KeyForm } from './key-form.js';
import styles from './states.module.css';

export function Loading({ children = 'Loading' }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.loading} role="status" data-loading>
      <span aria-hidden>
        <i />
        <i />
        <i />
      </span>
      {children}…
    </div>
  );
}

/** Says that there is nothing to show, and how to get something. */
export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

const PASSING = ['UNAVAILABLE', 'DEADLINE_EXCEEDED', 'RESOURCE_EXHAUSTED', 'INTERNAL'];

/** Why something failed, with the way out: another key, or another try. With no error it is nothing. */
export function Failed({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  const code = codeOf(error) ?? 'INTERNAL';
  return (
    <div className={styles.failed} role="alert">
      <p>{error.message}</p>
      {(code === 'UNAUTHENTICATED' || code === 'PERMISSION_DENIED') && <KeyForm error={error} />}
      {retry && PASSING.includes(code) && (
        <button type="button" className="button" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

interface AnswerProps<T> {
  to: Pick<UseQueryResult<T>, 'data' | 'error' | 'isPlaceholderData'> & { refetch: () => unknown };
  children: (answer: T) => ReactNode;
}

/** Shows an answer, or that it is on its way, or why there is none. */
export function Answer<T>({ to: { data, error, refetch }, children }: AnswerProps<T>): ReactNode {
  if (error) return <Failed error={error} retry={refetch} />;
  return data === undefined ? <Loading /> : children(data);
}

/** The button under a list that has more pages. */
export function More({ of: list }: { of: UseInfiniteQueryResult }): ReactNode {
  if (!list.hasNextPage) return null;
  return (
    <button type="button" className="button" disabled={list.isFetching} onClick={() => void list.fetchNextPage()}>
      Show more
    </button>
  );
}

export function Stale({ model }: { model?: ModelStamp }): ReactNode {
  if (!model?.stale) return null;
  return (
    <p className="small warning screen-only">
      The collection has changed since model {model.version} was trained. Train it again to learn from the changes.
    </p>
  );
}
