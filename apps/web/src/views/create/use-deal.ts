import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useDraft } from '../../controls/use-stored.js';
import { conflicts } from '../../recipe/diet-facts.js';
import { wordsFor, type DietSetting } from '../../shell/use-diet.js';
import { newDeal, rewrittenDeal } from './dealing.js';
import { dealNameOf, firstDeal, keepDeal, keptDeal, recipeNameOf, recipeOf, type Deal } from './kept-deals.js';
import type { OrderFields } from './order.js';

interface Dealt {
  /** The order's own deal. Until that arrives, or if it fails, the one before, so long as that suits the diet. */
  data: Deal | undefined;
  /** What is out of date in `data`, when the order's own deal has failed. */
  outdated?: 'recipe' | 'amounts';
  isPending: boolean;
  error: Error | null;
  refetch: () => unknown;
}

/** An order is dealt once in a tab, under the diet of that moment. No later model or diet changes what it gave. */
export function useDeal(collection: string, order: OrderFields, diet: DietSetting): Dealt {
  const name = dealNameOf(collection, order);
  const own = keptDeal(name);
  const [lastName = '', remember] = useDraft<string>(`last-deal.${collection}`);
  useEffect(() => void (own && remember(name)), [own, name, remember]);
  const first = firstDeal(collection, order);
  const last = keptDeal(lastName);
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['deal', name, wordsFor(diet)],
    queryFn: async ({ signal }) => {
      const dealing = { collection, order, diet, signal };
      keepDeal(collection, await (first ? rewrittenDeal(dealing, first) : newDeal(dealing, last && recipeOf(last))));
      return name;
    },
    enabled: !own && order.randomSeed !== undefined,
    // The deal is kept elsewhere, and may have been forgotten there.
    gcTime: 0,
    notifyOnChangeProps: 'all',
  });
  if (own) return { data: own, isPending: false, error: null, refetch };
  const isSameRecipe = lastName.startsWith(recipeNameOf(collection, order));
  const suiting = last && conflicts(recipeOf(last), diet).length === 0 ? last : undefined;
  const data = isSameRecipe ? last : (first ?? suiting);
  if (!error) return { data, isPending: true, error, refetch };
  return { data, outdated: isSameRecipe || first ? 'amounts' : 'recipe', isPending: isFetching, error, refetch };
}
