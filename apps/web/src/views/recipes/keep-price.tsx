import type { Recipe } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failed } from '../../controls/states.js';
import { isMistyped, numberIn, PRICE } from '../../controls/typed-number.js';
import { amend } from '../../recipe/keeping.js';

/** Offers to store a typed selling price that differs from the recipe's. */
export function KeepPrice({
  collection,
  recipe,
  text,
  onKept,
}: {
  collection: string;
  recipe: Recipe;
  text: string;
  onKept: (text: string) => void;
}): ReactNode {
  const price = numberIn(text, PRICE);
  const keep = useMutation({
    mutationFn: () => amend(collection, recipe.id, (now) => ({ ...now, price })).then(() => text),
    onSuccess: onKept,
  });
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
