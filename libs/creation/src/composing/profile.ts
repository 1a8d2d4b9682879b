import { foldedWords, hashOf } from '@montagu/core';
import type { Item } from '@montagu/dishes';
import { AROMAS, CUISINES, TASTES, type Cuisine, type Flavor, type Food } from '@montagu/foods';

/** What the search asks of an item again and again, worked out once. */
export interface Profile {
  readonly food: Food;
  /** Its food, and those that it is made with, but for salt, water and oil. */
  readonly foods: readonly Food[];
  /** The same on every replica. */
  readonly hash: number;
  /** The words of its name that name a flavor. Two items that share one repeat each other. */
  readonly words: readonly number[];
  /** In the order of `TASTES`. */
  readonly tastes: readonly number[];
  /** The strongest two, as indexes into `AROMAS`. */
  readonly aromas: readonly number[];
  readonly cuisines: number;
  readonly counts: Uint8Array;
  /** Whether it is mixed from several things, where a charred onion is only cooked. */
  readonly isMixed: boolean;
}

const PLAIN_WORDS = new Set(
  foldedWords(`and with of de di la a juice liqueur syrup bitter red white green black dark sweet dry fresh wine water
    toasted roasted sliced shaved shredded torn baby seed leaf bread roll bun sauce oil cheese cream old aged rich`),
);

export const flavorWordsOf = (text: string): number[] =>
  foldedWords(text).flatMap((word) => (PLAIN_WORDS.has(word) ? [] : hashOf(word.replace(/e?d?$/, ''))));

/** What one item adds to each of the critic's `COUNTS` but the last. */
const countsOf = (flavor: Flavor, isMixed: boolean): Uint8Array =>
  Uint8Array.from(
    [
      ...TASTES.map((taste) => flavor[taste]),
      ...TASTES.map((taste) => flavor[taste] >= 2),
      ...[true, isMixed, flavor.intensity === 3, flavor.texture === 'crisp', flavor.texture === 'creamy'],
    ],
    Number,
  );

/** As bits, which are quick to compare. */
export const cuisineBits = (cuisines: readonly Cuisine[]): number =>
  cuisines.reduce((bits, each) => bits | (1 << CUISINES.indexOf(each)), 0);

const profiles = new WeakMap<Item, Profile>();

export function profileOf(item: Item): Profile {
  let profile = profiles.get(item);
  if (profile) return profile;
  const { ingredient, flavor, preparation } = item;
  const lines = (preparation?.lines ?? []).map(({ food }) => food).filter(({ traits }) => !traits.has('staple'));
  profile = {
    food: ingredient.food,
    foods: [...new Set([ingredient.food, ...lines])],
    hash: hashOf(ingredient.ownName),
    words: flavorWordsOf(ingredient.ownName),
    tastes: TASTES.map((taste) => flavor[taste]),
    aromas: flavor.aromas.slice(0, 2).map((aroma) => AROMAS.indexOf(aroma)),
    cuisines: cuisineBits(flavor.cuisines),
    counts: countsOf(flavor, lines.length > 1),
    isMixed: lines.length > 1,
  };
  profiles.set(item, profile);
  return profile;
}

/** Whether a line that named only this would leave a cook asking which. Amaro is in many recipes so, but no two are alike. */
export const isCategory = ({ traits, name }: Food): boolean => traits.has('vague') || name === 'amaro';

/** From 0, for foods of different families, to 1 for the same food. */
export function kinshipOf(first: Food, second: Food): number {
  if (first === second) return 1;
  if (first.ancestors.includes(second) || second.ancestors.includes(first)) return 0.9;
  const shared = first.ancestors.find((kind) => second.ancestors.includes(kind));
  if (!shared) return 0;
  if (shared.traits.has('vague')) return shared.parent ? 0.5 : 0.25;
  return shared === first.parent && shared === second.parent ? 0.8 : 0.7;
}

/** How well one item could stand for another, from 0 to 1: by kinship, tastes and aromas. */
export function likenessOf(first: Profile, second: Profile): number {
  if (first.food === second.food) return 1;
  let difference = 0;
  for (let taste = 0; taste < TASTES.length; taste++)
    difference += Math.abs(first.tastes[taste] - second.tastes[taste]);
  let shared = 0;
  for (const aroma of first.aromas) if (second.aromas.includes(aroma)) shared++;
  const aromas = (2 * shared) / (first.aromas.length + second.aromas.length || 1);
  return 0.45 * kinshipOf(first.food, second.food) + 0.3 * Math.max(0, 1 - difference / 6) + 0.25 * aromas;
}

/** Whether both belong to particular cuisines, and to none of the same. */
export const areForeign = (first: number, second: number): boolean =>
  first !== 0 && second !== 0 && (first & second) === 0;
