import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Storing undefined forgets the value. */
export type Stored<T> = [T | undefined, (value: T | undefined) => void];

/** What the browser had no room for. It lasts until a reload. */
const overflow = new Map<string, string>();

// A page that Back wakes has missed what was stored while it slept.
const NEWS = ['storage', 'pageshow'];

function subscribe(onChange: () => void): () => void {
  for (const news of NEWS) addEventListener(news, onChange);
  return () => NEWS.forEach((news) => removeEventListener(news, onChange));
}

const read = (storage: Storage, key: string): string | null => overflow.get(key) ?? storage.getItem(key);

function write(storage: Storage, key: string, value: unknown): void {
  overflow.delete(key);
  try {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
  } catch {
    overflow.set(key, JSON.stringify(value));
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage'));
}

function useStorage<T>(storage: Storage, name: string): Stored<T> {
  const key = `montagu.${name}`;
  const json = useSyncExternalStore(subscribe, () => read(storage, key));
  const store = useCallback((value: T | undefined) => write(storage, key, value), [storage, key]);
  return [useMemo(() => (json ? (JSON.parse(json) as T) : undefined), [json]), store];
}

/** A value that this browser remembers, and that every component and tab sees change. */
export const useStored = <T>(name: string): Stored<T> => useStorage(localStorage, name);

/** A draft as it is at this moment, for work that ends after its view has gone. */
export const draftNow = <T>(name: string): T | undefined =>
  (JSON.parse(read(sessionStorage, `montagu.draft.${name}`) ?? 'null') as T | null) ?? undefined;

export const keepDraft = (name: string, value: unknown): void => write(sessionStorage, `montagu.draft.${name}`, value);
export const forgetDraft = (name: string): void => keepDraft(name, undefined);

/** Work in progress. It outlasts Back and a reload, and each tab has its own. */
export const useDraft = <T>(name: string): Stored<T> => useStorage(sessionStorage, `draft.${name}`);

/** The rest of the name of each draft whose name starts so. It finds work on things that have since been deleted. */
export function useDraftsUnder(start: string): string[] {
  const prefix = `montagu.draft.${start}`;
  const json = useSyncExternalStore(subscribe, () => {
    const keys = [...new Set([...Object.keys(sessionStorage), ...overflow.keys()])];
    return JSON.stringify(keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).sort());
  });
  return JSON.parse(json) as string[];
}

/** Whether a reload would lose something that the browser had no room for. */
export const useHasOverflow = (): boolean => useSyncExternalStore(subscribe, () => overflow.size > 0);
