import { impossible, invalid } from '@montagu/core';
import { DISHES, linesOf, type Item } from '@montagu/dishes';
import { type Constraints, type Food, isAmong, isKindOf, type KnownIngredient, type LineReader } from '@montagu/foods';
import { isCategory } from './composing/profile.js';
import { asPrepared, asStocked, goesInAs, isPlain, type Seed } from './composing/seeds.js';
import UNSAFE from './generated/unsafe.js';
import type { Knowledge } from './knowledge.js';
import type { CreationRequest } from './request.js';
import type { Words } from './wishes/words.js';

/** Whether any kind of a wished-for food will do. A bap is a roll, but not every roll is a bap. */
const isAnyKind = (named: KnownIngredient): boolean =>
  named.food.roles[0] === 'bread' && !isPlain(named)
    ? false
    : !named.brand && named.madeFrom.length === 0 && named.food.children.length > 0 && !named.state;

/** The foods that a request keeps, names or wishes for, each once. */
export function seedsOf(
  { keep = [] }: CreationRequest,
  words: Words,
  reader: LineReader,
  knowledge: Knowledge,
  isWritten: (food: Food) => boolean,
): Seed[] {
  const { repertoire } = knowledge.craft;
  const seedOf = (ingredient: KnownIngredient): Seed => ({ item: knowledge.itemOf(ingredient) });
  // What is kept from an earlier recipe may be one of its components, by name.
  const kept = keep.flatMap((text) => {
    const made = reader.house.called(text) ? undefined : repertoire.made(text);
    if (made) return { item: made };
    const noted = words.notes.length;
    const named = reader.named([text], (note) => words.notes.push(note));
    // It comes back in the same words, unless those were misspelled, hold an amount, or name something of the house.
    const isMore = reader.read(text).some((each) => each.prep ?? each.product ?? each.quantity ?? each.unit);
    const isAsWritten = named.length === 1 && words.notes.length === noted && !isMore;
    return named.map((each) => seedOf(isAsWritten ? { ...each, ownName: text.trim() } : each));
  });
  const askedFor = (ingredient: KnownIngredient): Seed => seedOf(asStocked(asPrepared(ingredient, reader), reader));
  const loose = words.foods.map((each) => ({ ...askedFor(each), isLoose: isAnyKind(each) }));
  // No line should be a mere "fruit", though a collection that is full of "cheese" may have that.
  const isLoose = (each: KnownIngredient): boolean => isCategory(each.food) && !isWritten(each.food) && isAnyKind(each);
  const seeds = words.seeds.map((each) => (isLoose(each) ? { ...askedFor(each), isLoose: true } : askedFor(each)));
  const named = [...seeds, ...loose];
  // The salmon that is kept is the fish that was asked for.
  const answers = (one: Seed, asked: Seed): boolean => isKindOf(one.item.ingredient.food, asked.item.ingredient.food);
  const all = [
    ...kept.map((seed) => ({ ...seed, isKept: !named.some((asked) => answers(seed, asked)) })),
    ...named.filter((asked) => asked.item.ingredient.brand ?? !kept.some((seed) => answers(seed, asked))),
  ];
  const isRepeat = ({ item: { ingredient } }: Seed, at: number): boolean =>
    all
      .slice(0, at)
      .some(
        ({ item: { ingredient: other } }) =>
          other.food === ingredient.food && !(other.brand && ingredient.brand && other.brand !== ingredient.brand),
      );
  return all.filter((seed, at) => !isRepeat(seed, at));
}

/** The wrap of a "gluten-free chicken wrap" is a gluten-free one, and so is a celiac's beer. */
export function suited(
  named: KnownIngredient,
  constraints: Constraints,
  reader: LineReader,
): KnownIngredient | undefined {
  if ((named.food.roles[0] !== 'bread' && named.food.name !== 'beer') || constraints.admits(named)) return undefined;
  return (constraints.limits.diets ?? [])
    .flatMap((diet) => reader.tryNamed(`${diet} ${named.ownName.replace(/^sandwich /, '')}`) ?? [])
    .find((each) => constraints.admits(each));
}

/** Nobody eats these as they are picked. */
const TOO_SHARP = ['cranberry', 'lingonberry', 'rhubarb', 'quince'];

/** The seeds as a sandwich can take them. Cranberries give way to a sauce of them, bought or else made. */
export function palatable(
  seeds: readonly Seed[],
  constraints: Constraints,
  knowledge: Knowledge,
  note: (sentence: string) => void,
  stock: readonly KnownIngredient[],
): Seed[] {
  return seeds.map((seed) => {
    const { food, ownName, state, madeFrom } = seed.item.ingredient;
    if (seed.isKept || state || madeFrom.length > 0 || !TOO_SHARP.includes(food.name)) return seed;
    const isOfIt = ({ food: line }: KnownIngredient): boolean => line === food || line.from[0] === food;
    // The kitchen's own jar may hold an allergen that others don't.
    const isAllowed = (item: Item): boolean =>
      !constraints.leavesOut(item.ingredient.food) &&
      linesOf(item).every((line) => constraints.admits(stock.find((each) => each.food === line.food) ?? line));
    const item = knowledge.palettes
      .flatMap((palette) => (palette.jobs.has('sauce') ? knowledge.choicesOf(palette, 'sauce') : []))
      .map((choice) => choice.item)
      .filter((each) => linesOf(each).some(isOfIt) && isAllowed(each))
      .sort((a, b) => linesOf(a).length - linesOf(b).length)
      .at(0);
    if (!item) return seed;
    note(goesInAs(ownName, item));
    return { item };
  });
}

/** Refuses seeds that are too many, unsafe or ruled out, or that can't share a recipe. */
export function checkSeeds(seeds: readonly Seed[], room: number, constraints: Constraints, knowledge: Knowledge): void {
  if (seeds.length > room)
    throw invalid(`${seeds.length} foods were asked for, but the size allows ${room}. Drop some, or raise the size.`);
  const { noun } = DISHES[knowledge.domain];
  const ingredients = seeds.map(({ item }) => item.ingredient);
  ingredients.forEach((seed, at) => {
    const { ownName, food } = seed;
    if (isAmong(UNSAFE.foods, food)) throw impossible(`"${ownName}" is not safe to eat as it is. Choose another food.`);
    if (knowledge.jobsOf(food).length === 0)
      throw impossible(`"${ownName}" has no place in a ${noun}. Choose another food.`);
    if (!seeds[at].isLoose || food.children.length === 0) constraints.check(seed);
    for (const other of ingredients.filter((each) => each !== seed)) {
      const conflict = knowledge.craft.conflict(seed, other);
      if (conflict)
        throw impossible(`A ${noun} with "${ownName}" and "${other.ownName}" ${conflict}. Ask for only one of them.`);
      if (isKindOf(food, other.food))
        throw impossible(
          `"${ownName}" is a kind of ${other.food.name}, as "${other.ownName}" is. Ask for only one of them.`,
        );
    }
  });
}
