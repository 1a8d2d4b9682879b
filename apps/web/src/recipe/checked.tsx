import type { ReactNode } from 'react';
import { currentOf, retryFailed, type Asked } from '../api/hooks.js';

interface CheckedProps<T> {
  by: Asked<T>;
  /** The answer is about lines that have changed since. */
  isOutdated?: boolean;
  children: (facts: T) => ReactNode;
}

/** Shows allergens and diets only while they are current, and otherwise says that they are not known. */
export function Checked<T>({ by: check, isOutdated, children }: CheckedProps<T>): ReactNode {
  const facts = isOutdated ? undefined : currentOf(check);
  if (facts) return children(facts);
  if (!check.error)
    return (
      <p className="small" role="status">
        Checking allergens and diets…
      </p>
    );
  return (
    <p className="small warning" role="status">
      Allergens and diets could not be checked.{' '}
      <button type="button" className="chip screen-only" onClick={() => void retryFailed()}>
        Check again
      </button>
    </p>
  );
}
