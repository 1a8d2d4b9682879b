import { impossible } from '@montagu/core';
import { dishOf } from '@montagu/dishes';
import { partsOf, type LineReader } from '@montagu/foods';
import { allergenRowOf, type AllergenRow } from './allergens.js';
import { menuEntryOf, type MenuEntry } from './guest-menu.js';
import { labelOf, type Label } from './labels.js';
import { needsOf } from './needs.js';
import { prepTaskOf, type PrepTask } from './prep-list.js';
import { factsOf, type ItemFacts, type Served } from './served.js';
import { shoppingListOf, type ShoppingList } from './shopping.js';

export const SHEETS = ['allergens', 'labels', 'prep', 'shopping', 'specs', 'menu'] as const;
export type Sheet = (typeof SHEETS)[number];

/** Ingredients, counting those of preps: in one item, and in all. */
const MOST_IN_ONE = 1000;
const MOST_IN_ALL = 25_000;

export interface SpecCard extends ItemFacts, Pick<Served, 'servings' | 'portions' | 'method' | 'glass'> {
  ingredients: string[];
  instructions: string[];
}

export interface Paperwork {
  allergens: AllergenRow[];
  labels: Label[];
  prep: PrepTask[];
  shopping: ShoppingList;
  specs: SpecCard[];
  menu: MenuEntry[];
  notes: string[];
}

export interface Service {
  /** Year, month and day. */
  today: string;
  /** The house recipes' instructions, by id. */
  steps?: ReadonlyMap<string, readonly string[]>;
}

function checkSize(items: readonly Served[]): void {
  let all = 0;
  for (const { title, ingredients } of items) {
    const count = ingredients.reduce((sum, each) => (sum > MOST_IN_ONE ? sum : sum + partsOf([each]).length), 0);
    if (count > MOST_IN_ONE)
      throw impossible(`"${title}" has over ${MOST_IN_ONE} ingredients with those of its preps, too many for a sheet.`);
    if ((all += count) > MOST_IN_ALL)
      throw impossible(`These have over ${MOST_IN_ALL} ingredients with those of their preps. Split them into menus.`);
  }
}

function specCardOf(item: Served, reader: LineReader): SpecCard {
  const { lines, instructions, servings, portions, method, glass } = item;
  const facts = factsOf(item, reader);
  return { ...facts, ingredients: [...lines], instructions: [...instructions], servings, portions, method, glass };
}

/** Each section's entries together, in the order that the sections first come. Those with none lead. */
function bySection(entries: MenuEntry[]): MenuEntry[] {
  const sections = [...new Set([undefined, ...entries.map(({ section }) => section)])];
  return entries.sort((a, b) => sections.indexOf(a.section) - sections.indexOf(b.section));
}

export function paperworkOf(items: readonly Served[], reader: LineReader, { today, steps }: Service): Paperwork {
  checkSize(items);
  const { preps, purchases } = needsOf(items);
  const notes: string[] = [];
  const { isDrink } = dishOf(reader.domain);
  return {
    allergens: items.map(allergenRowOf),
    labels: items.map(labelOf),
    prep: preps.map((need) => prepTaskOf(need, steps ?? new Map())),
    shopping: shoppingListOf(purchases, today),
    specs: items.map((item) => specCardOf(item, reader)),
    menu: bySection(items.map((item) => menuEntryOf(item, isDrink, (note) => notes.push(note)))),
    notes,
  };
}
