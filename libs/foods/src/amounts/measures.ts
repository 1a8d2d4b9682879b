import type { Food } from '../vocabulary/food.js';
import { isAmong, perFood } from '../vocabulary/kinds.js';
import type { Amount } from '../ingredient.js';
import { parseAmount } from './amount.js';
import CUT_WEIGHTS from './generated/cuts.js';
import SIZES from './generated/sizes.js';
import { unitNamed, type Unit } from './units.js';

/** An ingredient, or just enough of one to measure. */
export type Measurable = Readonly<Amount> & { readonly food?: Food; readonly name?: string; readonly size?: Amount };

export const amountOf = ({ quantity, quantityMax, unit, size }: Measurable): Measurable => ({
  quantity,
  quantityMax,
  unit,
  size,
});

export const isByVolume = ({ unit, size }: Measurable): boolean =>
  unitNamed(size?.unit ?? unit)?.milliliters !== undefined;

/** Units that stand for one piece as lines count it, whose weight is the food's `grams`. */
const WHOLE_PIECES = new Set(
  'piece clove fillet link stalk rib ear spear head bulb ball round sheet square pod'.split(' '),
);
const CUTS = new Map(Object.entries(CUT_WEIGHTS));
const CLOVES_IN_A_HEAD = 10;
/** One portion's slices weigh no more than this together, which keeps a cucumber's thin. */
const GRAMS_OF_A_TOPPING = 40;
const HERB_LEAF_GRAMS = 0.5;

/** Whether it is a liquid. Fruit, herbs and sugar have a composition too, for muddling, but are weighed. */
export const isPoured = perFood(({ composition, group, name, roles, density = 1 }): boolean => {
  if (!composition) return false;
  return (
    group === 'alcohol' ||
    group === 'drink' ||
    /(juice|puree|concentrate|water)$/.test(name) ||
    roles[0] === 'lengthener' ||
    (roles[0] === 'sour' && density >= 0.95) ||
    (density >= 0.95 && group !== 'fruit' && group !== 'vegetable')
  );
});

/** The unit as it applies to this food: an ounce of something poured is a fluid ounce, and so is a shot of coffee. */
function unitFor(name: string | undefined, food: Food | undefined): Unit | undefined {
  if (name === 'shot' && food && isAmong(['coffee'], food)) return unitNamed('fluid ounce');
  return unitNamed(name === 'ounce' && food && isPoured(food) ? 'fluid ounce' : name);
}

/** The middle of a range. A bare unit ("dash of bitters") is one. */
export const countOf = ({ quantity = 1, quantityMax = quantity }: Amount): number => (quantity + quantityMax) / 2;

/** Something poured is about as dense as water, plus its sugar and less its alcohol. */
export function densityOf(food: Food | undefined): number | undefined {
  const poured = food?.composition;
  return food?.density ?? (poured && 1 + 0.0038 * poured.sugar - 0.0013 * poured.abv);
}

const sizesOf = perFood(({ name }) => (Object.hasOwn(SIZES, name) ? Object.entries(SIZES[name]) : []));

function pieceGrams(unit: Unit | undefined, { food, name }: Measurable): number | undefined {
  const sized = food && sizesOf(food).find(([word]) => name?.split(/[ -]/).includes(word));
  const grams = sized?.[1] ?? food?.grams;
  if (!unit) return grams;
  // Only butter and its like come in standard sticks.
  if (unit.name === 'stick') return food?.group === 'fat' || food?.group === 'dairy' ? unit.grams : grams;
  const usual = food && portionOf(food)?.unit;
  if (grams && usual === 'clove' && (unit.name === 'head' || unit.name === 'bulb')) return grams * CLOVES_IN_A_HEAD;
  // Asparagus comes in spears, where a cucumber is cut into them.
  const cut = unit.name === usual && WHOLE_PIECES.has(usual) ? undefined : CUTS.get(unit.name);
  if (!cut) return WHOLE_PIECES.has(unit.name) ? grams : unit.grams;
  if (!food || !grams) return food?.group === 'seasoning' ? Math.min(cut.grams, HERB_LEAF_GRAMS) : cut.grams;
  // Produce is counted whole, however it is served; ham and bread are counted by the slice.
  if (food.group === 'fruit' || food.group === 'vegetable' || food.group === 'seasoning') {
    const perPortion = usual === unit.name ? (portionOf(food)?.quantity ?? 1) : 1;
    return Math.min(cut.grams, grams / cut.perPiece, GRAMS_OF_A_TOPPING / perPortion);
  }
  return usual === unit.name ? grams : Math.min(cut.grams, grams);
}

/** What an amount comes to, in whichever of volume and weight it is known by. */
function measure(measurable: Measurable): { milliliters?: number; grams?: number } {
  const { food, size } = measurable;
  if (measurable.quantity === undefined && measurable.unit === undefined) return {};
  const count = countOf(measurable);
  const stated = size && measure({ ...size, food });
  const unit = unitFor(measurable.unit, food);
  const each =
    (stated?.milliliters ?? stated?.grams)
      ? stated
      : unit?.milliliters
        ? { milliliters: unit.milliliters }
        : { grams: pieceGrams(unit, measurable) };
  return { milliliters: each.milliliters && count * each.milliliters, grams: each.grams && count * each.grams };
}

/** The volume, through the unit, the package size, the density and the weight of a piece. */
export function millilitersOf(ingredient: Measurable): number | undefined {
  const { milliliters, grams } = measure(ingredient);
  const density = densityOf(ingredient.food);
  return milliliters ?? (grams !== undefined && density ? grams / density : undefined);
}

/** The weight, through the unit, the package size, the density and the weight of a piece. */
export function gramsOf(ingredient: Measurable): number | undefined {
  const { milliliters, grams } = measure(ingredient);
  const density = densityOf(ingredient.food);
  return grams ?? (milliliters !== undefined && density ? milliliters * density : undefined);
}

/** With no density known, a milliliter is taken as a gram. */
export const roughGramsOf = (amount: Measurable): number | undefined => gramsOf(amount) ?? millilitersOf(amount);

/** One person's usual amount of a food. */
export const portionOf = perFood(({ portion }): Amount | undefined =>
  portion === undefined ? undefined : parseAmount(portion),
);
