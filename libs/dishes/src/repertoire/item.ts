import { AROMAS, flavorOf, TASTES, type Amount, type Flavor, type KnownIngredient } from '@montagu/foods';

/** How a component or a prepared main is made. */
export interface Preparation {
  readonly lines: readonly KnownIngredient[];
  /** What the lines make. Without it, they make one portion. */
  readonly makes?: Amount;
  readonly steps: readonly string[];
  /** From start to finish, waiting included. */
  readonly minutes: number;
  /** Whether it takes heat. */
  readonly isCooked: boolean;
  /** The pattern that it follows, where that is a way to prepare any of several foods. */
  readonly way?: string;
}

/** Something that can do a job in a recipe: a bought food, a prepared main, a component, or what a user named. */
export interface Item {
  /** Its amount is one portion, where that is known. */
  readonly ingredient: KnownIngredient;
  readonly flavor: Flavor;
  readonly preparation?: Preparation;
}

/** What is worked into a bought thing: a spirit's infusion, or the curry powder of the house's chicken salad. */
function flavoringsOf({ food, state, madeFrom }: KnownIngredient): Flavor[] {
  if (state === 'infused') return madeFrom.map(flavorOf);
  if (food.roles[0] !== 'filling') return [];
  return madeFrom
    .map(flavorOf)
    .filter(({ cuisines, intensity }) => cuisines.length > 0 && intensity >= 2)
    .sort((a, b) => b.intensity - a.intensity);
}

export const boughtItem = (ingredient: KnownIngredient): Item => ({
  ingredient,
  flavor: blendedFlavor(flavorOf(ingredient.food), flavoringsOf(ingredient)),
});

const MOST_AROMAS = 4;

/** A food's flavor once others are worked into it. Each comes through a step fainter, and the first names the aroma. */
export function blendedFlavor(base: Flavor, added: readonly Flavor[]): Flavor {
  if (added.length === 0) return base;
  const blend = { ...base };
  for (const taste of [...TASTES, 'intensity'] as const)
    blend[taste] = Math.max(base[taste], ...added.map((flavor) => flavor[taste] - 1));
  const [first, ...rest] = added;
  const aromas = [first.aromas[0], base.aromas[0], ...rest.map(({ aromas }) => aromas[0]), ...first.aromas];
  blend.aromas = [...new Set(aromas)].filter((aroma) => AROMAS.includes(aroma)).slice(0, MOST_AROMAS);
  blend.cuisines = first.cuisines.length > 0 ? first.cuisines : base.cuisines;
  blend.seasons = first.seasons.length > 0 ? first.seasons : base.seasons;
  return blend;
}

/** What an item is made from, which for a bought thing is itself. */
export const linesOf = ({ ingredient, preparation }: Item): readonly KnownIngredient[] =>
  preparation?.lines.length ? preparation.lines : [ingredient];
