import { useQuery } from '@tanstack/react-query';
import { del, entries, get, set } from 'idb-keyval';
import { daysBetween } from '@montagu/core';
import { answers } from '../api/hooks.js';
import { draftNow, useDraft } from './use-stored.js';

interface Kept {
  files: File[];
  time: string;
}

/** A browser doesn't say that a tab has closed, so its files go by their age. */
async function forgetOld(now: string): Promise<void> {
  for (const [key, { time }] of await entries<string, Kept>()) if (daysBetween(time, now) >= 1) await del(key);
}

// Where the browser has no room for files, they still last until a reload.
const ignore = (): undefined => undefined;

forgetOld(new Date().toISOString()).catch(ignore);

/** Files as a draft. Only IndexedDB can hold them, and all tabs share that, so the tab's own draft holds their key. */
export function useKeptFiles(name: string): [files: File[], keep: (files: File[]) => void, now: () => File[]] {
  const [key, setKey] = useDraft<string>(`files.${name}`);
  const { data = [] } = useQuery({
    queryKey: ['files', key],
    queryFn: async () => (key ? ((await get<Kept>(key).catch(ignore))?.files ?? []) : []),
    staleTime: 'static',
  });
  const keyNow = (): string | undefined => draftNow(`files.${name}`);
  const keep = (files: File[]): void => {
    const old = keyNow();
    const next = files.length > 0 ? crypto.getRandomValues(new Uint32Array(2)).join() : undefined;
    answers.setQueryData(['files', next], files);
    setKey(next);
    if (next) set(next, { files, time: new Date().toISOString() }).catch(ignore);
    if (old) del(old).catch(ignore);
  };
  return [data, keep, () => answers.getQueryData<File[]>(['files', keyNow()]) ?? []];
}
