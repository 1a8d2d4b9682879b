import { amountOf } from '../amounts/measures.js';
import { quoted } from '@montagu/core';
import { compound } from '../compound.js';
import { plainIngredient, type Ingredient } from '../ingredient.js';
import { UNKNOWN, type Contents } from '../vocabulary/contents.js';
import type { Food } from '../vocabulary/food.js';
import { isAmong } from '../vocabulary/kinds.js';
import { holdsAll, isNameOf, keyOf, NameIndex, type Found } from './names.js';
import type { PlainReader } from './plain-reader.js';
import {
  bareWordsOf,
  hasFirmRemark,
  isFirmWord,
  isHouseTitle,
  isPointingWord,
  pointingOf,
  withoutPointer,
  type Pointing,
} from './pointers.js';
import { isMarkedAsPrep, titleOf, type HouseRecipe } from './records.js';

/** One ingredient of a line, and the recipes that bear on it. */
export interface Reference {
  /** Where it `is` a recipe, this holds only what the line says besides. */
  ingredient: Ingredient;
  is?: HouseRecipe;
  /** Recipes that it may be, or that the line adds to it: "mayonnaise or house aioli". */
  mayHold: readonly HouseRecipe[];
}

/** In words. A longer title is not worth reading as one. */
const LONGEST_FOOD_NAME = 4;
const NONE: readonly never[] = [];

const alone = (ingredient: Ingredient): Reference => ({ ingredient, mayHold: NONE });

function narrowed<T>(all: readonly T[], isBetter: (each: T) => boolean): readonly T[] {
  const better = all.filter(isBetter);
  return better.length > 0 ? better : all;
}

/** Without the remark at its end: "Honey syrup (3:1)". */
const shortTitleOf = (recipe: HouseRecipe): string => titleOf(recipe).replace(/(?<=\S)\s*[([][^()[\]]*[)\]]$/, '');

/** What a line says of one of its ingredients. */
interface Mention {
  ingredient: Ingredient;
  pointing: Pointing;
  /** The recipes of that title, or of another name for that food. */
  candidates: readonly HouseRecipe[];
  /** The key of the title as the line has it, with any "house". */
  written?: string;
}

/** Tells which of a collection's recipes a line points to, without yet asking what is in them. */
export class References {
  private readonly titles = new NameIndex<HouseRecipe>();
  /** The recipes whose title is just a name of that food. */
  private readonly byFood = new Map<Food, HouseRecipe[]>();

  constructor(
    recipes: readonly HouseRecipe[],
    private readonly reader: PlainReader,
  ) {
    for (const recipe of recipes) {
      const [whole, short] = [titleOf(recipe), shortTitleOf(recipe)].map(bareWordsOf);
      this.titles.add(whole, recipe);
      if (short.length < whole.length) this.titles.add(short, recipe);
      const food = short.length <= LONGEST_FOOD_NAME ? this.readTitle(recipe)?.food : undefined;
      if (food && isNameOf(short.join(' '), food)) this.byFood.set(food, [...(this.byFood.get(food) ?? []), recipe]);
    }
  }

  /** What a title would be read as in a line. */
  readTitle(recipe: HouseRecipe): Ingredient | undefined {
    return this.reader.read(withoutPointer(shortTitleOf(recipe))).at(-1);
  }

  /** `within` is the id of the recipe that has the line. */
  of(line: string, words: readonly string[], ingredients: readonly Ingredient[], within?: string): Reference[] {
    const ofLine = pointingOf(line);
    const found = this.titles.within(words);
    if (found.length === 0 && !ofLine && !ingredients.some(({ food }) => food && this.byFood.has(food)))
      return ingredients.map(alone);
    // A remark such as "(see recipe)" is about the whole line, and "house" about the name after it.
    const ofAll = ofLine === 'firmly' && !hasFirmRemark(line) ? undefined : ofLine;
    const isPointedTo = ({ from }: Found<HouseRecipe>): boolean =>
      ofLine !== undefined && isPointingWord(words[from - 1]);
    const references: Reference[] = [];
    const taken = new Map<number, Reference>();
    let isExplained = ofLine !== 'firmly';
    for (const ingredient of ingredients) {
      const name = bareWordsOf(ingredient.name);
      const title = found.find(({ from, to }) => holdsAll(words.slice(from, to), name));
      // A title with "and" in it was read as two ingredients.
      if (title && taken.get(title.from)?.is) continue;
      const before = words[(title?.from ?? words.indexOf(name[0])) - 1];
      const pointing = ofLine === 'firmly' && [before, ...name].some(isFirmWord) ? 'firmly' : ofAll;
      const candidates =
        title?.named ?? this.sameFood(ingredient, name).filter((each) => pointing ?? isMarkedAsPrep(each));
      const written = title && words.slice(title.from - Number(isPointedTo(title)), title.to).join(' ');
      const reference = this.chosen({ ingredient, pointing, candidates, written }, within);
      isExplained ||= pointing === 'firmly';
      if (title) taken.set(title.from, reference);
      references.push(reference);
    }
    const added = found.filter((title) => isPointedTo(title) && !taken.has(title.from)).flatMap(({ named }) => named);
    const [first, ...others] = references;
    if (references.length === 0 || (isExplained && added.length === 0)) return references;
    const ingredient = added.length > 0 ? first.ingredient : unexplained(first.ingredient, line);
    return [{ ...first, ingredient, mayHold: [...first.mayHold, ...added] }, ...others];
  }

