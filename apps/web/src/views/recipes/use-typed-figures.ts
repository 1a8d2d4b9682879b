import { numberIn, PORTIONS, PRICE, type NumberRule } from '../../controls/typed-number.js';
import { draftNow, keepDraft, useDraft, type Stored } from '../../controls/use-stored.js';
import type { NewRecipe } from '../../recipe/keeping.js';

export const SERVINGS: NumberRule = { ...PORTIONS, min: 1 };

type TypedFigures = Partial<Record<'price' | 'margin' | 'servings', string>>;

export const useTypedFigures = (draft: string): Stored<TypedFigures> => useDraft(`figures.${draft}`);

/** Once a typed price is stored, the stored one is shown again, whoever changes it next. */
export function forgetPrice(draft: string, stored: string): void {
  const { price, ...others } = draftNow<TypedFigures>(`figures.${draft}`) ?? {};
  if (price === stored) keepDraft(`figures.${draft}`, others);
}

/** A recipe with the price and the servings that were typed beside it. */
export const withFigures = (recipe: NewRecipe, { price, servings = '' }: TypedFigures = {}): NewRecipe => ({
  ...recipe,
  price: price === undefined ? recipe.price : numberIn(price, PRICE),
  yield: numberIn(servings, SERVINGS)?.toString() ?? recipe.yield,
});
