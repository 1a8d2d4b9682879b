import type { DescMessage, MessageShape } from '@bufbuild/protobuf';
import type { Init } from '@montagu/contracts';
import {
  QueryClient,
  skipToken,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { useDraft } from '../controls/use-stored.js';
import { call, jsonOf, pathOf, type RpcMethod } from './client.js';

/** Every answer that the page holds. The gateway may be on this machine, so being offline is no reason not to ask. */
export const answers = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 30_000, gcTime: 3_600_000, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { gcTime: 3_600_000, networkMode: 'always' },
  },
});

/** Asks again for whatever is on the screen. */
export const refresh = (): Promise<void> => answers.invalidateQueries();

/** Tells this browser's other tabs that something was changed. */
const tabs = new BroadcastChannel('montagu.changes');
tabs.onmessage = () => void refresh();

/** After a change: asks again here, and in the other tabs. */
export function refreshEverywhere(): Promise<void> {
  tabs.postMessage('changed');
  return refresh();
}

/** One outage fails many questions, and one tap should mend them all. */
export const retryFailed = (): Promise<void> =>
  answers.refetchQueries({ type: 'active', predicate: ({ state }) => state.error !== null }, { cancelRefetch: false });

/** Does again the action that failed with this error, if one did. */
export function retryAction(error: Error): void {
  const action = answers.getMutationCache().find({ predicate: ({ state }) => state.error === error });
  // Another failure shows where this one did.
  action?.execute(action.state.variables).catch(() => undefined);
}

interface Keeping {
  meta: { diet: string };
  placeholderData: <T>(previous: T | undefined, query?: { meta?: Record<string, unknown> }) => T | undefined;
}

/** Query options that show the last answer until the next arrives, unless it was for other diets or allergens. */
function keepingPrevious(request: object): Keeping {
  const { diets, avoidAllergens } = request as Record<string, unknown>;
  const diet = JSON.stringify([diets, avoidAllergens]);
  return { meta: { diet }, placeholderData: (previous, query) => (query?.meta?.diet === diet ? previous : undefined) };
}

interface Asking {
  /** Shows the last answer while a changed request is on its way. */
  keepPrevious?: boolean;
  /** Asks again this often, in milliseconds. */
  refetchInterval?: number | false;
}

export type Asked<T> = Pick<UseQueryResult<T>, 'data' | 'error' | 'isFetching' | 'isFetchedAfterMount'>;

/** An answer that can be vouched for: not one that could not be renewed, nor an old one that is being asked for again. */
export const currentOf = <T>({ data, error, isFetching, isFetchedAfterMount }: Asked<T>): T | undefined =>
  error || (isFetching && !isFetchedAfterMount) ? undefined : data;

/** The answer to a question. With no request, nothing is asked. */
export function useAnswer<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  request: Init<I> | undefined,
  { keepPrevious, refetchInterval }: Asking = {},
): UseQueryResult<MessageShape<O>> {
  return useQuery<MessageShape<O>>({
    queryKey: [pathOf(method), request && jsonOf(method.input, request)],
    queryFn: request ? ({ signal }) => call(method, request, signal) : skipToken,
    ...(keepPrevious && request ? keepingPrevious(request) : {}),
    refetchInterval,
  });
}

/** The pages of a list that have been asked for so far, which a reload asks for again. */
export function usePages<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  request: Init<I>,
  { keepPrevious, refetchInterval }: Asking = {},
): UseInfiniteQueryResult<MessageShape<O>[]> {
  const queryKey = [pathOf(method), jsonOf(method.input, request), 'pages'];
  const list: UseInfiniteQueryResult<MessageShape<O>[]> = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => call(method, { ...request, pageToken: pageParam }, signal),
    initialPageParam: '',
    getNextPageParam: (page) => (page as { nextPageToken?: string }).nextPageToken || undefined,
    select: ({ pages }) => pages,
    ...(keepPrevious ? keepingPrevious(request) : {}),
    refetchInterval,
  });
  const [wanted = 1, setWanted] = useDraft<number>(queryKey.join());
  const { hasNextPage, isFetching, isError, fetchNextPage } = list;
  const count = list.isPlaceholderData ? 0 : (list.data?.length ?? 0);
  useEffect(() => {
    if (count > wanted) setWanted(count);
    else if (count < wanted && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [count, wanted, setWanted, hasNextPage, isFetching, isError, fetchNextPage]);
  return list;
}

/** A call that changes something. If it succeeds, every tab is refreshed. */
export async function change<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  request: Init<I>,
): Promise<MessageShape<O>> {
  const answer = await call(method, request);
  void refreshEverywhere();
  return answer;
}

/** A change that leaves nothing for the page to keep. Calls of one method keep their order. */
export function useAction<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
): UseMutationResult<MessageShape<O>, Error, Init<I>> {
  return useMutation({ mutationFn: (request: Init<I>) => change(method, request), scope: { id: pathOf(method) } });
}
