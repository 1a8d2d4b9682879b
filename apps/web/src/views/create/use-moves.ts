import type { CreatedIngredient } from '@montagu/contracts';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { toggled } from '../../controls/toggles.js';
import { conflicts } from '../../recipe/diet-facts.js';
import { lastFactsOf } from '../../recipe/item-facts.js';
import { NO_DIET, useDietChange, type DietSetting } from '../../shell/use-diet.js';
import { firstDeal, recipeOf, type Deal } from './kept-deals.js';
import { addressOf, drawSeed, fingerprintOf, isAmong, orderIn, redone, swappedOut, type OrderFields } from './order.js';

interface Moves {
  /** These three ask for another recipe. */
  reorder: (change: Partial<OrderFields>) => void;
  redo: () => void;
  swap: (ingredient: CreatedIngredient) => void;
  /** These leave the recipe as it is. */
  toggleLock: (name: string) => void;
  rewrite: (serving: Pick<OrderFields, 'servings' | 'units'>) => void;
  dropLinkedDiet: () => void;
}

/** A move that waited for an answer applies to the order as it is by then. */
const latest = (): OrderFields => orderIn(new URLSearchParams(location.search));

/**
 * All that changes Create's address. Every recipe that was dealt has a step of its own in the history,
 * and it gives way only when another is asked for, or when a change of diet rules it out.
 */
export function useMoves(collection: string, diet: DietSetting, shown?: Deal): Moves {
  const [, navigate] = useLocation();
  const dealt = (order = latest()): Deal | undefined => firstDeal(collection, order);
  const isRuledOut = (deal?: Deal): boolean =>
    deal !== undefined && conflicts(lastFactsOf(collection, recipeOf(deal)), diet).length > 0;
  const amend = (next: OrderFields): void => navigate(addressOf(collection, next), { replace: true });
  const go = (next: OrderFields): void => {
    // The same order may have been dealt before, under another diet.
    const randomSeed = isRuledOut(dealt(next)) ? drawSeed() : next.randomSeed;
    navigate(addressOf(collection, { ...next, randomSeed }), { replace: !dealt() });
  };
  useDietChange(`create.${collection}`, diet, () => isRuledOut(dealt()) && go(redone(latest())));

  // The address names no lock that its recipe lacks.
  useEffect(() => {
    const order = latest();
    const deal = location.pathname === '/' ? dealt(order) : undefined;
    const locked = deal && recipeOf(deal).ingredients.flatMap((each) => (isAmong(order.locked, each) ? each.name : []));
    if (locked && locked.toSorted().join() !== order.locked.toSorted().join()) amend({ ...order, locked });
  });

  return {
    reorder: (change) => go(redone({ ...latest(), ...change })),
    redo: () => go({ ...redone(latest()), randomSeed: drawSeed(), unlike: shown && fingerprintOf(recipeOf(shown)) }),
    swap: (ingredient) => go(swappedOut(latest(), recipeOf(shown!), ingredient)),
    toggleLock(name): void {
      const order = latest();
      const locked = toggled(order.locked, name);
      if (dealt()) amend({ ...order, locked });
      // The next recipe has not arrived, so it is asked for again with this lock.
      else if (order.swapped.length === 0) amend({ ...order, locked, keep: locked });
      // A swap keeps all else anyway, and a lock on what is being swapped calls it off.
      else amend({ ...(order.keep.includes(name) ? order : shown!.order), locked });
    },
    rewrite: (serving) => amend({ ...latest(), ...serving }),
    dropLinkedDiet: () => amend({ ...latest(), ...NO_DIET }),
  };
}
