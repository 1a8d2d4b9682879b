import { remembered, type Domain } from '@montagu/core';
import { amountOf, isByVolume, millilitersOf, type Measurable } from '../amounts/measures.js';
import { amountIn } from '../amounts/yields.js';
import { compound } from '../compound.js';
import { isKnown, type Ingredient, type KnownIngredient } from '../ingredient.js';
import { UNKNOWN } from '../vocabulary/contents.js';
import type { Composition, Food } from '../vocabulary/food.js';
import { keyOf, wordsOf } from './names.js';
import type { PlainReader } from './plain-reader.js';
import { isHouseTitle, pointingOf } from './pointers.js';
import { isMarkedAsPrep, titleOf, type HouseRecipe, type HouseRecords } from './records.js';
import { References, type Reference } from './references.js';
import { Stock, type StockItem } from './stock.js';

/** Whether a kind of dish is measured by volume. Dishes are built on this library, so it can't ask them. */
const IS_POURED: Record<Domain, boolean> = { sandwich: false, cocktail: true, general: false };

/** A recipe of the collection, as an ingredient of others. */
export interface Prep {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** The ingredients of its lines. A recipe that is made from itself has none. */
  readonly parts: readonly Ingredient[];
  /** Its yield. */
  readonly makes?: Measurable;
  /** Only a created recipe's component brings its steps. A house holds no prose. */
  readonly instructions?: readonly string[];
}

export type PrepIngredient = Ingredient & { readonly prep: Prep };

const LONGEST_NAME = 200;
/** In grams a milliliter. Sugar and flour are lighter. */
const LIGHTEST_LIQUID = 0.9;
const TITLES_IN_A_CYCLE = 8;

const isLiquid = ({ food, composition }: Ingredient): boolean =>
  composition !== undefined && (food?.density ?? 1) >= LIGHTEST_LIQUID && food?.group !== 'fruit';

/** Unknown where a part that counts can't be measured. Liquids that are only mixed need no yield. */
function compositionOf(parts: readonly Ingredient[], makes?: Measurable): Composition | undefined {
  const counted = parts.filter(({ composition, garnish }) => composition && !garnish);
  if (counted.some((part) => part.unit === 'part' || (isLiquid(part) && millilitersOf(part) === undefined)))
    return undefined;
  const liquids = counted.filter((part) => isLiquid(part) && (isByVolume(part) || part.composition!.abv > 0));
  const poured = { quantity: liquids.reduce((sum, part) => sum + millilitersOf(part)!, 0), unit: 'milliliter' };
  const { composition } = compound(parts, makes);
  if (!composition) return liquids.length === counted.length ? compound(parts, poured).composition : undefined;
  // A spirit that is strained yields less than went in, and is no stronger for it.
  const isStrained = composition.abv > 0 && poured.quantity > (millilitersOf(makes!) ?? Infinity);
  return isStrained ? compound(parts, poured).composition : composition;
}

/**
 * What a collection makes and keeps: its preps and its stock. A `LineReader` consults it for every line. Each part is
 * worked out when first needed, and to the same result in whatever order it is asked for.
 */
export class House {
  private cachedReferences?: References;
  private cachedStock?: Stock;
  private cachedPrepIds?: ReadonlySet<string>;
  private readonly lines = new Map<HouseRecipe, Reference[]>();
  private readonly made = new Map<HouseRecipe, PrepIngredient>();
  private readonly held = new Map<HouseRecipe, Pick<Ingredient, 'contains' | 'mayContain' | 'madeFrom'>>();

  constructor(
    readonly records: HouseRecords,
    private readonly reader: PlainReader,
  ) {}

  /** The recipes that are ingredients and not dishes: those marked so, and those with no price that a line points to. */
  get prepIds(): ReadonlySet<string> {
    const { recipes } = this.records;
    const pointedToBy = ({ id, ingredients }: HouseRecipe): HouseRecipe[] =>
      ingredients
        .filter((line) => pointingOf(line) === 'firmly')
        .flatMap((line) => this.referencesIn(line, this.reader.read(line), id))
        .flatMap(({ is }) => (is && is.id !== id && is.price === undefined ? is : []));
    return (this.cachedPrepIds ??= new Set(
      [...recipes.filter(isMarkedAsPrep), ...recipes.flatMap(pointedToBy)].map(({ id }) => id),
    ));
  }