  /** Only a firm pointer can mean the recipe that has the line. With no pointer, only a prep's very title, or its syrup, is meant. */
  private chosen({ ingredient, pointing, candidates: all, written }: Mention, within?: string): Reference {
    const others = all.filter(({ id }) => id !== within);
    const candidates = pointing === 'firmly' && others.length === 0 ? all : others;
    const isExact = (recipe: HouseRecipe): boolean => keyOf(titleOf(recipe)) === written;
    const meant = pointing
      ? narrowed(narrowed(candidates, isMarkedAsPrep), isExact)
      : narrowed(
          candidates.filter((each) => isMarkedAsPrep(each) && (isExact(each) || this.isItsSyrup(ingredient, each))),
          isExact,
        );
    if (meant.length === 1) return { ingredient: this.besides(ingredient, meant[0]), is: meant[0], mayHold: NONE };
    if (meant.length > 1) return { ingredient: ambiguous(ingredient, meant), mayHold: meant };
    // The "House gin" of the stock is a bottle.
    if (pointing !== 'firmly' || isHouseTitle(ingredient.product?.name ?? ''))
      return { ingredient, mayHold: candidates.filter((each) => pointing ?? !this.isSandwichOf(ingredient, each)) };
    return alone(this.missing({ ...ingredient, product: undefined }));
  }

  /** A bar that makes "Simple Syrup (1:1)" means it by "15 ml simple", unless it also buys one. */
  private isItsSyrup({ food, product, brand, note, name }: Ingredient, recipe: HouseRecipe): boolean {
    if (!food || !isAmong(['syrup'], food) || brand || note || !isNameOf(keyOf(name), food)) return false;
    const isBought = product !== undefined && product.packAmount?.food === food;
    const saysMore = /\p{L}/u.test(titleOf(recipe).slice(shortTitleOf(recipe).length));
    return !isBought && !saysMore && (this.byFood.get(food)?.includes(recipe) ?? false);
  }

  /** The sandwich "Smoked Salmon" that is sold, or named after a product in it, is not what a line means by that name. */
  private isSandwichOf({ food, product }: Ingredient, recipe: HouseRecipe): boolean {
    if (!food || (!product && recipe.price === undefined) || food.roles.includes('bread')) return false;
    const foods = recipe.ingredients.flatMap((line) => this.reader.read(line)).map((each) => each.food);
    return foods.includes(food) && foods.some((each) => each?.roles[0] === 'bread');
  }

  /** "house mayo" is the recipe "Mayonnaise", but "house chilli jam" is not "Onion jam". */
  private sameFood({ food }: Ingredient, name: readonly string[]): readonly HouseRecipe[] {
    const recipes = food && this.byFood.get(food);
    return recipes && isNameOf(name.join(' '), food) ? recipes : NONE;
  }

  /** What a line holds beyond the title in it: the bacon of "house aioli, with bacon bits". */
  private besides(line: Ingredient, recipe: HouseRecipe): Ingredient {
    const title = this.reader.read(withoutPointer(recipe.title));
    // The notes are read again beside a food that holds nothing, or the title's usual allergens would hide theirs.
    const noted = compound(line.note ? this.reader.read(`water, ${line.note}`) : NONE);
    const more = (key: 'contains' | 'mayContain'): Contents => {
      const usual = title.reduce((bits, each) => bits | each[key], UNKNOWN | (line.food?.[key] ?? 0));
      return line.alternatives.reduce((bits, food) => bits | food[key], line[key] & (~usual | noted[key]));
    };
    const contains = more('contains');
    const madeFrom = line.madeFrom.filter((food) => noted.madeFrom.includes(food));
    return {
      ...line,
      food: undefined,
      product: undefined,
      madeFrom,
      contains,
      mayContain: more('mayContain') | contains,
    };
  }

  /** A house item with no recipe could hold anything, until an operator says what it is. */
  private missing(ingredient: Ingredient): Ingredient {
    const missingRecipe = `house ${withoutPointer(ingredient.name)}`;
    const food = this.reader.taught(missingRecipe);
    if (food === ingredient.food && food) return ingredient;
    if (food)
      return { ...plainIngredient(food, amountOf(ingredient)), name: ingredient.name, ownName: ingredient.ownName };
    const caveat = `There is no recipe for "${missingRecipe}", so it may hold any allergen, and no diet is claimed. Add it to the collection, tagged "prep".`;
    return { ...ingredient, missingRecipe, caveat, mayContain: ingredient.mayContain | UNKNOWN };
  }
}

const ambiguous = (ingredient: Ingredient, recipes: readonly HouseRecipe[]): Ingredient => ({
  ...ingredient,
  caveat: `${recipes.length} recipes have the title "${recipes[0].title}", and it may be any of them. Rename or delete the others.`,
});

const unexplained = (ingredient: Ingredient, line: string): Ingredient => ({
  ...ingredient,
  mayContain: ingredient.mayContain | UNKNOWN,
  caveat: `${quoted(line)} names a house item that has no recipe, so no diet is claimed.`,
});
