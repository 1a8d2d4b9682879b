import { CollectionService, type Collection, type ListCollectionsResponse } from '@montagu/contracts';
import { STARTERS } from '@montagu/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { refresh, useAnswer } from '../api/hooks.js';
import { Answer, Empty } from '../controls/states.js';
import { useStored } from '../controls/use-stored.js';
import { Untrained } from './untrained.js';

interface Collections {
  all: Collection[];
  /** Undefined while they load, when there are none, and when the address names one that isn't there. */
  chosen?: Collection;
  choose: (name: string) => void;
  /** The largest trained collection of a domain. */
  best: (domain: string) => Collection | undefined;
}

const POLL_MS = 4000;

/** A change takes up to this long to reach the services that answer questions. */
const SPREAD_MS = 2500;

/** What was typed into a search goes along to another collection. */
const SEARCHES = ['words', 'food'];

const useList = (refetchInterval?: number): UseQueryResult<ListCollectionsResponse> =>
  useAnswer(CollectionService.method.listCollections, { pageSize: 1000 }, { refetchInterval });

/** The address chooses the collection. Where it names none, the last one picked does, or else one that can answer. */
export function useCollections(): Collections {
  const all = useList().data?.collections ?? [];
  const [path, navigate] = useLocation();
  const [query] = useSearchParams();
  const linked = query.get('collection');
  const [last, remember] = useStored<string>('collection');
  const trained = all.filter(({ modelVersion }) => modelVersion > 0);
  const named = (name?: string, among = trained): Collection | undefined => among.find((each) => each.name === name);
  return {
    all,
    chosen: linked ? named(linked, all) : (named(last) ?? named(STARTERS.sandwich) ?? trained[0] ?? all[0]),
    best: (wanted) => trained.toSorted((a, b) => b.recipeCount - a.recipeCount).find(({ domain }) => domain === wanted),
    choose(collection): void {
      const search = [...query].filter(([name]) => SEARCHES.includes(name));
      navigate(`${path}?${new URLSearchParams([['collection', collection], ...search])}`);
      remember(collection);
    },
  };
}

/** Writes the collection into an address that came without one, so that no other tab can change it. */
export function useCollectionInAddress(): void {
  const collection = useCollections().chosen?.name;
  const [query, setQuery] = useSearchParams();
  useEffect(() => {
    const now = new URLSearchParams(location.search);
    if (!collection || now.get('collection')) return;
    now.set('collection', collection);
    setQuery(now, { replace: true });
  }, [collection, query, setQuery]);
}

/** Refreshes the screen when a job, another tab or another person changes a collection, its stock or its model. */
export function useCollectionNews(): void {
  const isAllowed = useList().data !== undefined;
  const collections = useList(isAllowed ? POLL_MS : undefined).data?.collections;
  const state = collections
    ?.map(({ name, modelVersion, houseRevision, changeTime }) => [
      name,
      modelVersion,
      houseRevision,
      changeTime?.seconds,
      changeTime?.nanos,
    ])
    .join();
  const seen = useRef(state);
  useEffect(() => {
    const isNews = seen.current !== undefined && seen.current !== state;
    seen.current = state;
    if (!isNews) return;
    void refresh();
    const again = setTimeout(() => void refresh(), SPREAD_MS);
    return () => clearTimeout(again);
  }, [state]);
}

interface WithCollectionProps {
  /** The view needs a model. */
  trained?: boolean;
  children: (collection: Collection) => ReactNode;
}

/** Shows a view of the chosen collection, or what is missing for one. The view starts afresh for another. */
export function WithCollection({ trained, children }: WithCollectionProps): ReactNode {
  const { all, chosen, choose, best } = useCollections();
  const list = useList();
  return (
    // A failed look for news is not the view's failure, which would then be told twice.
    <Answer to={{ ...list, error: list.data ? null : list.error }}>
      {() => {
        if (!chosen && all.length > 0) return <Empty title="That collection isn't here">Choose another above.</Empty>;
        if (!chosen)
          return (
            <Empty title="No recipes yet">
              <Link href="/operate">Drop in a file of recipes</Link> to begin.
            </Empty>
          );
        if (trained && !chosen.modelVersion) {
          const other = best(chosen.domain) ?? all.find(({ modelVersion }) => modelVersion > 0);
          return (
            <Untrained collection={chosen}>
              {other && (
                <button type="button" className="button" onClick={() => choose(other.name)}>
                  Use {other.name}
                </button>
              )}
            </Untrained>
          );
        }
        return <div key={chosen.name}>{children(chosen)}</div>;
      }}
    </Answer>
  );
}
