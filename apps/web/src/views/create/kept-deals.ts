import { fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { GenerateResponseSchema, type CreatedRecipe, type GenerateResponse } from '@montagu/contracts';
import { addressOf, type OrderFields } from './order.js';

const STORED = 'montagu.dealt';
const keyOf = (name: string): string => `${STORED}.${name}`;
/** Twice as far as a browser's Back reaches, in about a fifth of a tab's storage. */
const MOST_KEPT = 100;

export interface Deal {
  /** As the address has it. */
  order: OrderFields;
  /** As it was sent, with the diets of that moment. */
  asked: OrderFields;
  /** It holds only the recipe that is shown. */
  answer: GenerateResponse;
  /** Which locks had to go, and why. */
  unlocked: string[];
}

export const recipeOf = ({ answer }: Deal): CreatedRecipe => answer.recipes[0];

/** The orders that share this name have one recipe. They differ in their locks, diets, servings or units. */
export function recipeNameOf(collection: string, order: OrderFields): string {
  const { locked, diets, avoidAllergens, servings, units, ...deciding } = order;
  return `${addressOf(collection, Object.fromEntries(Object.entries(deciding).sort()))}#`;
}

export const dealNameOf = (collection: string, order: OrderFields): string =>
  recipeNameOf(collection, order) + [order.servings, order.units].join();

/** The oldest first. Each deal is stored by itself, and read when it is first wanted. */
const deals = new Map<string, Deal | undefined>(
  (JSON.parse(sessionStorage.getItem(STORED) ?? '[]') as string[]).map((name) => [name, undefined]),
);

/** The deal that this tab was given under a name, which a later model or another diet would not give again. */
export function keptDeal(name: string): Deal | undefined {
  const json = !deals.get(name) && sessionStorage.getItem(keyOf(name));
  if (json) {
    const { answer, ...rest } = JSON.parse(json) as Omit<Deal, 'answer'> & { answer: JsonValue };
    deals.set(name, { ...rest, answer: fromJson(GenerateResponseSchema, answer, { ignoreUnknownFields: true }) });
  }
  return deals.get(name);
}

/** The first deal of an order's recipe, in whatever servings and units. */
export function firstDeal(collection: string, order: OrderFields): Deal | undefined {
  const start = recipeNameOf(collection, order);
  const name = [...deals.keys()].find((each) => each.startsWith(start));
  return name === undefined ? undefined : keptDeal(name);
}

export function keepDeal(collection: string, deal: Deal): void {
  const name = dealNameOf(collection, deal.order);
  deals.set(name, deal);
  for (const old of [...deals.keys()].slice(0, -MOST_KEPT)) {
    deals.delete(old);
    sessionStorage.removeItem(keyOf(old));
  }
  try {
    const answer = toJson(GenerateResponseSchema, deal.answer);
    sessionStorage.setItem(keyOf(name), JSON.stringify({ ...deal, answer }));
    sessionStorage.setItem(STORED, JSON.stringify([...deals.keys()]));
  } catch {
    // Where the tab has no room, the recipe still lasts until a reload.
  }
}
