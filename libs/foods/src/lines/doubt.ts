import { foldedTitle } from '@montagu/core';
import type { Ingredient } from '../ingredient.js';
import { KEPT } from './links/link.js';

const BAR_UNITS = new Set(['milliliter', 'centiliter']);

/**
 * Whether a link rests on only some of a name's words, so that an operator should look at it: the other words are unknown
 * ("house aioli"), the food says little ("Seedlip Spice" as spice), or a branded drink was taken for a solid.
 */
export function isDoubtful({ food, name, confidence, unit, prep, product }: Ingredient): boolean {
  if (!food || prep || product || name === food.name) return false;
  const isPouredSolid = BAR_UNITS.has(unit ?? '') && !food.composition && !food.density;
  if (confidence > KEPT.strangeWord && !food.traits.has('vague') && !isPouredSolid) return false;
  const folded = foldedTitle(name);
  return ![food.name, ...food.synonyms, ...food.short, ...food.brands].some((known) => foldedTitle(known) === folded);
}
