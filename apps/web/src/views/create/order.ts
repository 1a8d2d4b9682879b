import { fromJsonString } from '@bufbuild/protobuf';
import {
  TasteProfileSchema,
  type CreatedIngredient,
  type CreatedRecipe,
  type GenerateRequestSchema,
  type Init,
} from '@montagu/contracts';
import type { Diet } from '../../shell/use-diet.js';

const LISTS = ['seeds', 'diets', 'avoidAllergens', 'without', 'only', 'keep', 'swapped'] as const;
const NUMBERS = ['size', 'adventure', 'servings', 'randomSeed', 'model'] as const;
const WORDS = ['style', 'units', 'role', 'taste'] as const;

/**
 * All that decides a recipe. It lives in the address, so a link or the back button gives the same recipe again.
 * `swapped` are the foods just swapped out, `role` is that of the last of them, and `model` is the version that a shared recipe came from.
 * `taste` is a profile as JSON.
 */
export type Order = Record<(typeof LISTS)[number], string[]> &
  Partial<Record<(typeof NUMBERS)[number], number> & Record<(typeof WORDS)[number], string>>;

/** Swapping again shouldn't bring back what was just turned down. */
const SWAPS_REMEMBERED = 4;

/** How many recipes a swap chooses among. */
const SWAP_CANDIDATES = 20;

export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

function numberIn(text: string | null, name: string): number | undefined {
  const number = Number(text || NaN);
  const fits = name === 'adventure' ? Number.isFinite(number) : number === number >>> 0;
  return fits ? number : undefined;
}

export const orderIn = (query: URLSearchParams): Order =>
  Object.fromEntries([
    ...LISTS.map((name) => [name, query.getAll(name)]),
    ...NUMBERS.map((name) => [name, numberIn(query.get(name), name)]),
    ...WORDS.map((name) => [name, query.get(name) ?? undefined]),
  ]) as Order;

export function addressOf(collection: string, order: Partial<Order>): string {
  const pairs = Object.entries(order).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  return `/?${new URLSearchParams([['collection', collection], ...pairs])}`;
}

/** The order held to a person's diet, on top of whatever a link asks for. */
export const held = (order: Order, { diets, avoidAllergens }: Diet): Order => ({
  ...order,
  diets: [...new Set([...order.diets, ...diets])],
  avoidAllergens: [...new Set([...order.avoidAllergens, ...avoidAllergens])],
});

export function requestFor(
  collection: string,
  { swapped, role, model, taste, ...rest }: Order,
): Init<typeof GenerateRequestSchema> {
  const order = { ...rest, taste: taste ? fromJsonString(TasteProfileSchema, taste) : undefined };
  if (swapped.length === 0) return { ...order, collection };
  const without = [...order.without, ...swapped];
  return { ...order, collection, without, size: order.keep.length + 1, count: SWAP_CANDIDATES };
}

/** After a swap, a cheese should give way to a cheese if any will do. */
export const chosenAmong = (recipes: readonly CreatedRecipe[], { keep, role }: Order): CreatedRecipe =>
  recipes.find(({ ingredients }) => ingredients.some((each) => each.role === role && !keep.includes(each.food))) ??
  recipes[0];

/** Keeps the locked foods, and leaves the rest to be made anew. */
export const redone = (order: Order, locked: string[]): Order => ({
  ...order,
  keep: locked,
  swapped: [],
  role: undefined,
  model: undefined,
});

/** Keeps all of `foods` but one, and asks for one other in its place. */
export function swappedOut(order: Order, foods: readonly string[], { food, role }: CreatedIngredient): Order {
  const keep = foods.filter((other) => other !== food);
  return {
    ...order,
    keep,
    role,
    seeds: order.seeds.filter((seed) => keep.includes(seed)),
    swapped: [...order.swapped, food].slice(-SWAPS_REMEMBERED),
    model: undefined,
  };
}
