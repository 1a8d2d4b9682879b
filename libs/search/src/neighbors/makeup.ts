import {
  balanceOf,
  CITRUS_ACID,
  dishOf,
  likelyMethod,
  poursOf,
  styleOf,
  type Balance,
  type StyleName,
} from '@montagu/dishes';
import { sumOf, type Domain, type Method } from '@montagu/core';
import {
  type Food,
  type Group,
  gramsOf,
  isPoured,
  isScalable,
  millilitersOf,
  roughGramsOf,
  type Ingredient,
} from '@montagu/foods';

/** One food of a recipe, or an unknown ingredient, over all the lines that name it. */
export interface Component {
  name: string;
  food?: Food;
  /** Of the whole recipe, from 0 to 1. */
  share: number;
  /** A garnish, or optional: the recipe is itself without it. */
  extra: boolean;
  /** It has a real measure, as a dash or a garnish has not. */
  scalable: boolean;
}

/** A recipe with its serving size and units taken away. */
export interface Makeup {
  components: Component[];
  /** Where it lies in the space of balances, which is about 1 across. Absent when nothing in it has a balance. */
  balance?: number[];
  method?: Method;
  /** For a drink: its style, and its balance before dilution. */
  drink?: { style: StyleName; poured: Balance };
}

/** Beside measured lines that total 1, the amount of one with no measure, such as a garnish. */
const TRACE = 0.005;
/** Lines with no measure, such as "top with soda", are sized for a drink with this much in its measured lines. */
const USUAL_DRINK_ML = 80;
/** A piece of something whose weight is not known. */
const PIECE_GRAMS = 30;
/** The food pyramid of Sippel's section 5, with fats and sweets added. */
const PYRAMID: Group[] = ['grain', 'vegetable', 'protein', 'sweet', 'fruit', 'dairy', 'fat', 'drink'];

export const balanceLength = (domain: Domain | undefined): number => (dishOf(domain).isDrink ? 3 : PYRAMID.length);

const isStated = ({ quantity, unit }: Ingredient): boolean => quantity !== undefined || unit !== undefined;

function weightOf(ingredient: Ingredient): number {
  const { quantity = 0, unit, garnish } = ingredient;
  if (garnish) return 0;
  return unit === 'part' ? quantity : (roughGramsOf(ingredient) ?? quantity * PIECE_GRAMS);
}

function componentsOf(ingredients: readonly Ingredient[], amounts: number[], extras: boolean[]): Component[] {
  const measured = sumOf(amounts) || 1;
  const relative = amounts.map((amount) => amount / measured || TRACE);
  const total = sumOf(relative);
  const components = new Map<Food | string, Component>();
  ingredients.forEach(({ food, name, unit }, at) => {
    const known = components.get(food ?? name);
    components.set(food ?? name, {
      name: food?.name ?? name,
      food,
      share: relative[at] / total + (known?.share ?? 0),
      extra: extras[at] && (known?.extra ?? true),
      scalable: (amounts[at] > 0 && isScalable(unit)) || (known?.scalable ?? false),
    });
  });
  return [...components.values()];
}

/** Two slices of chile add no volume, but they make another drink. */
const bringsHeat = ({ food, garnish, optional }: Ingredient): boolean =>
  !!food?.traits.has('spicy') && !garnish && !optional;

/** A drink's bare "mint" or "1 pineapple" is a sprig or a wedge far more often than a handful or the whole fruit. A poured lime is muddled. */
const isLikelyGarnish = ({ food, quantity = 1, unit, composition }: Ingredient): boolean =>
  !!food?.roles.includes('garnish') &&
  !isPoured(food) &&
  unit === undefined &&
  quantity === 1 &&
  (composition?.acid ?? 0) < CITRUS_ACID;

function drinkMakeup(ingredients: readonly Ingredient[], stated?: Method): Makeup | undefined {
  const written = poursOf(ingredients).pours.filter(({ ingredient }) => !isLikelyGarnish(ingredient));
  if (written.length === 0) return undefined;
  const scale = USUAL_DRINK_ML / (sumOf(written.map(({ ingredient, ml }) => (isStated(ingredient) ? ml : 0))) || 1);
  const pours = written.map((pour) => (isStated(pour.ingredient) ? { ...pour, ml: pour.ml * scale } : pour));
  const volumes = new Map(pours.map(({ ingredient, ml }) => [ingredient, ml]));
  // An unknown ingredient is not poured, but it may well be the base.
  const amounts = ingredients.map(
    (each) => volumes.get(each) ?? (each.food ? 0 : (millilitersOf(each) ?? gramsOf(each) ?? 0) * scale),
  );
  const style = styleOf(pours, stated);
  const poured = balanceOf(pours, 'none');
  return {
    components: componentsOf(
      ingredients,
      amounts,
      ingredients.map((each, at) => amounts[at] === 0 && !bringsHeat(each)),
    ),
    // A share is not an intensity: drinks span about 45% of alcohol and 30% of sugar, but only 3% of acid.
    balance: [poured.abv / 45, poured.sugar / 30, poured.acid / 3],
    method: stated ?? likelyMethod(pours, style),
    drink: { style, poured },
  };
}

function pyramidOf(components: readonly Component[]): number[] | undefined {
  const shares = PYRAMID.map(() => 0);
  for (const { food, share } of components) {
    const level = food ? PYRAMID.indexOf(food.group === 'alcohol' ? 'drink' : food.group) : -1;
    if (level >= 0) shares[level] += share;
  }
  const total = sumOf(shares);
  return total > 0 ? shares.map((share) => share / total / Math.SQRT2) : undefined;
}

export function makeupOf(all: readonly Ingredient[], domain: Domain | undefined, method?: Method): Makeup {
  const ingredients = all.filter(({ food, name }) => food ?? name);
  const { isDrink } = dishOf(domain);
  const drink = isDrink && drinkMakeup(ingredients, method);
  if (drink) return drink;
  const components = componentsOf(
    ingredients,
    ingredients.map(weightOf),
    ingredients.map(({ garnish, optional }) => garnish || optional),
  );
  return { components, balance: isDrink ? undefined : pyramidOf(components), method };
}
