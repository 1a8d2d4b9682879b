import { remembered } from '@montagu/core';
import type { Item } from '@montagu/dishes';
import {
  compound,
  inSentence,
  isAmong,
  isKindOf,
  pluralOf,
  providedBy,
  singularOf,
  type Food,
  type KnownIngredient,
  type LineReader,
} from '@montagu/foods';

/** What the kitchen would do about an item that a palette asks for. */
export interface Sourcing {
  readonly toBuy: readonly Food[];
  /** Whether it has the first line that is no staple, which the item is built on. */
  readonly hasBase: boolean;
}

/** Every kitchen has pepper to season with, but not whole peppercorns to steep or to crust with. */
const isAssumed = ({ food, ownName }: KnownIngredient): boolean =>
  food.traits.has('staple') && !/peppercorn/i.test(ownName);

/** A ripe tomato would not pickle as a green one does, nor a large one blister whole, nor cold water brew tea. */
const isUnlikeItsKind = (food: Food): boolean =>
  isAmong(
    ['green tomato', 'cherry tomato', 'green mango', 'green papaya', 'hot water', 'black garlic', 'roasted garlic'],
    food,
  );

/** House pesto is pesto, but bacon-washed bourbon is no bourbon to cook with. */
const standsForItsFood = ({ madeFrom, ownName, food }: KnownIngredient): boolean =>
  madeFrom.length === 0 || ownName.toLowerCase().replace(/^(house|home)([ -]?made)? /, '') === food.name;

/** Whether the second is only another word for the first: "mayo" on the menu, and a tub of it in stock. */
const isSameThing = (first: KnownIngredient, second: KnownIngredient): boolean =>
  first.ownName.toLowerCase() === second.ownName.toLowerCase() ||
  (first.food === second.food &&
    first.state === second.state &&
    [first, second].every(({ madeFrom, missingRecipe }) => madeFrom.length === 0 && !missingRecipe) &&
    (second.product ? second.product.name === first.product?.name : !second.brand));

/** What a kitchen can make in a minute of what it has: a lime gives its juice, and sugar a syrup. */
function yieldsOf(ingredients: readonly KnownIngredient[], reader: LineReader): KnownIngredient[] {
  const yields = ingredients.flatMap((each) =>
    each.madeFrom.length > 0
      ? []
      : providedBy(each.food, reader.vocabulary).filter(
          (food, _, made) =>
            !made.some((other) => (other === each.food ? isKindOf(other, food) : other.ancestors.includes(food))),
        ),
  );
  return [...new Set(yields)]
    .filter((food) => !ingredients.some((each) => isKindOf(each.food, food)))
    .map((food) => reader.named([food.name])[0]);
}

/** Each thing once, under the name that came first. */
function distinct(all: readonly KnownIngredient[]): KnownIngredient[] {
  const byFood = new Map<Food, KnownIngredient[]>();
  return all.filter((each) => {
    // "Gin" in an old recipe gives way to the bottles themselves.
    if (each.ownName === each.food.name && all.some((other) => other.brand && isKindOf(other.food, each.food)))
      return false;
    const earlier = remembered(byFood, each.food, () => []);
    return !earlier.some((other) => isSameThing(other, each)) && earlier.push(each) > 0;
  });
}

/** Whole words only: there is no gin in extra-virgin olive oil. */
const replaced = (text: string, name: string, other: string): string =>
  text.replaceAll(name, (_, at: number) =>
    /\p{L}/u.test(text.charAt(at - 1) + text.charAt(at + name.length)) ? name : other,
  );

/** Puts one name for another, in the number that the text has it in. */
function renamed(text: string, { ownName: from, unit }: KnownIngredient, to: string): string {
  const put = (name: string, other: string): string => replaced(text, name, other);
  const has = (name: string): boolean => put(name, '') !== text;
  // Nobody counts a cup of corn kernels as sweetcorns, or a pound of shrimp as one prawn.
  if (unit !== undefined && /(s|shrimp)$/.test(from) && has(from)) return put(from, to);
  const [one, many] = [singularOf(from), pluralOf(singularOf(from))];
  return has(many) ? put(many, pluralOf(singularOf(to))) : put(one, one === from ? singularOf(to) : to);
}

/** The things that one kitchen has, and what it would use for each line of a recipe. */
export class Holdings {
  /** Without staples, or what is only ever a garnish. */
  readonly things: readonly KnownIngredient[];
  /** Each food that a line may ask for, with what the kitchen would use for it. */
  private readonly providers = new Map<Food, KnownIngredient>();
  private readonly garnishes = new Map<Food, KnownIngredient>();
  private readonly foods: ReadonlySet<Food>;
  private readonly sourcings = new WeakMap<Item, Sourcing>();
  private readonly madeItems = new WeakMap<Item, Item>();

