import { remembered, type Method } from '@montagu/core';
import type { Form, Palette } from '@montagu/dishes';
import { gramsOf, isAmong, nutritionOf, type Food, type KnownIngredient } from '@montagu/foods';
import { flavorWordsOf, type Profile } from '../composing/profile.js';
import type { Judged } from '../critic/features.js';
import type { CreatedRecipe } from '../request.js';
import type { Meaning } from './wishes.schema.js';

/** One thing that a brief asks for. `wishes.yaml` explains its fields. */
export interface Wish extends Meaning {
  readonly name: string;
  /** No recipe is better than one that misses it. */
  readonly isFirm?: boolean;
}

/** A dash or a slice of bread doesn't set the flavor of the whole. */
const SLIGHT_JOBS = new Set(['bitters', 'garnish', 'bread']);

const hasFlavor = ({ aromas, tastes, textures, cuisines, seasons }: Wish): boolean =>
  Boolean(aromas ?? tastes ?? textures ?? cuisines ?? seasons);

/** Whether the wish is met only if some ingredient carries it. */
export const needsCarrying = (wish: Wish): boolean => hasFlavor(wish) || (wish.foods ?? wish.called) !== undefined;

const calledWords = new WeakMap<string[], number[]>();
const chiefFoods = new WeakMap<Profile, Food[]>();

/** What it is, and what it is named for: the lavender of a lavender honey, but not the lemon juice in a rhubarb cordial. */
const chiefFoodsOf = (profile: Profile): Food[] =>
  remembered(chiefFoods, profile, () =>
    profile.foods.filter(
      (food) =>
        food === profile.food ||
        [food.name, ...food.synonyms].flatMap(flavorWordsOf).some((word) => profile.words.includes(word)),
    ),
  );

export function carries(wish: Wish, { job, item: { flavor }, profile }: Judged): boolean {
  const { aromas, tastes, textures, cuisines, seasons, foods, called } = wish;
  if (SLIGHT_JOBS.has(job)) return false;
  if (
    called &&
    remembered(calledWords, called, () => called.flatMap(flavorWordsOf)).some((word) => profile.words.includes(word))
  )
    return true;
  if (foods && job !== 'seasoning' && chiefFoodsOf(profile).some((food) => isAmong(foods, food))) return true;
  return (
    hasFlavor(wish) &&
    (aromas?.some((aroma) => aroma === flavor.aromas[0] || aroma === flavor.aromas[1]) ?? true) &&
    (tastes?.some((taste) => flavor[taste] >= 2) ?? true) &&
    (textures?.includes(flavor.texture) ?? true) &&
    (cuisines?.includes(flavor.cuisines[0]) ?? true) &&
    (seasons?.includes(flavor.seasons[0]) ?? true)
  );
}

/** Whether it is what the wish names, or first smells of it. A Meyer lemon is floral, but not as elderflower is. */
export const carriesPlainly = (wish: Wish, part: Judged): boolean =>
  carries(wish, part) && (!wish.aromas || wish.foods !== undefined || wish.aromas.includes(part.item.flavor.aromas[0]));

/** Whether someone who shuns the wishes wants none of a food, even as a garnish. */
export const isShunned = (food: Food, shunned: readonly Wish[]): boolean =>
  shunned.some(({ faint = [] }) => isAmong(faint, food));

/** Whether someone who shuns the wish would mind an ingredient. */
export const hintsOf = (wish: Wish, part: Judged): boolean =>
  carries(wish, part) ||
  part.profile.foods.some(
    (food) => isAmong(wish.faint ?? [], food) || (food.traits.has('spicy') && wish.tastes?.includes('hot')),
  );

const overlap = <T>(wanted: readonly T[] | undefined, held: readonly T[]): boolean =>
  wanted?.some((each) => held.includes(each)) ?? false;

export const suits = ({ cuisines, seasons, occasions, palettes }: Wish, palette: Palette): boolean =>
  palettes?.includes(palette.name) === true ||
  overlap(cuisines, palette.cuisines) ||
  overlap(seasons, palette.seasons) ||
  overlap(occasions, palette.occasions);

/** Whether only some palettes can grant it. */
export const needsAPalette = ({ cuisines, occasions, palettes }: Wish): boolean =>
  Boolean(cuisines ?? occasions ?? palettes);

/** Whether a palette is of the wished-for cuisine and no other, where a crossing has two. */
export const isNativeTo = ({ cuisines }: Wish, palette: Palette): boolean =>
  palette.cuisines.length > 0 && palette.cuisines.every((each) => cuisines?.includes(each));

/** Whether a recipe is plainly as wished: of a palette for the cuisine or the occasion, and with something that carries it. */
export function isGranted(wish: Wish, palette: Palette, parts: readonly Judged[], anyPaletteWillDo: boolean): boolean {
  const isPlaced = anyPaletteWillDo || !needsAPalette(wish) || suits(wish, palette);
  return isPlaced && (!needsCarrying(wish) || parts.some((part) => carries(wish, part)));
}

const RIFF_SHARE = 0.6;
const TOKENS = new Set<string | undefined>(['barspoon', 'dash', 'drop', 'pinch']);

/** Whether there is enough of a wish to notice: half an ounce of Aperol doesn't make a Collins bitter. `amounts` follow `parts`. */
export function isMarked(
  wish: Wish,
  parts: readonly Judged[],
  amounts: readonly KnownIngredient[],
  isRiff: boolean,
): boolean {
  const isToken = (part: Judged, at: number): boolean => TOKENS.has(amounts[at].unit) && part.item.flavor.intensity < 3;
  if (wish.share === undefined)
    return !needsCarrying(wish) || parts.some((part, at) => carries(wish, part) && !isToken(part, at));
  let [carried, whole] = [0, 0];
  parts.forEach((part, at) => {
    const grams = part.job === 'bread' ? 0 : (gramsOf(amounts[at]) ?? 0);
    whole += grams;
    const isStrong = wish.tastes?.some((taste) => part.item.flavor[taste] === 3);
    if (carries(wish, part)) carried += grams * (isStrong ? 2 : part.job === 'soda' ? 0.25 : 1);
  });
  // A riff has room for less.
  return carried >= wish.share * whole * (isRiff ? RIFF_SHARE : 1);
}

/** Whether a form, or a finished drink, is as wished. Nothing, if the wish has no say in that. */
export function fits(
  { styles, methods, glasses, abv, alcoholMl, sugar, hot }: Wish,
  form: Pick<Form, 'style' | 'balance' | 'isHot'> & {
    method?: Method;
    glass?: string;
    balance?: { volumeMl?: number };
  },
): boolean | undefined {
  const { style, method, glass, balance, isHot } = form;
  const within = (value: number, range?: [number, number]): boolean | undefined =>
    range && value >= range[0] && value <= range[1];
  const tests = [
    hot === undefined ? undefined : hot === isHot,
    style === undefined ? undefined : styles?.includes(style),
    method === undefined ? undefined : methods?.includes(method),
    glass === undefined ? undefined : glasses?.includes(glass),
    balance && within(balance.abv, abv),
    balance?.volumeMl === undefined ? undefined : within((balance.abv * balance.volumeMl) / 100, alcoholMl),
    balance && within(balance.sugar, sugar),
  ].filter((test) => test !== undefined);
  return tests.length > 0 ? tests.every(Boolean) : undefined;
}

/** Whether a serving is as big or as small as wished. */
export function fills({ kcal }: Wish, { measured, servings }: CreatedRecipe): boolean {
  if (!kcal) return true;
  const each = nutritionOf(measured, servings).kcal;
  return each >= kcal[0] && each <= kcal[1];
}
