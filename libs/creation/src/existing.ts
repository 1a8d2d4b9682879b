import { remembered } from '@montagu/core';
import { areKin, LineReader, type Food, type Ingredient } from '@montagu/foods';
import type { Profile } from './composing/profile.js';
import { themeOf, type Theme } from './composing/themes.js';
import type { Knowledge } from './knowledge.js';
import { Copies, definiteKindOf } from './learning/copies.js';
import { Originals, type Original } from './learning/originals.js';
import type { CreationSection } from './learning/training.js';
import type { Order } from './order.js';
import { classicNamed } from './wishes/classics.js';
import { fits } from './wishes/wish.js';

/** A recipe with so many bought foods in common with another, and this share of the longer of them, is that recipe again. */
const TOO_LIKE_THE_MENU = { fewest: 3, share: 0.6 };
const TOO_LIKE_A_CLASSIC = { fewest: 4, share: 0.66 };

const classicThemes = new WeakMap<Knowledge, Theme[]>();

const themesOf = (originals: Originals, reader: LineReader, knowledge: Knowledge): Theme[] =>
  Array.from({ length: originals.size }, (_, at) => themeOf(originals.at(at), reader, knowledge) ?? []).flat();

/** For each kind of food, the themes that have it. */
function holdersIn(themes: readonly Theme[]): Map<Food, Set<number>> {
  const holders = new Map<Food, Set<number>>();
  themes.forEach(({ ingredients }, at) => {
    for (const { food } of ingredients) remembered(holders, definiteKindOf(food), () => new Set<number>()).add(at);
  });
  return holders;
}

/** The ingredients of each of a kitchen's own dishes. A large collection is no one kitchen's, and has none. */
export function ownDishesOf(reader: LineReader): Ingredient[][] {
  const { records, prepIds } = reader.house;
  return (records.isWhole ? records.recipes : [])
    .filter(({ id }) => !prepIds.has(id))
    .map(({ ingredients }) => ingredients.flatMap((line) => reader.read(line)));
}

/** The recipes that exist already: the collection's, and the classics. */
export class Existing {
  private readonly copies: Copies;
  private readonly originals: Originals;
  private cachedThemes?: Theme[];
  private holders?: Map<Food, Set<number>>;

  constructor(
    section: CreationSection,
    private readonly isOwnKitchen: boolean,
    private readonly reader: LineReader,
    private readonly knowledge: Knowledge,
  ) {
    this.copies = new Copies(section.copies, section.domain, reader.vocabulary);
    this.originals = new Originals(section.originals);
  }

  named(name: string): Original | undefined {
    return (
      this.originals.named(name) ??
      this.knowledge.classics.originals.named(name) ??
      classicNamed(name, this.knowledge.domain)
    );
  }

  /** Whether the collection has a recipe of just these foods. */
  has(foods: readonly Food[]): boolean {
    return this.copies.has(foods);
  }

  /** A classic under another name isn't new. A riff is meant to be close, so only the very same foods count against it. */
  resembles(profiles: readonly Profile[], isRiff: boolean): boolean {
    const foods = profiles.map(({ food }) => food);
    const { copies: classics } = this.knowledge.classics;
    if (isRiff) return classics.has(foods);
    return (
      this.copies.hasTwinOf(foods) ||
      classics.hasTwinOf(foods) ||
      this.overlaps(
        profiles.flatMap(({ food, isMixed }) => (isMixed && !this.isOwnKitchen ? [] : food)),
        foods.length,
      )
    );
  }

  /** The classics, or a kitchen's own recipes, that have the seeds and suit the rest of an order. */
  suiting({ seeds, size, style, constraints, wishes }: Order): Theme[] {
    return this.themes.filter(
      ({ ingredients, form }) =>
        seeds.every(({ item }) => ingredients.some(({ food }) => areKin(food, item.ingredient.food))) &&
        (size ?? ingredients.length) === ingredients.length &&
        (style ?? form.style) === form.style &&
        wishes.every((wish) => fits(wish, form) !== false) &&
        constraints.admitsAll(ingredients),
    );
  }

  /** Whether a classic, or one of a kitchen's own recipes, has most of these foods. */
  private overlaps(foods: readonly Food[], size: number): boolean {
    const { fewest, share } = this.isOwnKitchen ? TOO_LIKE_THE_MENU : TOO_LIKE_A_CLASSIC;
    const { themes } = this;
    const holders = (this.holders ??= holdersIn(themes));
    const shared = new Uint8Array(themes.length);
    for (const food of foods) {
      for (const at of holders.get(definiteKindOf(food)) ?? [])
        if (++shared[at] >= Math.max(fewest, share * Math.max(size, themes[at].ingredients.length))) return true;
    }
    return false;
  }

  private get themes(): readonly Theme[] {
    const { knowledge, reader } = this;
    if (this.isOwnKitchen) return (this.cachedThemes ??= themesOf(this.originals, reader, knowledge));
    return remembered(classicThemes, knowledge, () =>
      themesOf(knowledge.classics.originals, new LineReader(reader.vocabulary, knowledge.domain), knowledge),
    );
  }
}
