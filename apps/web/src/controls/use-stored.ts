import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Storing undefined forgets the value. */
export type Stored<T> = [T | undefined, (value: T | undefined) => void];

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

function useStorage<T>(storage: Storage, name: string): Stored<T> {
  const key = `montagu.${name}`;
  const json = useSyncExternalStore(subscribe, () => storage.getItem(key));
  const store = useCallback(
    (value: T | undefined) => {
      if (value === undefined) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent('storage'));
    },
    [storage, key],
  );
  return [useMemo(() => (json ? (JSON.parse(json) as T) : undefined), [json]), store];
}

/** A value that this browser remembers, and that every component and tab sees change. */
export const useStored = <T>(name: string): Stored<T> => useStorage(localStorage, name);

/** A draft as it is at this moment, for work that ends after its view has gone. */
export const draftNow = <T>(name: string): T | undefined =>
  (JSON.parse(sessionStorage.getItem(`montagu.draft.${name}`) ?? 'null') as T | null) ?? undefined;

/** Work in progress. It outlasts Back and a reload, and each tab has its own. */
export const useDraft = <T>(name: string): Stored<T> => useStorage(sessionStorage, `draft.${name}`);
