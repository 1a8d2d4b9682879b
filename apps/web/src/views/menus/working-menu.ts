import { create, fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { MenuItemSchema, type DraftMenuResponse, type MenuItem, type SavedMenu } from '@montagu/contracts';
import type { Misspelling } from '@montagu/core';
import { differences } from '../../controls/differences.js';
import { money } from '../../controls/figures.js';
import { numberIn, PORTIONS, PRICE } from '../../controls/typed-number.js';
import { after, type Timeline } from '../../controls/undoing.js';
import { useDraft, useDraftsUnder, type Stored } from '../../controls/use-stored.js';

/** An item, with what has been typed beside it. */
export interface WorkingRow {
  item: JsonValue;
  /** It stays when the rest is redone. */
  kept: boolean;
  portions: string;
  price: string;
}

/** A menu as it is being worked on. It is plain JSON, so that the tab can keep it. */
export interface WorkingMenu extends Timeline<WorkingRow[]> {
  name: string;
  /** Of the saved menu that it began as. */
  revision: number;
  /** That menu's items, in words. */
  original?: string[];
  rows: WorkingRow[];
  brief: string;
  count: string;
  maxCost: string;
  /** The brief that made the rows, and what Montagu said of them. */
  made?: { brief: string; remarks: string[]; notUnderstood: string[]; misspellings?: Misspelling[] };
}

/** The unsaved work on the menu of that name, or with no name on the new one. */
export const useUnsaved = (collection: string, name: string): Stored<WorkingMenu> =>
  useDraft(`menu.${collection}/${name.toLowerCase()}`);

/** The names, in lower case, of the menus that have unsaved work. */
export const useUnsavedNames = (collection: string): string[] => useDraftsUnder(`menu.${collection}/`).filter(Boolean);

export const rowOf = (item: MenuItem, kept: boolean): WorkingRow => ({
  item: toJson(MenuItemSchema, item),
  kept,
  portions: String(item.portions ?? ''),
  price: String(item.price ?? ''),
});

export const storedRow = (recipeId: string, title: string): WorkingRow =>
  rowOf(create(MenuItemSchema, { recipeId, title }), true);

export const itemOf = ({ item, portions, price }: WorkingRow): MenuItem => ({
  ...fromJson(MenuItemSchema, item, { ignoreUnknownFields: true }),
  portions: numberIn(portions, PORTIONS),
  price: numberIn(price, PRICE),
});

function inWords({ title, portions, price }: MenuItem): string {
  const figures = [portions !== undefined && `${portions} to serve`, price !== undefined && `at ${money(price)}`];
  return [title, ...figures].filter(Boolean).join(', ');
}

/** How the saved menu has changed since work on it began. Empty if it has not been saved since. */
export function changesSince({ revision, original }: WorkingMenu, saved: SavedMenu): string {
  // A menu that was deleted and made again may have the same revision.
  const changes = original ? differences(original, saved.items.map(inWords)) : '';
  return changes || (revision === saved.revision ? '' : 'Its order, its brief or a recipe may differ.');
}

export const workingMenuOf = (saved?: SavedMenu): WorkingMenu => ({
  name: saved?.name ?? '',
  revision: saved?.revision ?? 0,
  original: saved?.items.map(inWords),
  rows: saved?.items.map((item) => rowOf(item, true)) ?? [],
  brief: saved?.draft?.brief ?? '',
  count: '',
  maxCost: String(saved?.draft?.maxCost ?? ''),
  made: saved && { brief: saved.draft?.brief ?? '', remarks: [], notUnderstood: [] },
});

/** The menu with other rows, and a way back to these. */
export const withRows = (menu: WorkingMenu, rows: WorkingRow[]): WorkingMenu => ({
  ...menu,
  rows,
  ...after(menu.rows, menu),
  made: undefined,
});

/** Earlier rows in place of these. What has been typed, kept or added since then stays. */
export function undone(rows: WorkingRow[], earlier: WorkingRow[]): WorkingRow[] {
  const since = new Map(rows.map((row) => [JSON.stringify(row.item), row]));
  const restored = earlier.map((row) => since.get(JSON.stringify(row.item)) ?? row);
  return [...restored, ...rows.filter((row) => row.kept && !restored.includes(row))];
}

/** The kept rows hold their places, and the new items fill the others. */
export function redone(menu: WorkingMenu, answer: DraftMenuResponse): WorkingMenu {
  const { items, usedUp, shared, notes, notUnderstood, misspellings } = answer;
  const fresh = items.slice(menu.rows.filter(({ kept }) => kept).length).map((item) => rowOf(item, false));
  const remarks = [
    ...usedUp.map(({ name, items: titles }) =>
      titles.length > 0 ? `Uses up ${name}: ${titles.join(', ')}.` : `Found no place for ${name}.`,
    ),
    ...(shared.length > 0 ? [`Shared between items: ${shared.map(({ name }) => name).join(', ')}.`] : []),
    ...notes,
  ];
  const placed = menu.rows.flatMap((row) => (row.kept ? [row] : fresh.splice(0, 1)));
  return {
    ...withRows(menu, [...placed, ...fresh]),
    count: menu.count && String(Math.max(Number(menu.count), items.length)),
    made: { brief: menu.brief, remarks, notUnderstood, misspellings },
  };
}

export const addressOf = (path: string, query: Record<string, string>): string =>
  `${path}?${new URLSearchParams(query)}`;