  constructor(ingredients: readonly KnownIngredient[], reader: LineReader) {
    // A jar of cherries for the garnish is no fruit for a syrup.
    const bulk = ingredients.filter(({ garnish }) => !garnish);
    for (const each of ingredients) if (each.garnish) this.garnishes.set(each.food, inSentence(each));
    const all = distinct([...bulk, ...yieldsOf([...bulk, ...reader.named(['salt'])], reader)].map(inSentence));
    const plain = all.filter(standsForItsFood);
    for (const each of plain) if (!this.providers.has(each.food)) this.providers.set(each.food, each);
    for (const each of plain) {
      for (const kind of each.madeFrom.length > 0 ? [] : each.food.ancestors)
        if (!this.providers.has(kind)) this.providers.set(kind, each);
    }
    this.things = all.filter(({ food }) => !food.traits.has('staple'));
    this.foods = new Set([...this.providers.keys(), ...this.things.map(({ food }) => food)]);
  }

  has(food: Food): boolean {
    return food.traits.has('staple') || this.foods.has(food);
  }

  /** A garnish or other extra, in the kitchen's own product. */
  extra(line: KnownIngredient): KnownIngredient | undefined {
    return this.provided(line) ?? (this.garnishes.has(line.food) ? line : undefined);
  }

  sourcingOf(item: Item): Sourcing {
    return remembered(this.sourcings, item, () => {
      const lines = item.preparation?.lines ?? [];
      const { food } = item.ingredient;
      if (lines.length === 0) return { toBuy: this.has(food) ? [] : [food], hasBase: false };
      const lacking = lines.filter((line) => !this.providerOf(line) && !isAssumed(line));
      return {
        toBuy: lacking.map((line) => line.food),
        hasBase: lacking[0] !== lines.find((line) => !isAssumed(line)),
      };
    });
  }

  /** An item, made with the kitchen's own products. */
  made(item: Item): Item {
    const { ingredient, flavor, preparation } = item;
    if (!preparation?.lines.length) return item;
    return remembered(this.madeItems, item, () => {
      const lines = preparation.lines.map((line) => this.provided(line) ?? line);
      const makes = preparation.makes && { ...preparation.makes, food: ingredient.food };
      const { composition = ingredient.composition, ...contents } = compound(lines, makes);
      // Where plain salami stands in for soppressata, the name and the steps say salami.
      const swaps = preparation.lines
        .map((line, at) => ({ line, own: lines[at] }))
        .filter(({ line, own }) => !own.ownName.toLowerCase().includes(singularOf(line.ownName).toLowerCase()));
      const reworded = (text: string, by: typeof swaps): string =>
        by.reduce((sofar, { line, own }) => renamed(sofar, line, own.ownName), text);
      const wider = swaps.filter(({ line, own }) => own.food === line.food.parent);
      const isSubject = ({ own }: (typeof swaps)[number]): boolean =>
        preparation.way !== undefined && own === lines[0] && !own.brand;
      // A name needs no more of what only flavors it than "onion".
      const flavorings = swaps
        .filter((swap) => wider.includes(swap) || swap.own.food === swap.line.food)
        .filter((swap) => !isSubject(swap))
        .map(({ line, own }) => ({ line, own: { ...own, ownName: own.food.name } }));
      const ownName = reworded(ingredient.ownName, [...swaps.filter(isSubject), ...flavorings]);
      const swapped =
        ownName === ingredient.ownName ? undefined : wider.find(({ line }) => line.food === ingredient.food);
      return {
        ingredient: { ...ingredient, ...contents, composition, ownName, food: swapped?.own.food ?? ingredient.food },
        flavor,
        preparation: { ...preparation, lines, steps: preparation.steps.map((step) => reworded(step, swaps)) },
      };
    });
  }

  private provided(line: KnownIngredient): KnownIngredient | undefined {
    const own = this.providerOf(line);
    if (!own) return isAssumed(line) ? line : undefined;
    const { food, quantity, unit, note } = line;
    const ownName = own.ownName === food.name ? line.ownName : own.ownName;
    return { ...own, ownName, quantity, unit, note, size: undefined, quantityMax: undefined };
  }

  /** "Mustard" will do for dijon, but plain sugar not for jaggery, nor roast chicken for raw. */
  private providerOf({ food, state }: KnownIngredient): KnownIngredient | undefined {
    const wider =
      food.parent && food.group !== 'sweet' && !isUnlikeItsKind(food) ? this.providers.get(food.parent) : undefined;
    const own =
      this.providers.get(food) ?? (wider?.food === food.parent && !wider?.food.traits.has('vague') ? wider : undefined);
    const isAlike =
      own && own.state === state && own.food.traits.has('needs cooking') === food.traits.has('needs cooking');
    return isAlike ? own : undefined;
  }
}
