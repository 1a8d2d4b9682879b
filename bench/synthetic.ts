import { mix, seededRandom, shuffled, type Random, type Recipe } from '@montagu/core';
import { builtInVocabulary } from '@montagu/foods';

interface Baskets {
  rows: number;
  items: number;
  meanLength: number;
}

/** The rows of a table, in which each column mostly has its usual value. */
interface Table {
  rows: number;
  columns: number;
  /** The chance of an unusual value in the last column. It falls to none in the first. */
  rarity: number;
}

const SHAPES = {
  cuisines: { rows: 39_774, items: 6_700, meanLength: 11 },
  retail: { rows: 88_162, items: 16_000, meanLength: 10 },
  T10I4D100K: { rows: 100_000, items: 870, meanLength: 10 },
  mushroom: { rows: 8_124, columns: 23, rarity: 0.75 },
  chess: { rows: 3_196, columns: 37, rarity: 0.25 },
} satisfies Record<string, Baskets | Table>;

export type TransactionSet = keyof typeof SHAPES;

export function syntheticTransactions(name: TransactionSet): number[][] {
  const shape = SHAPES[name];
  return 'columns' in shape ? table(shape, seededRandom(1)) : baskets(shape, seededRandom(1));
}

const THEMES = 300;
const THEME_ITEMS = 12;

/** Item popularity follows a power law, and half of a basket comes from a theme, so that some items go together. */
function baskets({ rows, items, meanLength }: Baskets, random: Random): number[][] {
  const popular = (draw: number): number => Math.floor(5 * (items / 5 + 1) ** draw - 5);
  return Array.from({ length: rows }, () => {
    const theme = Math.floor(random() * THEMES);
    const themed = (): number => mix(theme * THEME_ITEMS + Math.floor(random() * THEME_ITEMS)) / 2 ** 32;
    const length = 2 + Math.floor((random() + random()) * (meanLength - 1));
    return [...new Set(Array.from({ length }, () => popular(random() < 0.5 ? themed() : random())))];
  });
}

function table({ rows, columns, rarity }: Table, random: Random): number[][] {
  const valueIn = (column: number): number =>
    random() < (rarity * column) / (columns - 1) ? 1 + Math.floor(random() * 3) : 0;
  return Array.from({ length: rows }, () =>
    Array.from({ length: columns }, (_, column) => 4 * column + valueIn(column)),
  );
}

const QUANTITIES = ['1', '2', '3', '4', '1/2', '1/4', '3/4', '1 1/2', '2 to 3', '0.5'];
const KITCHEN_UNITS = ['', 'cup ', 'cups ', 'tablespoons ', 'tsp ', 'pound ', 'slices ', '(8 ounce) package '];
const REMARKS = ['', '', '', '', ', chopped', ', thinly sliced', ', or to taste', ' (optional)', ', divided'];

/** Baskets of the built-in foods, written out as lines. */
export function syntheticRecipes(count: number, drinks: boolean): Recipe[] {
  const random = seededRandom(1);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
  const foods = shuffled(
    builtInVocabulary().foods.filter(({ composition, group }) => (drinks ? composition : group !== 'alcohol')),
    random,
  );
  const lineOf = (item: number): string =>
    drinks
      ? `${pick(QUANTITIES)} oz ${foods[item].name}`
      : `${pick(QUANTITIES)} ${pick(KITCHEN_UNITS)}${foods[item].name}${pick(REMARKS)}`;
  return baskets({ rows: count, items: foods.length, meanLength: drinks ? 5 : 9 }, random).map((items, number) => ({
    id: `synthetic-${number}`,
    title: `${foods[items[0]].name} ${number}`,
    ingredients: items.map(lineOf),
  }));
}
