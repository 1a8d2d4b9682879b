import { SavedMenuService, type CreatedRecipe, type MenuItem } from '@montagu/contracts';
import { queryOptions, skipToken, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { call, jsonOf } from '../api/client.js';
import { answers } from '../api/hooks.js';
import type { Facts } from './diet-facts.js';

const { readItems } = SavedMenuService.method;

/** A created recipe, or a stored one. */
type Item = Partial<Pick<MenuItem, 'created' | 'recipeId' | 'title'>>;

function questionAbout(collection: string, item?: Item): UseQueryOptions<MenuItem> {
  const request = item && {
    collection,
    items: [{ created: item.created, recipeId: item.recipeId, title: item.title }],
  };
  return queryOptions<MenuItem>({
    queryKey: ['item', request && jsonOf(readItems.input, request)],
    queryFn: request ? async () => (await call(readItems, request)).items[0] : skipToken,
  });
}

/**
 * The allergens, diets and cost of an item that the tab keeps. Those that it came with are never shown,
 * since labels, preps and the vocabulary may have changed since.
 */
export const useItemFacts = (collection: string, item?: Item): UseQueryResult<MenuItem> =>
  useQuery(questionAbout(collection, item));

/** The last that was heard of a created recipe, for a choice that can't wait. It is not for showing. */
export const lastFactsOf = (collection: string, created: CreatedRecipe): Facts =>
  answers.getQueryData<MenuItem>(questionAbout(collection, { created }).queryKey) ?? created;

/** The same, after asking if it may be out of date. */
export async function renewedFactsOf(collection: string, created: CreatedRecipe): Promise<Facts> {
  await answers.prefetchQuery(questionAbout(collection, { created }));
  return lastFactsOf(collection, created);
}