  /** Each prep whose food can be told from its title, under its own name. */
  get preps(): readonly (PrepIngredient & KnownIngredient)[] {
    const preps = this.records.recipes.filter(({ id }) => this.prepIds.has(id));
    return preps.map((recipe) => this.prepOf(recipe)).filter(isKnown);
  }

  /** Each product that links to a food, under its own name. */
  get stock(): readonly (StockItem & KnownIngredient)[] {
    return this.products.filter(isKnown);
  }

  /** Every product, in the order of the records. */
  get products(): readonly StockItem[] {
    return this.shelves.items;
  }

  get hasPrices(): boolean {
    return this.records.products.some(({ price }) => price !== undefined);
  }

  /** The foods that its titles and its products' names are read as. */
  get foods(): Food[] {
    const titles = this.records.recipes.map((recipe) => this.references.readTitle(recipe) ?? []);
    const names = this.products.map(({ product }) => this.reader.read(product.name));
    return [...titles, ...names, this.products].flat().flatMap(({ food }) => food ?? []);
  }

  /** What the house makes of a line that was read without it. `within` is the id of the recipe that has the line. */
  settle(line: string, ingredients: readonly Ingredient[], within?: string): readonly Ingredient[] {
    const { recipes, products } = this.records;
    if (recipes.length === 0 && products.length === 0 && !pointingOf(line)) return ingredients;
    return this.referencesIn(line, ingredients, within).map((reference) => this.ingredientOf(reference));
  }

  /** The prep or the product that has this very name, however odd its words. */
  called(text: string): KnownIngredient | undefined {
    const { recipes, products } = this.records;
    if (recipes.length + products.length === 0 || text.length > LONGEST_NAME) return undefined;
    const [first, ...others] = this.settle(text, this.reader.read(text));
    const name = others.length === 0 ? (first?.prep?.title ?? first?.product?.name) : undefined;
    return name !== undefined && keyOf(name) === keyOf(text) && isKnown(first) ? first : undefined;
  }

  private get references(): References {
    return (this.cachedReferences ??= new References(this.records.recipes, this.reader));
  }

  private get shelves(): Stock {
    return (this.cachedStock ??= new Stock(this.records.products, this.reader));
  }

  private referencesIn(line: string, ingredients: readonly Ingredient[], within?: string): Reference[] {
    const words = wordsOf(line);
    const stocked = this.records.products.length > 0 ? this.shelves.used(words, ingredients) : ingredients;
    return this.references.of(line, words, stocked, within);
  }

  private linesOf(recipe: HouseRecipe): Reference[] {
    return remembered(this.lines, recipe, () =>
      recipe.ingredients.flatMap((line) => this.referencesIn(line, this.reader.read(line), recipe.id)),
    );
  }

  private prepsIn(recipe: HouseRecipe): HouseRecipe[] {
    return this.linesOf(recipe).flatMap(({ is }) => is ?? []);
  }

  private ingredientOf({ ingredient: line, is, mayHold }: Reference): Ingredient {
    let ingredient = line;
    if (is) {
      const prep = this.prepOf(is);
      const { alternatives, optional, garnish, note } = line;
      const [contains, mayContain] = [prep.contains | line.contains, prep.mayContain | line.mayContain];
      const madeFrom = [...new Set([...prep.madeFrom, ...line.madeFrom])];
      ingredient = {
        ...prep,
        ...amountOf(line),
        alternatives,
        optional,
        garnish,
        note,
        madeFrom,
        contains,
        mayContain,
      };
    }
    for (const recipe of mayHold) {
      const { mayContain, madeFrom } = this.heldBy(recipe);
      const doubt = `"${line.ownName}" may be the recipe "${recipe.title}", so what that holds is counted too. If it is, tag that recipe "prep" and use its title.`;
      ingredient = {
        ...ingredient,
        mayContain: ingredient.mayContain | mayContain,
        madeFrom: [...new Set([...ingredient.madeFrom, ...madeFrom])],
        caveat: ingredient.caveat ?? (mayContain & ~ingredient.mayContain ? doubt : undefined),
      };
    }
    return ingredient;
  }

  /** All that is in a recipe and in any that it leads to. It needs no amounts, so a cycle does it no harm. */
  private heldBy(recipe: HouseRecipe): Pick<Ingredient, 'contains' | 'mayContain' | 'madeFrom'> {
    return remembered(this.held, recipe, () => {
      const reached = new Set([recipe]);
      for (const each of reached)
        for (const { is, mayHold } of this.linesOf(each))
          for (const next of [is ?? [], mayHold].flat()) reached.add(next);
      return compound([...reached].flatMap((each) => this.linesOf(each).map(({ ingredient }) => ingredient)));
    });
  }

