import { RecipeService, type Recipe } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../api/client.js';
import { refreshEverywhere } from '../../api/hooks.js';
import { Failed } from '../../controls/states.js';
import { isMistyped, numberIn, PRICE } from '../../controls/typed-number.js';

/** An update replaces the whole recipe, so it starts from the recipe as it is now, not as the page last saw it. */
async function storePrice(collection: string, id: string, price: number | undefined): Promise<void> {
  const { recipe } = await call(RecipeService.method.getRecipe, { collection, id });
  await call(RecipeService.method.updateRecipe, { collection, recipe: { ...recipe!, price } });
  await refreshEverywhere();
}

/** Offers to store a typed selling price that differs from the recipe's. */
export function KeepPrice({
  collection,
  recipe,
  text,
}: {
  collection: string;
  recipe: Recipe;
  text: string;
}): ReactNode {
  const price = numberIn(text, PRICE);
  const keep = useMutation({ mutationFn: () => storePrice(collection, recipe.id, price) });
  if (price === recipe.price || isMistyped(text, PRICE)) return null;
  return (
    <>
      <button type="button" className="button screen-only" disabled={keep.isPending} onClick={() => keep.mutate()}>
        {price === undefined ? 'Remove its price' : 'Save this price'}
      </button>
      <Failed error={keep.error} />
    </>
  );
}
