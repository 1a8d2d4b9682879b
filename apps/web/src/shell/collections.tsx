import { CollectionService, type Collection, type ListCollectionsResponse } from '@montagu/contracts';
import { STARTERS } from '@montagu/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { useAnswer } from '../api/hooks.js';
import { Answer, Empty } from '../controls/states.js';
import { useStored } from '../controls/use-stored.js';

interface Collections {
  all: Collection[];
  /** Undefined while they load, when there are none, and when the address names one that isn't there. */
  chosen?: Collection;
  choose: (name: string) => void;
}

const useList = (): UseQueryResult<ListCollectionsResponse> =>
  useAnswer(CollectionService.method.listCollections, { pageSize: 1000 });

/** The address chooses the collection. Where it names none, the last one picked does, or else one that can answer. */
export function useCollections(): Collections {
  const all = useList().data?.collections ?? [];
  const [path, navigate] = useLocation();
  const linked = useSearchParams()[0].get('collection');
  const [last, remember] = useStored<string>('collection');
  const trained = all.filter(({ modelVersion }) => modelVersion > 0);
  const named = (name?: string, among = trained): Collection | undefined => among.find((each) => each.name === name);
  return {
    all,
    chosen: linked ? named(linked, all) : (named(last) ?? named(STARTERS.sandwich) ?? trained[0] ?? all[0]),
    choose(collection): void {
      navigate(`${path}?${new URLSearchParams({ collection })}`);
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

interface WithCollectionProps {
  /** The view needs a model. */
  trained?: boolean;
  children: (collection: Collection) => ReactNode;
}

/** Shows a view of the chosen collection, or what is missing for one. The view starts afresh for another. */
export function WithCollection({ trained, children }: WithCollectionProps): ReactNode {
  const { all, chosen } = useCollections();
  return (
    <Answer to={useList()}>
      {() => {
        if (!chosen && all.length > 0) return <Empty title="That collection isn't here">Choose another above.</Empty>;
        if (!chosen)
          return (
            <Empty title="No recipes yet">
              <Link href="/operate">Drop in a file of recipes</Link> to begin.
            </Empty>
          );
        if (trained && !chosen.modelVersion)
          return (
            <Empty title={`${chosen.name} has no model yet`}>
              <Link href="/operate">Train it</Link>, and Montagu will learn from its recipes.
            </Empty>
          );
        return <div key={chosen.name}>{children(chosen)}</div>;
      }}
    </Answer>
  );
}
