import { advised, ALLERGENS, DIETS, impossible, invalid } from '@montagu/core';
import { DISHES } from '@montagu/dishes';
import {
  Constraints,
  constraintsOf,
  leftOutBy,
  UNIT_SYSTEMS,
  type Food,
  type LineReader,
  type UnitSystem,
} from '@montagu/foods';
import { budgetsOf, type Budget } from './budgets.js';
import type { Theme } from './composing/themes.js';
import type { Seed } from './composing/seeds.js';
import { Shelf } from './composing/shelf.js';
import type { Knowledge } from './knowledge.js';
import { likelyForm, pourable, wishesToTaste } from './order-drinks.js';
import { reshapedOf } from './order-reshaping.js';
import { checkSeeds, palatable, seedsOf, suited } from './order-seeds.js';
import { themeIn } from './order-theme.js';
import { EFFORTS, type CreationRequest, type Effort, type TasteProfile } from './request.js';
import { keyOf, wishNamed } from './wishes/lexicon.js';
import type { Wish } from './wishes/wish.js';
import type { Words } from './wishes/words.js';

const MOST_RECIPES = 1000;
const MOST_SERVINGS = 500;
const USUAL_ADVENTURE = 0.35;

/** How many components a recipe may need, and how long any one thing may take. */
const LIMITS: Record<Effort, { components: number; minutes: number }> = {
  bought: { components: 0, minutes: 0 },
  quick: { components: 2, minutes: 40 },
  'prep day': { components: 4, minutes: Infinity },
};

/** A request that has been read and checked, with its defaults filled in. */
export interface Order {
  seeds: readonly Seed[];
  wishes: readonly Wish[];
  /** Wishes that were said with a "not". */
  shunned: readonly Wish[];
  theme?: Theme;
  size?: number;
  count: number;
  constraints: Constraints;
  /** What the kitchen has, where that is known. */
  shelf?: Shelf;
  effort: { name: Effort; components: number; minutes: number };
  budgets: readonly Budget[];
  isUncooked: boolean;
  adventure: number;
  servings: number;
  units: UnitSystem;
  style?: string;
  randomSeed: number;
  taste?: TasteProfile;
}

function whole(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw invalid(`The ${name} must be a whole number from 1 to ${most}, not ${value}.`);
}

function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw invalid(`There is no ${name} "${value.slice(0, 50)}". Choose from: ${choices.join(', ')}.`);
}

export const servingOf = (
  { servings, units }: CreationRequest,
  usualServings: number,
): Pick<Order, 'servings' | 'units'> => ({
  servings: whole('number of servings', servings ?? usualServings, MOST_SERVINGS),
  units: oneOf('system of units', units || 'us', UNIT_SYSTEMS),
});

export const effortNamed = (name: Effort, seeds: readonly Seed[]): Order['effort'] => ({
  name,
  minutes: LIMITS[name].minutes,
  components: Math.max(LIMITS[name].components, seeds.filter(({ item }) => item.preparation?.lines.length).length),
});

/** What a collection has. A shelf is absent where it is not known. */
export interface Shelves {
  /** All that its kitchen uses. */
  used?: Shelf;
  stock?: Shelf;
  /** Whether its recipes often name just this food, and no kind of it. */
  isWritten: (food: Food) => boolean;
}

/** A request with the servings and the size that its words give. Its own fields win, and then the words say so. */
function withFigures(request: CreationRequest, words: Words): CreationRequest {
  const filled = { ...request };
  words.figures = words.figures.filter(({ field, value, name }) => {
    if (field !== 'servings' && field !== 'size') return true;
    const isTaken = (filled[field] ??= value) === value;
    if (!isTaken) words.notes.push(`"${name}" gave way to the ${field} of ${filled[field]}.`);
    return isTaken;
  });
  return filled;
}

