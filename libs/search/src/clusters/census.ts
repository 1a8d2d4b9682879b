import { dishOf, type StyleName } from '@montagu/dishes';
import { tagsOf, textAt } from '@montagu/corpus';
import { type Food, pluralOf } from '@montagu/foods';
import { matters } from '../neighbors/difference.js';
import type { Points } from '../neighbors/points.js';

/** For each thing, the share of some recipes that have it. */
export type Shares<T> = Map<T, number>;

/** What some recipes have in common. */
export interface Census {
  /** With all that they are kinds of, and without garnishes and staples. */
  foods: Shares<Food>;
  styles: Shares<StyleName>;
  tags: Shares<string>;
  /** What the titles call them: "soups" for "Leek Soup with Dill". */
  dishes: Shares<string>;
}

/** The shares at which a name may say something of a cluster. */
export const MANY = 0.3;
export const MOST = 0.5;
export const NEARLY_ALL = 0.75;

/** Enough for steady shares, however large the cluster. */
const MOST_SAMPLED = 2000;

function dishNamedIn(title: string): string | undefined {
  const [head] = title.toLowerCase().split(/ (?:with|in|for|from|on|a la) |[(,:#]/, 1);
  const name = head.match(/\p{L}{3,}/gu)?.findLast((word) => !/^([ivx]+|recipe)$/.test(word));
  return name && pluralOf(name);
}

function mainFoodsOf(points: Points, recipe: number): Set<Food> {
  const foods = new Set<Food>();
  for (const component of points.makeupAt(recipe).components.filter(matters)) {
    for (let { food } = component; food; food = food.parent) foods.add(food);
  }
  return foods;
}

export function censusOf(points: Points, recipes: ArrayLike<number>): Census {
  const census: Census = { foods: new Map(), styles: new Map(), tags: new Map(), dishes: new Map() };
  const sampled = Math.min(recipes.length, MOST_SAMPLED);
  const count = <T>(shares: Shares<T>, thing: T | undefined): unknown =>
    thing && shares.set(thing, (shares.get(thing) ?? 0) + 1 / sampled);
  for (let step = 0; step < sampled; step++) {
    const recipe = recipes[Math.floor((step * recipes.length) / sampled)];
    for (const food of mainFoodsOf(points, recipe)) count(census.foods, food);
    for (const tag of tagsOf(points.corpus, recipe)) count(census.tags, tag);
    count(census.styles, points.styleAt(recipe));
    if (!dishOf(points.corpus.domain).isDrink) count(census.dishes, dishNamedIn(textAt(points.corpus.titles, recipe)));
  }
  return census;
}

/** The commonest thing if it covers enough, or else the two commonest if they do, or else none. */
export function leaders<T>(shares: Iterable<[T, number]>, enough = NEARLY_ALL): T[] {
  const [first, second] = [...shares].sort((a, b) => b[1] - a[1]);
  if (!first) return [];
  if (first[1] >= enough) return [first[0]];
  return second && first[1] + second[1] >= enough ? [first[0], second[0]] : [];
}

/** A kind speaks for its parent when it makes up nearly all of it. */
export function narrowed(food: Food, shares: Shares<Food>): Food {
  const kind = food.children.find((child) => (shares.get(child) ?? 0) >= NEARLY_ALL * shares.get(food)!);
  return kind ? narrowed(kind, shares) : food;
}
