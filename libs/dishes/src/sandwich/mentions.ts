import { listed } from '@montagu/core';
import { pluralOf, writeAmount, writeLine, type KnownIngredient } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import { numberedName } from '../repertoire/prose.js';
import { offTheShelf, untreated } from './names.js';

/** A part, with the amount that one sandwich takes. */
export interface Portioned extends Part {
  readonly portion: KnownIngredient;
}

/** Two of a bun are "the buns", as their line has it. */
function nameIn(layer: Portioned): string {
  const { job, portion } = layer;
  const one = numberedName(portion);
  const name = portion.unit === undefined && writeLine(portion).endsWith(pluralOf(one)) ? pluralOf(one) : one;
  return job === 'bread' ? name : untreated(offTheShelf(name, portion), layer);
}

/** As a step names some layers. Of a component that is made by the batch, it says how much. */
export function the(layers: readonly Portioned[]): string {
  const isShare = ({ item: { preparation }, portion }: Portioned): boolean =>
    preparation?.makes !== undefined && writeAmount(preparation.makes) !== writeAmount(portion);
  return listed(
    layers.map((layer, at) => {
      const name = nameIn(layer);
      if (isShare(layer)) return `${writeAmount(layer.portion)} of the ${name}`;
      return at === 0 || layers.some((each) => isShare(each) || each.portion.ownName.includes(' and '))
        ? `the ${name}`
        : name;
    }),
  );
}
