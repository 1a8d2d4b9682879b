import type { Form, Item } from '@montagu/dishes';
import { DISHES } from '@montagu/dishes';
import {
  areKin,
  flavorOf,
  inSentence,
  millilitersOf,
  type Ingredient,
  type KnownIngredient,
  type LineReader,
} from '@montagu/foods';
import type { Knowledge } from '../knowledge.js';
import type { Original } from '../learning/originals.js';
import { classicNamed } from '../wishes/classics.js';
import { type Wish } from '../wishes/wish.js';
import STARTS from './generated/starts.js';
import { asStocked } from './seeds.js';

/** An existing recipe, read as a form with its places filled. */
export interface Theme {
  readonly title: string;
  readonly form: Form;
  readonly ingredients: readonly KnownIngredient[];
  readonly garnishes: readonly KnownIngredient[];
  /** For each ingredient, the component or prepared main that it is, where `starts.yaml` says so. */
  readonly made: readonly (Item | undefined)[];
  /** What a riff should taste of, where the ingredient that did is ruled out. */
  readonly wishes?: readonly Wish[];
}

/** A cook's recipe may season and fry with a dozen things. Its shape is in the first few that have a job. */
const MOST_KEPT = 8;

/** From this many milliliters, a pour is what a drink is made of: the pineapple of a Colada, or the water of a lemonade. */
export const LONG_POUR_ML = 85;

const isLong = (pour: Ingredient): boolean => (millilitersOf(pour) ?? 0) >= LONG_POUR_ML;

const joined = (first: KnownIngredient, { quantity, unit }: KnownIngredient): KnownIngredient =>
  first.quantity && quantity && first.unit === unit ? { ...first, quantity: first.quantity + quantity } : first;

/** The Islay of a Penicillin is there for what its other Scotch lacks. */
const isAccentTo = (base: KnownIngredient, other: KnownIngredient): boolean =>
  flavorOf(other.food).aromas[0] !== flavorOf(base.food).aromas[0] &&
  (millilitersOf(other) ?? Infinity) <= (millilitersOf(base) ?? 0) / 4;

/** A float or a rinse stays one in a riff, whatever it is then of. */
function asServed(ingredient: KnownIngredient, line: string): KnownIngredient {
  if (/\brinse\b/i.test(line) && ingredient.food.group === 'alcohol')
    return { ...ingredient, quantity: 1, unit: 'rinse' };
  return /\bfloat/i.test(line) ? { ...ingredient, note: 'floated' } : ingredient;
}

type Start = Original & { isRestated?: boolean };

/** A recipe as a riff starts from it. Only a starter is ever restated. */
export function restated(original: Original, { domain }: Knowledge): Start {
  const isStarter = classicNamed(original.title, domain)?.lines.join() === original.lines.join();
  const lines = isStarter && Object.hasOwn(STARTS, original.title) ? STARTS[original.title] : undefined;
  return lines ? { ...original, lines, isRestated: true } : original;
}

/** Nothing, if the recipe is not of this kind of dish, or has too little that is known. */
export function themeOf(
  { title, lines, method, isRestated }: Start,
  reader: LineReader,
  { craft, domain }: Knowledge,
): Theme | undefined {
  const dish = DISHES[domain];
  const slots: { job: string; model: KnownIngredient; line: string }[] = [];
  const garnishes: KnownIngredient[] = [];
  for (const [read, line] of lines.flatMap((text) => reader.read(text).map((each) => [each, text] as const))) {
    // "Steak, grilled" is bought raw, and a riff says how to cook it.
    const isToCook = read.food?.traits.has('needs cooking') && read.state === 'cooked' && read.ownName.includes(',');
    const bought = isToCook ? { ...read, state: undefined, ownName: read.ownName.split(',')[0] } : read;
    const model = inSentence(asStocked(bought as KnownIngredient, reader));
    if (read.food && dish.isDrink && dish.isGarnish(read) && read.quantity) garnishes.push(read as KnownIngredient);
    if (!read.food || read.optional || dish.isGarnish(read)) continue;
    if (dish.isDrink && read.food.name === 'water' && isLong(read)) slots.push({ job: 'soda', model, line });
    if (read.food.traits.has('staple') && !read.food.traits.has('hot')) continue;
    const like = slots.find((slot) => areKin(slot.model.food, model.food) || craft.conflict(slot.model, model));
    const isAccent = like?.job === 'base' && isAccentTo(like.model, model);
    const [job, repeated] = isAccent ? ['second', undefined] : [craft.jobOf(model.food), like];
    // A Mai Tai's two rums make one measure.
    if (repeated && dish.isDrink) repeated.model = joined(repeated.model, model);
    if (job && !repeated && (dish.isDrink || job !== 'seasoning') && slots.length < MOST_KEPT)
      slots.push({ job, model: dish.isDrink ? asServed(model, line) : model, line });
  }
  const glass = classicNamed(title, domain)?.glass;
  // The lines of a mulled wine or a hot cider don't say that anything is heated.
  const isToHeat =
    dish.isDrink && (/^(hot|mulled|warm)\b/i.test(title) || glass === 'mug') && !slots.some(({ job }) => job === 'hot');
  const heated = isToHeat && slots.find(({ job, model }) => job !== 'base' && job !== 'savory juice' && isLong(model));
  if (heated) heated.job = 'hot';
  const ingredients = slots.map(({ model }) => model);
  if (slots.length < 2 || !dish.hasEssentials(ingredients.map(({ food }) => food))) return undefined;
  return {
    title,
    form: craft.formOf(
      title,
      slots.map(({ job, model }) => ({ job, model })),
      method,
      glass,
    ),
    ingredients,
    garnishes,
    made: slots.map(({ line }) => (isRestated ? craft.repertoire.made(line) : undefined)),
  };
}
