import { remembered } from '@montagu/core';
import { type Item } from '@montagu/dishes';
import { isAmong, plainIngredient, providedBy, type Constraints, type Food, type Vocabulary } from '@montagu/foods';
import { flavorWordsOf, profileOf } from './composing/profile.js';
import type { Seed } from './composing/seeds.js';
import type { Knowledge } from './knowledge.js';
import { carries, type Wish } from './wishes/wish.js';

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

const isAllowed = ({ ingredient, preparation }: Item, constraints: Constraints): boolean =>
  constraints.admitsAll(preparation?.lines.length ? preparation.lines : [ingredient]);

/** What could be poured for a food: the palettes' quick components, then what can be bought, then the slow ones. */
function poursOf(food: Food, knowledge: Knowledge): Item[] {
  const wish = wishToTaste(food, knowledge.vocabulary);
  const offered = knowledge.palettes
    .flatMap((palette) => [...palette.jobs.keys()].flatMap((job) => knowledge.choicesOf(palette, job)))
    .flatMap((choice) => (carries(wish, choice) ? choice.item : []));
  const bought = wish.foods!.map((name) => knowledge.itemOf(plainIngredient(knowledge.vocabulary.get(name))));
  const isSlow = ({ preparation }: Item): number => Number((preparation?.minutes ?? 0) > QUICK_MINUTES);
  return [...new Set([...offered, ...bought])]
    .filter((item) => profileOf(item).foods.some((each) => each === food || each.from.includes(food)))
    .filter(({ ingredient }) => knowledge.jobsOf(ingredient.food).some((job) => /^(syrup|cordial|liqueur)$/.test(job)))
    .sort((a, b) => isSlow(a) - isSlow(b));
}

/**
 * The seeds as a drink can take them. Pumpkin gives way to its syrup. A lime whose juice would curdle another seed stays as
 * the garnish, and is joined by a syrup or a liqueur of it.
 */
export function pourable(
  seeds: readonly Seed[],
  constraints: Constraints,
  knowledge: Knowledge,
  note: (sentence: string) => void,
): Seed[] {
  const { craft, vocabulary } = knowledge;
  const ingredients = seeds.map(({ item }) => item.ingredient);
  const curdles = (ingredient: Item['ingredient']): boolean =>
    ingredients.some((other) => craft.conflict(ingredient, other));
  return seeds.flatMap((seed) => {
    const { food, ownName } = seed.item.ingredient;
    if (seed.isKept || !isSprinkled(food, knowledge) || constraints.objectionTo(seed.item.ingredient)) return seed;
    const hasNoPlace = knowledge.jobsOf(food).length === 0 && (STEEPED.has(food.group) || isAmong(['nut'], food));
    const isTooSour = providedBy(food, vocabulary).some(
      (made) => craft.jobOf(made) === 'citrus' && curdles(plainIngredient(made)),
    );
    if (!hasNoPlace && !isTooSour) return seed;
    const item = poursOf(food, knowledge).find((each) => !curdles(each.ingredient) && isAllowed(each, constraints));
    if (!item) return seed;
    note(
      `The ${ownName} goes in as ${item.ingredient.ownName}${isTooSour ? ', since its juice would curdle the drink' : ''}.`,
    );
    return hasNoPlace ? { item } : [seed, { item }];
  });
}

/**
 * Fruit would cloud a stirred or a hot drink. Each such seed becomes a wish, where one of the `jobs` could grant it, as an infused
 * vermouth does in a Negroni. Otherwise it goes in as its liqueur or syrup.
 */
export function cleared(
  asked: readonly Seed[],
  jobs: readonly string[],
  constraints: Constraints,
  knowledge: Knowledge,
): { seeds: Seed[]; wishes: Wish[] } {
  const wishes: Wish[] = [];
  const seeds = asked.flatMap((seed) => {
    const { ingredient } = seed.item;
    const { food } = ingredient;
    const isPulp = STEEPED.has(food.group) && knowledge.jobsOf(food).includes('muddled');
    if (!isPulp || seed.isKept || constraints.objectionTo(ingredient)) return seed;
    const wish = wishToTaste(food, knowledge.vocabulary);
    const isGrantable = knowledge.palettes.some((palette) =>
      jobs.some(
        (job) => job !== 'muddled' && knowledge.choicesOf(palette, job).some((choice) => carries(wish, choice)),
      ),
    );
    if (isGrantable) {
      wishes.push(wish);
      return [];
    }
    const pours = poursOf(food, knowledge).filter((item) => isAllowed(item, constraints));
    const item = pours.find(({ ingredient }) => knowledge.craft.jobOf(ingredient.food) === 'liqueur') ?? pours.at(0);
    return item ? { item } : seed;
  });
  return { seeds, wishes };
}
