import type { MenuItem } from '@montagu/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { isPassing, Refusal } from '../../api/client.js';
import type { Asked } from '../../api/hooks.js';
import { useDraft } from '../../controls/use-stored.js';
import { conflicts } from '../../recipe/diet-facts.js';
import { lastFactsOf, renewedFactsOf, useItemFacts } from '../../recipe/item-facts.js';
import { wordsFor, type DietSetting } from '../../shell/use-diet.js';
import { newDeal, rewrittenDeal } from './dealing.js';
import { dealNameOf, firstDeal, keepDeal, keptDeal, recipeNameOf, recipeOf, type Deal } from './kept-deals.js';
import type { OrderFields } from './order.js';

const UNANSWERED = new Refusal('UNAVAILABLE', 'Montagu did not answer your last request.');

interface Dealt {
  /** The order's own deal. Until that arrives, or if it fails, the one before, so long as that suits the diet. */
  data: Deal | undefined;
  /** The allergens, diets and cost of that deal's recipe, as they are now. */
  facts: Asked<MenuItem>;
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
  const isSameRecipe = lastName.startsWith(recipeNameOf(collection, order));
  const nearest = own ?? (isSameRecipe ? last : (first ?? last));
  const facts = useItemFacts(collection, nearest && { created: recipeOf(nearest) });
  const isEarlier = !own && !isSameRecipe && !first;
  const isRuledOut = isEarlier && last && conflicts(lastFactsOf(collection, recipeOf(last)), diet).length > 0;
  const data = isRuledOut ? undefined : nearest;

  // After a failure only the user tries again, since a reload must not replace the recipe that was left on the screen.
  const attempt = name + wordsFor(diet);
  const [failed, setFailed] = useDraft<string>(`failed-deal.${collection}`);
  const isHeld = failed === attempt && isEarlier && data !== undefined;
  const dealing = useQuery({
    queryKey: ['deal', attempt],
    queryFn: async ({ signal }) => {
      const asking = { collection, order, diet, signal };
      const deal = await (first ? rewrittenDeal(asking, first) : newDeal(asking, last && recipeOf(last)));
      // So that the recipe and its allergens appear together.
      await renewedFactsOf(collection, recipeOf(deal));
      signal.throwIfAborted();
      keepDeal(collection, deal);
      return name;
    },
    enabled: !own && !isHeld && order.randomSeed !== undefined,
    // The deal is kept elsewhere, and may have been forgotten there.
    gcTime: 0,
    notifyOnChangeProps: 'all',
  });
  const { isFetching, refetch } = dealing;
  useEffect(() => {
    if (dealing.error) setFailed(isPassing(dealing.error) ? attempt : undefined);
    else if (own) setFailed(undefined);
  }, [dealing.error, own, attempt, setFailed]);

  if (own) return { data, facts, isPending: false, error: null, refetch };
  const error = dealing.error ?? (isHeld && !isFetching ? UNANSWERED : null);
  if (!error) return { data, facts, isPending: true, error, refetch };
  return { data, facts, outdated: isEarlier ? 'recipe' : 'amounts', isPending: isFetching, error, refetch };
}
