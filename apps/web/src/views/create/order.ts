import { fromJsonString } from '@bufbuild/protobuf';
import {
  TasteProfileSchema,
  type CreatedIngredient,
  type CreatedRecipe,
  type GenerateRequestSchema,
  type Init,
  type TasteProfile,
} from '@montagu/contracts';
import { hashOf } from '@montagu/core';
import { Refusal } from '../../api/client.js';
import { respelledText } from '../../controls/did-you-mean.js';
import { joined, type DietSetting } from '../../shell/use-diet.js';

const LISTS = ['seeds', 'diets', 'avoidAllergens', 'without', 'only', 'keep', 'locked', 'swapped', 'later'] as const;
const WHOLE_NUMBERS = ['size', 'servings', 'randomSeed', 'model', 'unlike'] as const;
const DECIMALS = ['adventure', 'maxCost'] as const;
const WORDS = ['style', 'units', 'effort', 'from', 'job', 'taste'] as const;

/**
 * All that decides a recipe. It lives in the address, so a link, a reload or Back gives the same recipe again.
 * Beside a request's own fields:
 * - `locked` names the ingredients that the next deal will keep.
 * - `swapped` names those just swapped out, and `job` is that of the last of them.
 * - `later` names the diets and allergens that were set after a shared recipe was dealt. Asking with them would give another.
 * - `unlike` is the fingerprint of the recipe before, which a narrow order would often give again.
 * - `from` is "stock" or absent, `taste` is a profile as JSON, and `model` is the version that a shared recipe came from.
 */
export type OrderFields = Record<(typeof LISTS)[number], string[]> &
  Partial<
    Record<(typeof WHOLE_NUMBERS)[number] | (typeof DECIMALS)[number], number> & Record<(typeof WORDS)[number], string>
  >;

/** Swapping again shouldn't bring back what was just turned down. */
const SWAPS_REMEMBERED = 4;

/** How many recipes a swap chooses among. */
const SWAP_CANDIDATES = 12;

export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export function orderIn(query: URLSearchParams): OrderFields {
  const numberIn = (name: string, fits: (number: number) => boolean): number | undefined =>
    [Number(query.get(name) || NaN)].find(fits);
  return Object.fromEntries([
    ...LISTS.map((name) => [name, query.getAll(name)]),
    ...WHOLE_NUMBERS.map((name) => [name, numberIn(name, (number) => number === number >>> 0)]),
    ...DECIMALS.map((name) => [name, numberIn(name, Number.isFinite)]),
    ...WORDS.map((name) => [name, query.get(name) ?? undefined]),
  ]) as OrderFields;
}

export function addressOf(collection: string, order: Partial<OrderFields>): string {
  const pairs = Object.entries(order).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  return `/?${new URLSearchParams([['collection', collection], ...pairs])}`;
}

/** The order held to a person's diet, on top of whatever a link asks for. */
export const held = (order: OrderFields, diet: DietSetting): OrderFields => ({ ...order, ...joined(order, diet) });

/** The order with only the diets that its recipe was first dealt under. */
export function asFirstDealt(order: OrderFields): OrderFields {
  const later = new Set(order.later);
  const earlier = (names: string[]): string[] => names.filter((name) => !later.has(name));
  return { ...order, diets: earlier(order.diets), avoidAllergens: earlier(order.avoidAllergens) };
}

function tasteIn(json: string): TasteProfile {
  try {
    return fromJsonString(TasteProfileSchema, json);
  } catch {
    throw new Refusal(
      'INVALID_ARGUMENT',
      'This link is damaged or cut short. Untick “Lean to my taste” to use the rest.',
    );
  }
}

export function requestFor(collection: string, order: OrderFields): Init<typeof GenerateRequestSchema> {
  const { locked, swapped, later, job, unlike, from, model, taste, ...fields } = order;
  const request = { ...fields, collection, fromStock: from === 'stock', taste: taste ? tasteIn(taste) : undefined };
  if (swapped.length > 0) return { ...request, size: order.keep.length + 1, count: SWAP_CANDIDATES };
  return { ...request, count: unlike === undefined ? 1 : 2 };
}

/** What is kept may come back in another case, prepared, or without a word such as "shredded". */
export const isAmong = (kept: readonly string[], { name, food }: CreatedIngredient): boolean =>
  kept.map((each) => each.toLowerCase()).some((each) => each === food || ` ${each}`.endsWith(` ${name.toLowerCase()}`));

export const namesIn = ({ ingredients }: CreatedRecipe): string[] => ingredients.map(({ name }) => name);

export const fingerprintOf = (recipe: CreatedRecipe): number => hashOf(namesIn(recipe).sort().join()) >>> 0;

/** After a swap, the rest should stand as it was, and a sharp thing give way to a sharp thing if any will do. */
export function chosenAmong(
  recipes: readonly CreatedRecipe[],
  { keep, swapped, job, unlike }: OrderFields,
): CreatedRecipe {
  if (swapped.length === 0) return recipes.find((recipe) => fingerprintOf(recipe) !== unlike) ?? recipes[0];
  const faultsOf = ({ ingredients }: CreatedRecipe): number => {
    const added = ingredients.filter((each) => !isAmong(keep, each));
    return added.length + (added.some((each) => each.job === job) ? 0 : keep.length);
  };
  const [best] = recipes
    .filter(({ ingredients }) => !ingredients.some(({ name }) => swapped.includes(name)))
    .sort((a, b) => faultsOf(a) - faultsOf(b));
  if (best) return best;
  throw new Refusal('FAILED_PRECONDITION', `Nothing else that your order allows can replace ${swapped.at(-1)}.`);
}

/** Keeps what is locked, and leaves the rest to be made anew. */
export const redone = (order: OrderFields): OrderFields => ({
  ...order,
  keep: order.locked,
  swapped: [],
  later: [],
  job: undefined,
  unlike: undefined,
  model: undefined,
});

/** Keeps all of a recipe but one ingredient, and asks for one other in its place. */
export function swappedOut(
  order: OrderFields,
  recipe: CreatedRecipe,
  { name, food, job }: CreatedIngredient,
): OrderFields {
  return {
    ...redone(order),
    keep: namesIn(recipe).filter((other) => other !== name),
    job,
    seeds: order.seeds.filter((seed) => ![name.toLowerCase(), food].includes(seed.toLowerCase())),
    swapped: [...order.swapped, name].slice(-SWAPS_REMEMBERED),
  };
}

/** The order with `meant` wherever the words `typed` stand whole in what a person can type. */
export function respelled(order: OrderFields, typed: string, meant: string): OrderFields {
  const mended = (texts: string[]): string[] => [...new Set(texts.map((text) => respelledText(text, typed, meant)))];
  return { ...order, seeds: mended(order.seeds), without: mended(order.without), only: mended(order.only) };
}
