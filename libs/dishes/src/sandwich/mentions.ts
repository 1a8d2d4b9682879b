import { listed } from '@montagu/core';
import { pluralOf, singularOf, writeAmount, type KnownIngredient } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';

/** A part, with the amount that one sandwich takes. */
export interface Layer extends Part {
  readonly portion: KnownIngredient;
}

/** Half an avocado is "the avocado", though the shelf says avocados, and two buns are "the buns". */
function numbered({ ownName, quantity, unit, brand }: KnownIngredient): string {
  if (unit !== undefined || quantity === undefined || brand) return ownName;
  return quantity > 1 && !ownName.endsWith('falafel') ? pluralOf(singularOf(ownName)) : singularOf(ownName);
}

/** As a step names some layers. Of a component that is made by the batch, it says how much. */
export function the(layers: readonly Layer[]): string {
  const isShare = ({ item: { preparation }, portion }: Layer): boolean =>
    preparation?.makes !== undefined && writeAmount(preparation.makes) !== writeAmount(portion);
  return listed(
    layers.map((layer, at) => {
      const name = numbered(layer.portion);
      if (isShare(layer)) return `${writeAmount(layer.portion)} of the ${name}`;
      return at === 0 || layers.some(isShare) ? `the ${name}` : name;
    }),
  );
}
