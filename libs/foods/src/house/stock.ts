import { ALLERGENS, invalid, type Product } from '@montagu/core';
import { amountOf, type Measurable } from '../amounts/measures.js';
import { amountIn } from '../amounts/yields.js';
import { providedBy } from '../constraints/provisions.js';
import { plainIngredient, type Ingredient } from '../ingredient.js';
import type { LineReader } from '../lines/line-reader.js';
import { contentsOf, UNKNOWN, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { holdsAll, isShortFor, NameIndex, wordsOf } from './names.js';
import type { PlainReader } from './plain-reader.js';
import { isHouseTitle, withoutPointer } from './pointers.js';

const ALL_ALLERGENS = contentsOf(ALLERGENS);
const ALCOHOL = contentsOf(['alcohol']);
/** In percent. A drink of no more than this counts as alcohol-free. */
const TRACE_OF_ALCOHOL = 0.5;
const FLAVORS = new Set(['fruit', 'vegetable', 'seasoning', 'sweet', 'protein', 'grain']);
export const SYRUP_BASES = new Set(['sugar', 'superfine sugar', 'honey']);
const NOTHING = /^0+([.,]0*)?(?![\d.,/])/;
/** A number of things, with no unit. */
const COUNT = /^(x ?)?[\d.,/ ]+(x|each|ea|ct|count|units?|items?|dozen|doz|cases?)?$/i;
/** A link below this has a word beside it that may be a maker's name. */
const SURE = 0.85;

/** A product, with its amounts read. */
export interface StockedProduct extends Product {
  readonly packAmount?: Measurable;
  /** With no unit, it counts packs. */
  readonly amountOnHand?: Measurable;
}

export type StockItem = Ingredient & { readonly product: StockedProduct };

interface Entry {
  item: StockItem;
  words: string[];
  /** What its name alone would be read as. */
  plain?: Ingredient;
}

/** A label settles what a food only may contain. What the food always holds and the label omits stays in doubt. */
function labelled(food: Ingredient, { allergens, mayContain: traces = [], abv }: Product): Ingredient {
  let { contains, mayContain } = food;
  if (allergens) {
    mayContain = (mayContain & ~ALL_ALLERGENS) | contains | contentsOf(allergens);
    contains = (contains & ~ALL_ALLERGENS) | contentsOf(allergens);
  }
  mayContain |= contentsOf(traces);
  if (abv === undefined) return { ...food, contains, mayContain };
  const withStrength = (bits: Contents): Contents => (abv > TRACE_OF_ALCOHOL ? bits | ALCOHOL : bits & ~ALCOHOL);
  const composition = { sugar: 0, acid: 0, ...food.composition, abv };
  return {
    ...food,
    abv,
    strength: 'stated',
    composition,
    contains: withStrength(contains),
    mayContain: withStrength(mayContain),
  };
}

function entryOf(product: Product, reader: PlainReader): Entry {
  const pack = amountIn(product.pack, reader);
  // The pack tells rye whiskey from rye bread, and an amount in front keeps a number in the name from being one.
  const line = `1 ${pack?.size?.unit ?? pack?.unit ?? ''} ${withoutPointer(product.name)}`;
  const asNamed = reader.read(line);
  // A "Spiced Pear" of 20% is no fruit.
  const isLiqueur =
    (product.abv ?? 0) > TRACE_OF_ALCOHOL &&
    FLAVORS.has(asNamed.at(-1)?.food?.group ?? '') &&
    !(asNamed.at(-1)!.contains & ALCOHOL);
  const readings = isLiqueur ? reader.read(`${line} liqueur`) : asNamed;
  const plain = readings.at(-1);
  const stated = product.food === undefined ? undefined : reader.read(product.food).at(0)?.food;
  const all = (key: 'contains' | 'mayContain'): Contents => readings.reduce((bits, each) => bits | each[key], 0);
  let read: Ingredient = {
    ...(plain ?? { madeFrom: [], alternatives: [], confidence: 0, optional: false, garnish: false }),
    ...amountOf({}),
    name: product.name.toLowerCase(),
    ownName: plain?.ownName.toLowerCase() === product.name.toLowerCase() ? plain.ownName : product.name,
    note: undefined,
    contains: all('contains'),
    mayContain: plain ? all('mayContain') : UNKNOWN,
  };
  if (stated && plain?.food && isKindOf(plain.food, stated)) {
    read = { ...read, confidence: 1, mayContain: (read.mayContain & ~UNKNOWN) | (stated.mayContain & UNKNOWN) };
  } else if (stated) {
    // The kitchen's word replaces the food that was read, but not the honey of "Honey roast ham".
    const { contains, mayContain } = stated;
    const more = plain?.food ? read.contains & ~plain.food.contains : read.contains;
    const own = { name: read.name, ownName: read.ownName, contains: contains | more, mayContain: mayContain | more };
    read = { ...plainIngredient(stated), ...own };
  }
  const amounts = {
    packAmount: pack && { ...pack, food: read.food },
    amountOnHand: NOTHING.test(product.onHand ?? '') ? { quantity: 0 } : amountIn(product.onHand, reader),
  };
  return {
    item: { ...labelled(read, product), product: { ...product, ...amounts } },
    words: wordsOf(product.name),
    plain,
  };
}

/** Refuses a product whose amounts or food a collection can't read. */
export function checkAgainst(reader: LineReader, { pack, onHand, food }: Product): void {
  for (const [what, text] of Object.entries({ 'pack size': pack, 'amount on hand': onHand })) {
    if (text === undefined || (text === onHand && NOTHING.test(text))) continue;
    const amount = amountIn(text, reader);
    if (amount?.unit ?? amount?.size ?? (amount && (COUNT.test(text) || reader.read(text).at(0)?.food))) continue;
    throw invalid(
      `The ${what} ${JSON.stringify(text)} is in no known unit. Write it as 70cl, 2.5 kg, 16 slices or 30.`,
    );
  }
  if (food !== undefined) reader.food(food);
}

/** The line as that product. What it says beyond `usual`, such as "wrapped in bacon", still counts. */
function asProduct(line: Ingredient, item: StockItem, usual?: Pick<Food, 'contains' | 'mayContain'>): Ingredient {
  const others = (key: 'contains' | 'mayContain'): Contents =>
    line.alternatives.reduce((bits, food) => bits | food[key], line[key] & ~(usual?.[key] ?? UNKNOWN));
  const hasOwnStrength = line.abv !== undefined && item.product.abv === undefined;
  return {
    ...line,
    food: item.food ?? line.food,
    confidence: Math.max(line.confidence, item.confidence),
    product: item.product,
    state: line.state ?? (/\b(raw|uncooked|fresh|live)\b/i.test(line.ownName) ? undefined : item.state),
    abv: item.abv ?? line.abv,
    brand: line.brand ?? item.brand,
    strength: hasOwnStrength ? line.strength : (item.strength ?? line.strength),
    composition: hasOwnStrength ? line.composition : (item.composition ?? line.composition),
    madeFrom: [...new Set([...line.madeFrom, ...item.madeFrom])],
    contains: item.contains | others('contains'),
    mayContain: item.mayContain | others('mayContain') | others('contains'),
  };
}

/** Whether a line asks for a food and no particular make of it. */
function isGeneric({ food, brand, confidence, madeFrom, abv, contains, mayContain }: Ingredient): boolean {
  if (!food || food.traits.has('vague') || confidence < SURE || madeFrom.length > 0 || abv !== undefined) return false;
  return brand === undefined && contains === food.contains && !(mayContain & UNKNOWN);
}

/** The other foods that a product is charged for: a lime's juice, white sugar's syrup, and the coffee of beans. */
function yieldsOf(food: Food, vocabulary: Vocabulary): Food[] {
  if (food.name === 'coffee bean')
    return ['coffee', 'espresso', 'cold brew coffee'].map((name) => vocabulary.get(name));
  const isWhole = food.group === 'sweet' ? SYRUP_BASES.has(food.name) : food.grams !== undefined;
  const provided = isWhole ? providedBy(food, vocabulary) : [];
  return provided.filter((made) => !isKindOf(food, made) && !made.traits.has('vague'));
}

/** A kitchen's products, and which of them a line uses. */
export class Stock {
  readonly items: readonly StockItem[];
  private readonly byName = new NameIndex<Entry>();
  private readonly byWord = new Map<string, Entry[]>();
  /** Under its food, and under all that the food is a kind of. */
  private readonly byFood = new Map<Food, Entry[]>();
  /** Under what it yields: an egg's white, a lime's juice. */
  private readonly byYield = new Map<Food, Entry[]>();

  constructor(products: readonly Product[], reader: PlainReader) {
    const file = <Key>(index: Map<Key, Entry[]>, key: Key, entry: Entry): unknown =>
      index.get(key)?.push(entry) ?? index.set(key, [entry]);
    this.items = products.map((product) => {
      const entry = entryOf(product, reader);
      const { food } = entry.item;
      this.byName.add(entry.words, entry);
      for (const word of new Set(entry.words)) file(this.byWord, word, entry);
      // A name that is only partly understood may not be that food at all.
      if (entry.item.mayContain & UNKNOWN) return entry.item;
      for (const kind of food ? [food, ...food.ancestors] : []) file(this.byFood, kind, entry);
      for (const made of food ? yieldsOf(food, reader.vocabulary) : []) file(this.byYield, made, entry);
      return entry.item;
    });
  }

  /** A line's ingredients, each as the product that it uses: by its own name, by its brand, or as the one of that food. */
  used(words: readonly string[], ingredients: readonly Ingredient[]): readonly Ingredient[] {
    for (const { from, to, named } of this.byName.within(words)) {
      const [{ item, plain }] = named;
      const covered = ingredients.filter(({ name }) => holdsAll(words.slice(from, to), wordsOf(name)));
      // "butter (vegan)" is not the butter in stock.
      const isRuledOut = plain && plain.contains & ~covered.reduce((bits, each) => bits | each.contains, 0);
      if (covered.length === 0 || isRuledOut) continue;
      // The word "house" is no mystery in a product's own name.
      const usual = plain && isHouseTitle(item.name) ? { ...plain, mayContain: plain.mayContain | UNKNOWN } : plain;
      const whole = { ...asProduct(covered[0], item, usual), name: item.name, ownName: item.ownName };
      return ingredients.flatMap((each) =>
        each === covered[0] ? whole : covered.includes(each) ? [] : this.one(each),
      );
    }
    return ingredients.map((each) => this.one(each));
  }

  private one(line: Ingredient): Ingredient {
    const fitting = this.fitting(line);
    if (fitting.length === 1) return asProduct(line, fitting[0].item, line.food);
    const sources = fitting.length === 0 && isGeneric(line) ? this.byYield.get(line.food!) : undefined;
    if (sources?.length === 1) return { ...line, product: sources[0].item.product };
    const rivals = (fitting.length > 0 ? fitting : sources)?.map(({ item }) => item.product.name);
    // Any of them may be the one that is taken down from the shelf.
    const mayContain = fitting.reduce((bits, { item }) => bits | item.mayContain, line.mayContain);
    return rivals ? { ...line, mayContain, rivals } : line;
  }

  private fitting(line: Ingredient): readonly Entry[] {
    const { food } = line;
    if (food?.traits.has('vague')) return [];
    // Vegan mayonnaise is no answer to a line that asks for mayonnaise, nor the other way round.
    const isAlike = ({ item, plain }: Entry): boolean =>
      !food ||
      (item.food !== undefined &&
        isKindOf(item.food, food) &&
        !(item.mayContain & UNKNOWN && isGeneric(line)) &&
        !(food.contains & ~line.contains) &&
        !(food.contains & ~(item.contains | (plain?.contains ?? 0))));
    const words = wordsOf(line.name);
    const candidates = food && isGeneric(line) ? this.byFood.get(food) : undefined;
    const fitting = (
      candidates ??
      this.byWord.get(words[0])?.filter((each) => holdsAll(each.words, words)) ??
      []
    ).filter(isAlike);
    if (fitting.length === 0 && food && line.brand !== undefined)
      return this.byFood.get(food)?.filter((each) => isAlike(each) && isShortFor(words, each.words)) ?? [];
    const exact = fitting.filter(({ item }) => item.food === food);
    return exact.length > 0 ? exact : fitting;
  }
}