  /** The shortest way from a recipe back to itself, if there is one. */
  private cycleOf(recipe: HouseRecipe): HouseRecipe[] | undefined {
    const usedBy = new Map(this.prepsIn(recipe).map((prep) => [prep, recipe]));
    for (const each of usedBy.keys())
      for (const prep of this.prepsIn(each)) if (!usedBy.has(prep)) usedBy.set(prep, each);
    if (!usedBy.has(recipe)) return undefined;
    const cycle = [recipe];
    do cycle.unshift(usedBy.get(cycle[0])!);
    while (cycle[0] !== recipe);
    return cycle;
  }

  /** Makes what a recipe needs before the recipe, with a stack of its own, since preps may nest to any depth. */
  private prepOf(recipe: HouseRecipe): PrepIngredient {
    const [stack, opened] = [[recipe], new Set<HouseRecipe>()];
    let hasMetCycle = false;
    while (stack.length > 0) {
      const top = stack.at(-1)!;
      const needed = this.made.has(top) ? [] : this.prepsIn(top).filter((prep) => !this.made.has(prep));
      if (needed.length > 0 && !opened.has(top)) {
        opened.add(top);
        stack.push(...needed);
        continue;
      }
      hasMetCycle ||= needed.length > 0;
      const isSuspect = hasMetCycle || this.prepsIn(top).some((prep) => this.made.get(prep)?.prep.parts.length === 0);
      remembered(this.made, stack.pop()!, () => this.make(top, isSuspect ? this.cycleOf(top) : undefined));
    }
    return this.made.get(recipe)!;
  }

  private make(recipe: HouseRecipe, cycle?: HouseRecipe[]): PrepIngredient {
    const { id, ingredients: lines } = recipe;
    const title = titleOf(recipe);
    const named = this.references.readTitle(recipe);
    const food: Food | undefined = named?.food;
    const amount = amountIn(recipe.yield, this.reader);
    const makes = amount && { ...amount, food };
    const parts = cycle ? [] : this.linesOf(recipe).map((reference) => this.ingredientOf(reference));
    const { contains, mayContain, madeFrom } = cycle ? this.heldBy(recipe) : compound(parts);
    const isPoured =
      food?.composition !== undefined ||
      (IS_POURED[this.reader.domain ?? 'general'] && (!amount?.unit || isByVolume(amount)));
    const composition = isPoured && !cycle ? compositionOf(parts, makes) : undefined;
    return {
      food,
      name: title.toLowerCase(),
      ownName: inALine(title, lines),
      state: named?.state,
      confidence: 1,
      alternatives: [],
      optional: false,
      garnish: false,
      contains,
      mayContain: mayContain | (cycle ? UNKNOWN : 0),
      madeFrom,
      strength: composition ? 'stated' : named?.strength,
      composition: composition ?? food?.composition,
      prep: { id, title, lines, parts, makes },
      caveat: cycle ? cycleCaveat(cycle) : caveatOf(title, parts, isPoured && !composition),
    };
  }
}

/** A title's first capital is not part of the name, unless the word is a maker's, which its lines write so too. */
function inALine(title: string, lines: readonly string[]): string {
  const [first] = title.split(/[ -]/);
  const isProper = !isHouseTitle(title) && (/.\p{Lu}/u.test(title) || lines.some((line) => line.includes(` ${first}`)));
  return isProper ? title : title[0].toLowerCase() + title.slice(1);
}

function cycleCaveat(cycle: readonly HouseRecipe[]): string {
  const titles = cycle.map(({ title }) => `"${title}"`);
  if (titles.length > TITLES_IN_A_CYCLE) titles.splice(TITLES_IN_A_CYCLE - 2, Infinity, '…', titles[0]);
  return `${titles[0]} is made from itself, in a cycle: ${titles.join(' uses ')}. No diet is claimed until one of those lines is changed.`;
}

function caveatOf(title: string, parts: readonly Ingredient[], isUnmeasured: boolean): string | undefined {
  const doubtful = parts.find(({ mayContain }) => mayContain & UNKNOWN);
  if (doubtful)
    return doubtful.caveat ?? `"${title}" has "${doubtful.ownName}", which is not fully known, so no diet is claimed.`;
  if (isUnmeasured)
    return `"${title}" has no yield, or a line with no measure, so its own strength, sugar and acid can't be worked out. Give a yield such as 750 ml.`;
  return parts.find(({ caveat }) => caveat)?.caveat;
}
