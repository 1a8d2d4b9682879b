import { hasPhrase } from '@montagu/core';
import { areFilledAlike, linesOf, type Job } from '@montagu/dishes';
import { isAmong, isKindOf, type Food, type KnownIngredient } from '@montagu/foods';
import type { Choice } from '../knowledge.js';
import { carries, type Wish } from '../wishes/wish.js';
import { kinshipOf, likenessOf } from './profile.js';

// What a riff may put in the place of what.

/** The penalty for a change that is nothing like what it replaces. It is doubled where its like is wanted. */
export const UNLIKE = 1;
/** The penalty for losing the food that a recipe is named for, where the constraints rule out the recipe's own. */
const LOST_NAMESAKE = 3;
/** The penalty for losing the aroma that an ingredient was there for, as the honey of a Bee's Knees. */
const LOST_CHARACTER = 1.2;
/** The penalty for a change that makes another kind of sandwich of it: a Reuben in a wrap, or mayonnaise for peanut butter. */
const OTHER_SHAPE = 1.5;
/** The least kinship at which one core ingredient stands for another: cognac for brandy, but not lemon for lime. */
const LEAST_CORE_KINSHIP = 0.8;
/** The least likeness at which anything else does: not lettuce for tomato. */
const LEAST_LIKENESS = 0.4;
/** From this likeness on, two things do one job: kimchi may take the place of sauerkraut, and is not added beside it. */
const DOUBLE = 0.5;

/** One place of a riff, and what has it now. */
export interface Vacancy {
  readonly title: string;
  readonly job: Job;
  readonly original: Choice;
  /** What the riff has in its other places. */
  readonly others: readonly Choice[];
  readonly wishes: readonly Wish[];
  /** The original is ruled out. */
  readonly isForced: boolean;
  /** A change that nobody would notice will do, such as gruyere for Swiss. */
  readonly isTimid: boolean;
}

/** The widest of a food's kinds that a title names: chicken, for the fried chicken in a Fried Chicken Sandwich. */
export const kindNamedIn = (title: string, food: Food): Food | undefined =>
  [food, ...food.ancestors].findLast(({ name }) => hasPhrase(title, name));

const isCreamySauce = ({ item: { flavor }, profile: { food } }: Choice): boolean =>
  flavor.texture === 'creamy' && food.roles[0] === 'spread' && food.name !== 'butter';

/** Whether two things would do one job, as two creamy sauces do. */
export const doubles = (first: Choice, second: Choice): boolean =>
  likenessOf(first.profile, second.profile) >= DOUBLE || (isCreamySauce(first) && isCreamySauce(second));

/** Peanut butter is what its sandwich is made of, where mayonnaise only dresses one. */
const isFillingSpread = ({ job, profile }: Choice): boolean =>
  job === 'creamy' && profile.food.roles.includes('filling');

/** A bottle, a bread or a nut butter that is ruled out is best replaced by its like, from any palette. A sauce is better chosen for the palette. */
export const wantsItsLike = ({ job: { role }, original, isForced }: Vacancy): boolean =>
  isForced && (role === 'modifier' || role === 'bread' || isFillingSpread(original));

const changesShape = (choice: Choice, { job, original }: Vacancy): boolean =>
  job.role === 'bread'
    ? !areFilledAlike(choice.profile.food, original.profile.food)
    : isFillingSpread(original) && !isFillingSpread(choice);

const isRaw = ({ food }: KnownIngredient): boolean => food.traits.has('needs cooking');

/** Whether a change makes another dish of it: seared chicken for fried, a cutlet for ham, parsley for lettuce, or porter for soda water. */
function spoils(choice: Choice, { job: { role }, original, others }: Vacancy): boolean {
  const { job, item, profile } = choice;
  if (job === 'soda') return profile.food.group !== original.profile.food.group;
  if (job === 'fresh') return isAmong(['herb'], profile.food) && !isAmong(['herb'], original.profile.food);
  if (role === 'spread') return others.some((other) => doubles(choice, other));
  if (job !== 'main') return false;
  if (original.item.flavor.texture === 'crisp' && item.flavor.texture !== 'crisp') return true;
  const isHeated = item.preparation && !original.item.preparation && profile.food !== original.profile.food;
  return Boolean(isHeated) && (isRaw(linesOf(item)[0]) || others.some((other) => other.job === 'main'));
}

/** A Martini takes mezcal to be smoky, but no whisky to be floral. A filling gives way only to a wish for another filling. */
function mayReplace({ job, profile }: Choice, { foods = [], domain }: Wish): boolean {
  if (job !== 'base' && job !== 'main') return true;
  return isAmong(foods, profile.food) && (job === 'base' || domain === 'sandwich');
}

const grantsAWish = (choice: Choice, { original, wishes }: Vacancy): boolean =>
  wishes.some((wish) => carries(wish, choice) && !carries(wish, original) && mayReplace(choice, wish));

/** The core changes only to something close, or for a wish. What a recipe is known by must be like itself even then. */
function mayStand(choice: Choice, vacancy: Vacancy, likeness: number): boolean {
  const { job, original, isTimid } = vacancy;
  const isClose = kinshipOf(choice.profile.food, original.profile.food) >= LEAST_CORE_KINSHIP;
  const isMade = Boolean(choice.item.preparation?.lines.length);
  if (!isMade && choice.profile.food === original.profile.food) return false;
  if (grantsAWish(choice, vacancy)) return isClose || !job.isSignature || likeness >= DOUBLE;
  if (isClose) return isTimid || isMade;
  // One leaf for another is no twist.
  const isNoticed = isTimid || isMade || choice.job !== 'fresh';
  return !job.isCore && !job.isSignature && likeness >= LEAST_LIKENESS && isNoticed;
}

/** In marks of appeal. Infinity, if the change may not be made. */
export function penaltyOfChange(choice: Choice, vacancy: Vacancy): number {
  const { title, job, original, isForced } = vacancy;
  const likeness = likenessOf(choice.profile, original.profile);
  // A strawberry daiquiri keeps its strawberries, in some form.
  const { food, madeFrom } = original.item.ingredient;
  const namesake = kindNamedIn(title, food) ?? [...madeFrom, ...food.from].find(({ name }) => hasPhrase(title, name));
  const losesName = namesake && !choice.profile.foods.some((each) => isKindOf(each, namesake));
  if (!isForced && (losesName || !mayStand(choice, vacancy, likeness) || spoils(choice, vacancy))) return Infinity;
  const { intensity, aromas } = original.item.flavor;
  const hasCharacter = !job.isCore && !job.isSignature && intensity >= 2 && aromas.length > 0;
  return (
    (wantsItsLike(vacancy) ? 2 : 1) * UNLIKE * (1 - likeness) +
    (changesShape(choice, vacancy) ? OTHER_SHAPE : 0) +
    (losesName ? LOST_NAMESAKE : 0) +
    (hasCharacter && !choice.item.flavor.aromas.includes(aromas[0]) ? LOST_CHARACTER : 0)
  );
}
