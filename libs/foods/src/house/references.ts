import { compound } from '../compound.js';
import { plainIngredient, type Ingredient } from '../ingredient.js';
import { UNKNOWN, type Contents } from '../vocabulary/contents.js';
import type { Food } from '../vocabulary/food.js';
import { holdsAll, isNameOf, keyOf, NameIndex, type Found } from './names.js';
import { amountOf, type PlainReader } from './plain-reader.js';
import { bareWordsOf, hasFirmRemark, isFirmWord, isPointingWord, pointingOf, withoutPointer } from './pointers.js';
import { isMarkedAsPrep, type HouseRecipe } from './records.js';

/** One ingredient of a line, and the recipes that bear on it. */
export interface Reference {
  /** Where it `is` a recipe, this holds only what the line says besides. */
  ingredient: Ingredient;
  is?: HouseRecipe;
  /** Recipes that it may be, or that the line adds to it: "mayonnaise or house aioli". */
  mayHold: readonly HouseRecipe[];
}

const NONE: readonly never[] = [];

const alone = (ingredient: Ingredient): Reference => ({ ingredient, mayHold: NONE });

function narrowed<T>(all: readonly T[], isBetter: (each: T) => boolean): readonly T[] {
  const better = all.filter(isBetter);
  return better.length > 0 ? better : all;
}

/** Tells which of a collection's recipes a line points to, without yet asking what is in them. */
export class References {
  private readonly titles = new NameIndex<HouseRecipe>();
  private byFood?: Map<Food, HouseRecipe[]>;

  constructor(
    private readonly recipes: readonly HouseRecipe[],
    private readonly reader: PlainReader,
  ) {
    for (const recipe of recipes) this.titles.add(bareWordsOf(recipe.title), recipe);
  }

  /** What a title would be read as in a line. */
  readTitle({ title }: HouseRecipe): Ingredient | undefined {
    return this.reader.read(withoutPointer(title)).at(-1);
  }

  /** `within` is the id of the recipe that has the line. Only a firm pointer can mean that recipe itself. */
  of(line: string, words: readonly string[], ingredients: readonly Ingredient[], within?: string): Reference[] {
    const pointing = pointingOf(line);
    const found = this.titles.within(words);
    if (found.length === 0 && !pointing) return ingredients.map(alone);
    const isRemarked = pointing === 'firmly' ? hasFirmRemark(line) : pointing === 'loosely';
    const isPointedTo = ({ from }: Found<HouseRecipe>): boolean =>
      pointing !== undefined && isPointingWord(words[from - 1]);
    const references: Reference[] = [];
    const taken = new Map<Found<HouseRecipe>, Reference>();
    for (const ingredient of ingredients) {
      const name = bareWordsOf(ingredient.name);
      const title = found.find(({ from, to }) => holdsAll(words.slice(from, to), name));
      // A title with "and" in it was read as two ingredients.
      if (title && taken.get(title)?.is) continue;
      const before = words[title ? title.from - 1 : words.indexOf(name[0]) - 1];
      const isFirm = pointing === 'firmly' && (isRemarked || isFirmWord(before) || name.some(isFirmWord));
      const isPointed = isFirm || isRemarked;
      const candidates = (title?.named ?? (isPointed ? this.sameFood(ingredient, name) : NONE)).filter(
        ({ id }) => isFirm || id !== within,
      );
      const written = title && words.slice(title.from - Number(isPointedTo(title)), title.to).join(' ');
      const isExact = (recipe: HouseRecipe): boolean => keyOf(recipe.title) === written;
      const meant = isPointed
        ? narrowed(
            narrowed(
              narrowed(candidates, ({ id }) => id !== within),
              isMarkedAsPrep,
            ),
            isExact,
          )
        : candidates.filter((recipe) => isMarkedAsPrep(recipe) && isExact(recipe));
      let reference: Reference;
      if (meant.length === 1)
        reference = { ingredient: this.besides(ingredient, meant[0]), is: meant[0], mayHold: NONE };
      else if (meant.length > 1) reference = { ingredient: ambiguous(ingredient, meant), mayHold: meant };
      else if (!isFirm || ingredient.product) reference = { ingredient, mayHold: candidates };
      else reference = alone(this.missing(ingredient));
      if (title) taken.set(title, reference);
      references.push(reference);
    }
    const added = found.filter(
      (title) => isPointedTo(title) && ![...taken.keys()].some(({ from }) => from === title.from),
    );
    if (references.length > 0)
      references[0].mayHold = [...references[0].mayHold, ...added.flatMap(({ named }) => named)];
    return references;
  }

  /** "house mayo" is the recipe "Mayonnaise", but "house chilli jam" is not "Onion jam". */
  private sameFood({ food }: Ingredient, name: readonly string[]): readonly HouseRecipe[] {
    if (!food || this.recipes.length === 0 || !isNameOf(name.join(' '), food)) return NONE;
    if (!this.byFood) {
      this.byFood = new Map();
      for (const recipe of this.recipes) {
        const named = this.readTitle(recipe)?.food;
        if (named && isNameOf(bareWordsOf(recipe.title).join(' '), named))
          this.byFood.set(named, [...(this.byFood.get(named) ?? []), recipe]);
      }
    }
    return this.byFood.get(food) ?? NONE;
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
    const caveat = `There is no recipe for "${missingRecipe}", so no diet is claimed. Add it to the collection, tagged "prep".`;
    return { ...ingredient, missingRecipe, caveat, mayContain: ingredient.mayContain | UNKNOWN };
  }
}

const ambiguous = (ingredient: Ingredient, recipes: readonly HouseRecipe[]): Ingredient => ({
  ...ingredient,
  caveat: `${recipes.length} recipes have the title "${recipes[0].title}", and it may be any of them. Rename or delete the others.`,
});
