import { remembered } from '@montagu/core';
import { linesOf, type Form, type Item } from '@montagu/dishes';
import { isAmong, plainIngredient, providedBy, type Constraints, type Food, type Vocabulary } from '@montagu/foods';
import { flavorWordsOf, profileOf } from './composing/profile.js';
import { goesInAs, type Seed } from './composing/seeds.js';
import type { Choice, Knowledge } from './knowledge.js';
import { carries, fits, type Wish } from './wishes/wish.js';

/** What takes longer than this is not worth making for one drink, if it can be bought. */
const QUICK_MINUTES = 40;
/** Foods of these groups make a syrup, a cordial or a liqueur. */
const STEEPED = new Set(['fruit', 'vegetable', 'grain', 'sweet']);

const tastings = new WeakMap<Food, Wish>();

/** A wish for a food or for what is chiefly made of it. Whoever asks for lavender wants to taste it, and a sprig won't do. */
const wishToTaste = (food: Food, { foods }: Vocabulary): Wish =>
  remembered(tastings, food, () => {
    const words = flavorWordsOf(food.name.replace(/ (extract|powder|seed)$/, ''));
    const isNamedForIt = ({ name }: Food): boolean =>
      words.length > 0 && words.every((word) => flavorWordsOf(name).includes(word));
    const made = foods.filter((other) => other === food || other.from[0] === food || isNamedForIt(other));
    return { name: `${food.name} in the drink itself`, foods: made.map(({ name }) => name) };
  });

const isSprinkled = (food: Food, knowledge: Knowledge): boolean =>
  knowledge.jobsOf(food).every((job) => job === 'garnish' || job === 'seasoning');

/** For each seed that could only be sprinkled on a drink, a wish for its syrup, cordial or liqueur, if the palettes have one. */
export const wishesToTaste = (seeds: readonly Seed[], knowledge: Knowledge): Wish[] =>
  seeds
    .flatMap(({ item: { ingredient }, isKept }) => (isKept ? [] : ingredient.food))
    .filter((food) => !food.traits.has('staple') && food.group !== 'alcohol' && isSprinkled(food, knowledge))
    .map((food) => wishToTaste(food, knowledge.vocabulary))
    .filter((wish) => knowledge.palettes.some((palette) => knowledge.canCarry(palette, wish)));

const SWEETENERS = ['syrup', 'cordial', 'liqueur'];
/** What can bring a fruit to a drink and leave it clear. */
const CLEAR_JOBS = [...SWEETENERS, 'base', 'sweet wine', 'dry wine', 'aperitivo', 'hot'];

/** Little of an apple is left in calvados. */
const isDistilled = ({ ingredient: { food }, preparation }: Item): boolean => !preparation && isAmong(['brandy'], food);

/** What could be poured for a food in one of the jobs: the palettes' quick components, then what can be bought, then the slow ones. */
function poursOf(food: Food, jobs: readonly string[], constraints: Constraints, knowledge: Knowledge): Item[] {
  const wish = wishToTaste(food, knowledge.vocabulary);
  const offered = knowledge.palettes
    .flatMap((palette) => [...palette.jobs.keys()].flatMap((job) => knowledge.choicesOf(palette, job)))
    .flatMap((choice) => (carries(wish, choice) ? choice.item : []));
  const bought = wish.foods!.map((name) => knowledge.itemOf(plainIngredient(knowledge.vocabulary.get(name))));
  const isSlow = ({ preparation }: Item): number => Number((preparation?.minutes ?? 0) > QUICK_MINUTES);
  return [...offered, ...bought]
    .filter((item, at, all) => all.findIndex((each) => each.ingredient.ownName === item.ingredient.ownName) === at)
    .filter((item) => profileOf(item).foods.some((each) => each === food || each.from.includes(food)))
    .filter((item) => knowledge.jobsOf(item.ingredient.food).some((job) => jobs.includes(job)))
    .filter((item) => !isDistilled(item) && constraints.admitsAll(linesOf(item)))
    .sort((a, b) => isSlow(a) - isSlow(b));
}

/** Whether the drink is to be clear, and whether hot, as most of the forms are that its style and wishes leave. */
export function likelyForm(
  style: string | undefined,
  wishes: readonly Wish[],
  { craft }: Knowledge,
): Pick<Form, 'isClear' | 'isHot'> {
  if (!style && wishes.length === 0) return { isClear: false, isHot: false };
  const forms = [...craft.forms.values()].filter(
    (form) =>
      (style ? form.style === style : !form.isAlcoholFree) && wishes.every((wish) => fits(wish, form) !== false),
  );
  const isUsual = (trait: 'isClear' | 'isHot'): boolean =>
    forms.filter((form) => form[trait]).length > 0.75 * forms.length;
  return { isClear: isUsual('isClear'), isHot: isUsual('isHot') };
}

/**
 * The seeds as a drink can take them. Pumpkin gives way to its syrup, and so may a fruit that would cloud a clear drink. A lime
 * whose juice would curdle another seed stays as the garnish, and is joined by a syrup or a liqueur of it.
 */
export function pourable(
  seeds: readonly Seed[],
  { isClear, isHot }: Pick<Form, 'isClear' | 'isHot'>,
  constraints: Constraints,
  knowledge: Knowledge,
  note: (sentence: string) => void,
): Seed[] {
  const { craft, vocabulary } = knowledge;
  const ingredients = seeds.map(({ item }) => item.ingredient);
  const curdles = (ingredient: Item['ingredient']): boolean =>
    ingredients.some((other) => craft.conflict(ingredient, other));
  const staysClear = isClear || ingredients.some(({ food }) => craft.jobOf(food) === 'hot');
  return seeds.flatMap((seed) => {
    const { food, ownName } = seed.item.ingredient;
    if (seed.isKept || constraints.objectionTo(seed.item.ingredient)) return seed;
    const isPulp = STEEPED.has(food.group) && knowledge.jobsOf(food).includes('muddled');
    if ((staysClear && isPulp) || (isClear && !isHot && food.name === 'coffee'))
      return { ...seed, pours: poursOf(food, CLEAR_JOBS, constraints, knowledge) };
    if (!isSprinkled(food, knowledge)) return seed;
    const hasNoPlace = knowledge.jobsOf(food).length === 0 && (STEEPED.has(food.group) || isAmong(['nut'], food));
    const isTooSour = providedBy(food, vocabulary).some(
      (made) => craft.jobOf(made) === 'citrus' && curdles(plainIngredient(made)),
    );
    if (!hasNoPlace && !isTooSour) return seed;
    const item = poursOf(food, SWEETENERS, constraints, knowledge).find((each) => !curdles(each.ingredient));
    if (!item) return seed;
    note(goesInAs(ownName, item, isTooSour ? 'since its juice would curdle the drink' : undefined));
    return hasNoPlace ? { item } : [seed, { item }];
  });
}

/** What became of each fruit that was not muddled. */
export const poursIn = (asked: readonly Choice[], seeds: readonly Seed[]): string[] =>
  seeds.flatMap(({ item: { ingredient }, pours = [] }) =>
    asked
      .filter(({ profile }) => pours.some((pour) => profileOf(pour).hash === profile.hash))
      .map(({ item }) => goesInAs(ingredient.ownName, item, 'which suits a stirred or hot drink')),
  );