export function orderOf(
  given: CreationRequest,
  words: Words,
  reader: LineReader,
  knowledge: Knowledge,
  shelves: Shelves,
): Order {
  const request = withFigures(given, words);
  const { craft } = knowledge;
  const { noun, styles, isDrink } = DISHES[knowledge.domain];
  const said = <Key extends keyof Wish>(key: Key): NonNullable<Wish[Key]>[] =>
    words.wishes.flatMap((wish) => (wish[key] === undefined ? [] : [wish[key]]));
  const { adventure = said('adventure').at(0) ?? USUAL_ADVENTURE, style, randomSeed = 0, taste } = request;
  if (!(adventure >= 0 && adventure <= 1)) throw invalid(`Adventure runs from 0 to 1, so it can't be ${adventure}.`);
  if (style && styles.length === 0) throw invalid(`A ${noun} has no style to choose. Leave it out.`);
  if (taste && [...taste.foods, ...taste.pairs].some(({ weight }) => !(Math.abs(weight) <= 1)))
    throw invalid("A taste's weights run from -1 to 1.");

  if (request.fromStock && !shelves.stock)
    throw advised(
      impossible('The collection has no stock.'),
      'no-stock',
      'Add some with SetProduct, or import a sheet of it.',
    );
  if (request.fromStock && request.only?.length) throw invalid('Give either fromStock or only, not both.');
  const most = words.figures.filter(({ field }) => field === 'maxCost' || field === 'maxKcal');
  const limited: CreationRequest[] = [request, ...most.map(({ field, value }) => ({ [field]: value }))];
  if (
    limited.some(({ maxCost }) => maxCost !== undefined) &&
    !reader.house.stock.some(({ product }) => product.price !== undefined)
  )
    throw impossible("A limit on cost needs prices, and the collection's stock has none.");
  const { limits } = constraintsOf(request, reader, (note) => words.notes.push(note));
  words.notes.push(...said('note'));
  const constraints = new Constraints(
    {
      diets: [...(request.diets ?? []).map((diet) => oneOf('diet', diet, DIETS)), ...said('diets').flat()],
      avoidAllergens: [
        ...(request.avoidAllergens ?? []).map((each) => oneOf('allergen', each, ALLERGENS)),
        ...said('allergens').flat(),
      ],
      without: [...limits.without!, ...words.without, ...leftOutBy(said('without').flat(), reader)],
      only: limits.only,
    },
    reader.vocabulary,
  );
  const size = request.size === undefined ? undefined : whole('size', request.size, craft.mostIngredients);
  const note = (sentence: string): void => void words.notes.push(sentence);
  const foods = words.foods.map((each) => suited(each, constraints, reader) ?? constraints.decaffeinated(each));
  const asked = seedsOf(request, { ...words, foods }, reader, knowledge, shelves.isWritten);
  const original = themeIn(words.originals, constraints, reader, knowledge);
  const kernels = constraints.limits.avoidAllergens?.includes('tree nut') ? ['made with fruit kernels'] : [];
  const opposed = [...said('against').flat(), ...kernels].map((name) => wishNamed(keyOf(name), knowledge.domain)!);
  const shunned = [...words.shunned, ...opposed];
  const reshaped =
    isDrink && original
      ? reshapedOf({ theme: original, seeds: asked, wishes: words.wishes, shunned, constraints }, knowledge)
      : undefined;
  const theme = reshaped ? undefined : original;
  if (reshaped) note(reshaped.note);
  const seeds = isDrink
    ? pourable(
        reshaped?.seeds ?? asked,
        theme?.form ?? likelyForm(style, words.wishes, knowledge),
        constraints,
        knowledge,
        note,
      )
    : palatable(asked, constraints, knowledge, note, reader.house.stock);
  checkSeeds(seeds, size ?? craft.mostIngredients, constraints, knowledge);

  return {
    seeds,
    wishes: [...words.wishes, ...(isDrink ? wishesToTaste(seeds, knowledge) : []), ...(theme?.wishes ?? [])],
    shunned: [...shunned, ...(reshaped?.shunned ?? [])],
    theme,
    size,
    count: whole('count', request.count ?? 1, MOST_RECIPES),
    constraints,
    shelf: constraints.only
      ? new Shelf(limits.only!, true, knowledge, reader)
      : request.fromStock
        ? shelves.stock
        : shelves.used,
    effort: effortNamed(oneOf('effort', request.effort || (said('effort').at(0) ?? 'quick'), EFFORTS), seeds),
    budgets: limited.flatMap(budgetsOf),
    isUncooked: said('uncooked').length > 0,
    adventure,
    ...servingOf(request, craft.usualServings),
    style: style ? oneOf('style', style, styles) : undefined,
    randomSeed,
    taste,
  };
}
