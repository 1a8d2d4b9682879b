import { GenerationService, type CreatedRecipe, type GenerateResponse } from '@montagu/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '../../api/client.js';
import { keepingPrevious } from '../../api/hooks.js';
import { chosenAmong, requestFor, type OrderFields } from './order.js';

export type Deal = GenerateResponse & { recipe: CreatedRecipe };

/** The recipe that an order gives, once it has a random seed. The last one stays until the next arrives. */
export function useDeal(collection: string, order: OrderFields): UseQueryResult<Deal> {
  return useQuery<Deal>({
    queryKey: ['deal', collection, { ...order, locked: undefined }],
    queryFn: async ({ signal }) => {
      const answer = await call(GenerationService.method.generate, requestFor(collection, order), signal);
      return { ...answer, recipe: chosenAmong(answer.recipes, order) };
    },
    enabled: order.randomSeed !== undefined,
    // A new model must not replace the recipe that someone is reading or saving.
    staleTime: ({ state }) => (state.data ? 'static' : 0),
    ...keepingPrevious(order),
  });
}
