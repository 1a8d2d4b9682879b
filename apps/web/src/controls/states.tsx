import type { ModelStamp } from '@montagu/contracts';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { codeOf, isPassing, Refusal } from '../api/client.js';
import { retryFailed } from '../api/hooks.js';
import { Fault } from './fault.js';
import { KeyForm } from './key-form.js';
import styles from './states.module.css';
import { useIsRepeat } from './use-is-repeat.js';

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

interface FailedProps {
  error: Error | null;
  retry?: () => unknown;
  /** Scrolls it into view, as suits the answer to something that the user just did. */
  reveal?: boolean;
  /** A control that mends it. */
  children?: ReactNode;
}

/** Why something failed, with the way out: another key, or another try. With no error it is nothing. */
export function Failed({ error, retry, reveal = true, children }: FailedProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void (reveal && box.current?.scrollIntoView({ block: 'nearest' })), [error, reveal]);
  const code = codeOf(error);
  const canRetry = retry !== undefined && isPassing(error);
  // One outage fails every panel, and is told in the first. The answer to a tap is always told in full.
  const isRepeat = useIsRepeat(box, canRetry && !reveal ? error?.message : undefined);
  if (!error) return null;
  const again = (): void => (retry?.(), void retryFailed());
  if (isRepeat)
    return (
      <div ref={box} className="row small faint">
        Not loaded.
        <button type="button" className="chip screen-only" data-retry onClick={again}>
          Try again
        </button>
      </div>
    );
  return (
    <div ref={box} className={styles.failed} role="alert">
      <p>
        <Fault of={error instanceof Refusal ? error : { message: error.message }} />
      </p>
      {(code === 'UNAUTHENTICATED' || code === 'PERMISSION_DENIED') && <KeyForm error={error} />}
      {children}
      {canRetry && (
        <button type="button" className="button" data-retry onClick={again}>
          Try again
        </button>
      )}
    </div>
  );
}

interface AnswerProps<T> {
  to: Pick<UseQueryResult<T>, 'data' | 'error'> & { refetch: () => unknown };
  reveal?: boolean;
  children: (answer: T) => ReactNode;
}

/** Shows an answer, or that it is on its way, or why there is none. If asking again fails, the answer and any work on it stay. */
export function Answer<T>({ to: { data, error, refetch }, reveal = false, children }: AnswerProps<T>): ReactNode {
  return (
    <>
      <Failed error={error} retry={refetch} reveal={reveal} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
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
