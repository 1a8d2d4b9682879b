import { isKindOf, type Food, type LineReader } from '@montagu/foods';
import { themeOf, type Theme } from './composing/riffs.js';
import type { Knowledge } from './knowledge.js';
import { Copies, definiteKindOf } from './learning/copies.js';
import { Originals, type Original } from './learning/originals.js';
import type { CreationSection } from './learning/training.js';
import type { Order } from './order.js';
import { classicNamed } from './wishes/classics.js';
import { fits } from './wishes/wish.js';

/** A recipe with this share of its foods in common with one on the kitchen's menu is that recipe again. */
const MOST_SHARED = 0.6;
const MOST_THEMES = 1000;

/** The recipes that exist already: the collection's, and the classics. */
export class Existing {
  private readonly copies: Copies;
  private readonly originals: Originals;
  private cachedThemes?: Theme[];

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
  resembles(foods: readonly Food[], isRiff: boolean): boolean {
    const { copies: classics } = this.knowledge.classics;
    if (isRiff) return classics.has(foods);
    return this.copies.hasTwinOf(foods) || classics.hasTwinOf(foods) || (this.isOwnKitchen && this.isOnTheMenu(foods));
  }

  /** The classics, or a kitchen's own recipes, that have the seeds and suit the rest of an order. */
  suiting({ seeds, size, style, constraints, wishes }: Order): Theme[] {
    const areKin = (first: Food, second: Food): boolean => isKindOf(first, second) || isKindOf(second, first);
    return this.themes.filter(
      ({ ingredients, form }) =>
        seeds.every(({ item }) => ingredients.some(({ food }) => areKin(food, item.ingredient.food))) &&
        (size ?? ingredients.length) === ingredients.length &&
        (style ?? form.style) === form.style &&
        wishes.every((wish) => fits(wish, form) !== false) &&
        constraints.admitsAll(ingredients),
    );
  }

  private isOnTheMenu(foods: readonly Food[]): boolean {
    const kinds = foods.map(definiteKindOf);
    return this.themes.some(({ ingredients }) => {
      const shared = kinds.filter((kind) => ingredients.some(({ food }) => definiteKindOf(food) === kind)).length;
      return shared >= Math.max(3, MOST_SHARED * Math.max(kinds.length, ingredients.length));
    });
  }

  private get themes(): Theme[] {
    if (this.cachedThemes) return this.cachedThemes;
    const { knowledge, reader } = this;
    const originals = this.isOwnKitchen ? this.originals : knowledge.classics.originals;
    const read = Array.from({ length: Math.min(originals.size, MOST_THEMES) }, (_, at) =>
      themeOf(originals.at(at), reader, knowledge),
    );
    return (this.cachedThemes = read.filter((theme) => theme !== undefined));
  }
}
