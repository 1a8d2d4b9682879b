import { useIsMutating } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Refusal } from '../api/client.js';
import { answers } from '../api/hooks.js';
import { problemIn } from '../controls/fault.js';
import { Failed } from '../controls/states.js';
import { useDraft, useHasOverflow } from '../controls/use-stored.js';
import styles from './unfinished.module.css';

interface Unheard {
  problem: string;
  /** Where it was started. */
  address: string;
}

/** Calls `onFailure` for each action that fails when the control that started it is no longer there to say so. */
function watchUnheard(onFailure: (failure: Unheard) => void): () => void {
  const actions = answers.getMutationCache();
  const addresses = new WeakMap<object, string>();
  const left = new WeakSet<object>();
  return actions.subscribe((event) => {
    if (event.type === 'added') addresses.set(event.mutation, location.pathname + location.search);
    if (event.type === 'observerRemoved') left.add(event.mutation);
    if (event.type !== 'updated' || event.action.type !== 'error') return;
    const { mutation } = event;
    const isDropped = !actions.getAll().some((each) => each.mutationId === mutation.mutationId);
    if (isDropped || !left.has(mutation)) return;
    const error = event.action.error as Error;
    const problem = error instanceof Refusal && error.cause ? problemIn(error.cause) : error.message;
    onFailure({ problem, address: addresses.get(mutation)! });
  });
}

const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();

/** Nothing that the user set going ends unnoticed: a reload asks first, and a failure is told in whatever view is open. */
export function Unfinished(): ReactNode {
  const [unheard, setUnheard] = useDraft<Unheard>('unheard');
  useEffect(() => watchUnheard(setUnheard), [setUnheard]);
  const hasOverflow = useHasOverflow();
  const isAtRisk = useIsMutating() > 0 || hasOverflow;
  useEffect(() => {
    if (isAtRisk) addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isAtRisk]);
  if (!unheard) return null;
  const dismiss = (): void => setUnheard(undefined);
  return (
    <div className={`${styles.notice} screen-only`}>
      <Failed error={new Error(`Something that you started earlier was not done. ${unheard.problem}`)} reveal={false}>
        <div className="row">
          <Link className="button" href={unheard.address} onClick={dismiss}>
            Go back to it
          </Link>
          <button type="button" className="button quiet" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      </Failed>
    </div>
  );
}
