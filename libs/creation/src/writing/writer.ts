import { foldedWords, remembered } from '@montagu/core';
import {
  forKitchen,
  inRoundFigures,
  isServedHot,
  stepIn,
  withProperNames,
  type Finished,
  type Item,
} from '@montagu/dishes';
import {
  dietFactsOf,
  gramsOf,
  isAmong,
  millilitersOf,
  scaled,
  singularOf,
  writeAmount,
  type Food,
  type KnownIngredient,
} from '@montagu/foods';
import { throughLines } from '../budgets.js';
import type { Candidate } from '../composing/composer.js';
import type { Choice, Knowledge } from '../knowledge.js';
import type { Order } from '../order.js';
import type { CreatedIngredient, CreatedRecipe, Portion, Reason } from '../request.js';
import { portionFor } from './portions.js';
import type { Reasons } from './reasons.js';
import { whyOf } from './why.js';

/** A preparation's lines, less the food that its name already gives: the streaky bacon of "crisped streaky bacon". */
function besidesSubject({ ingredient, preparation }: Item): readonly KnownIngredient[] {
  const { way, lines = [] } = preparation ?? {};
  return way && ingredient.ownName.includes(singularOf(lines[0].ownName)) ? lines.slice(1) : lines;
}

/** Whether its lines are worth listing. Those of a toasted nut or a charred onion are the food itself, oil and salt. */
function hasOwnLines({ profile, item }: Choice): boolean {
  const { preparation } = item;
  if (!preparation) return false;
  const isPlain = ({ food }: KnownIngredient): boolean =>
    food === profile.food || (isAmong(['salt', 'oil', 'water'], food) && food.traits.has('staple'));
  return profile.isMixed || preparation.makes !== undefined || !besidesSubject(item).every(isPlain);
}

/** A bottle in fewer of the collection's recipes than this may be new to its readers. */
const FAMILIAR = 4;

/** Says what kind of thing a maker's bottle is, so that another can stand in: "Salers (gentian liqueur)". */
function glossOf({ ownName, food }: KnownIngredient, { recipes }: Reason): string {
  if (!/^\p{Lu}/u.test(ownName) || food.roles[0] !== 'modifier') return '';
  const words = foldedWords(ownName);
  const kind =
    words.join(' ') === foldedWords(food.name).join(' ') ? (recipes < FAMILIAR ? food.parent : undefined) : food;
  return kind && !foldedWords(kind.name).some((word) => words.includes(word)) ? ` (${kind.name})` : '';
}

/** How many times over a preparation is made: in whole batches, or just as much as is needed. */
function batchesOf({ ingredient, preparation }: Item, needed: KnownIngredient, servings: number): number {
  const { makes } = preparation!;
  // A second filling is made in half portions.
  if (!makes && ingredient.unit === 'ounce') return Math.round((2 * gramsOf(needed)!) / gramsOf(ingredient)!) / 2;
  if (!makes && ingredient.unit === undefined && ingredient.quantity) return needed.quantity! / ingredient.quantity;
  const batch = makes && { ...makes, food: needed.food };
  const share =
    batch &&
    [millilitersOf, gramsOf].map((measure) => (measure(needed) ?? NaN) / (measure(batch) ?? NaN)).find(Number.isFinite);
  return share === undefined ? servings : Math.max(1, Math.ceil(share - 0.005));
}

/** Without what the name has said already: "roasted peanuts, chopped". */
const noteOf = ({ note, ownName }: KnownIngredient): string =>
  (note?.split(', ') ?? []).flatMap((part) => (ownName.includes(part) ? [] : `, ${part}`)).join('');

/** One batch is written the same in every recipe, and is most of the writing. */
const singleBatches = { us: new WeakMap<Item, Portion[]>(), metric: new WeakMap<Item, Portion[]>() };

function ownLines(
  { item, toBuy }: Choice,
  needed: KnownIngredient,
  { servings, units }: Order,
): Pick<CreatedIngredient, 'madeFrom' | 'makes' | 'minutes'> {
  const preparation = item.preparation!;
  const times = batchesOf(item, needed, servings);
  const write = (): Portion[] =>
    preparation.lines.map((line) =>
      portionFor({ ...line, ...forKitchen(line, times, units) }, line.food.roles[0] ?? '', noteOf(line)),
    );
  const madeFrom = (times === 1 ? remembered(singleBatches[units], item, write) : write()).map((portion, at) =>
    toBuy.includes(preparation.lines[at].food) ? { ...portion, toBuy: true } : portion,
  );
  // What is spooned out is not weighed as it is made.
  const food = needed.unit === 'gram' ? needed.food : undefined;
  const makes = preparation.makes && writeAmount(inRoundFigures(scaled({ ...preparation.makes, food }, times, units)));
  return { madeFrom, makes, minutes: preparation.minutes };
}

/** What takes this many minutes is begun first, even if it is served hot. */
const SLOW = 60;
/** The minutes that a cooked side can wait. */
const STAYS_HOT = 6;

/** Components come first, the slowest leading. Then things are cut, and whatever is served hot is cooked last. */
function preparingSteps({ choices }: Candidate, { ingredients, coldSteps = [], unprepared }: Finished): string[] {
  const minutesOf = ({ item }: Choice): number => item.preparation!.minutes;
  const made = choices
    .filter(({ item }) => item.preparation && !unprepared?.includes(item))
    .sort((a, b) => minutesOf(b) - minutesOf(a));
  // The center goes from the pan to the bread, unless the rest would go cold while it cooks, or it is in the oven.
  const waitOf = (choice: Choice): number =>
    minutesOf(choice) -
    (choice.job === 'main' && !/\b(Roast|Bake) /.test(choice.item.preparation!.steps.join(' ')) ? STAYS_HOT : 0);
  const last = made
    .filter((choice) => isServedHot(choice) && minutesOf(choice) < SLOW)
    .sort((a, b) => waitOf(b) - waitOf(a));
  const stepOf = (choice: Choice): string => {
    const { way, lines, steps: all } = choice.item.preparation!;
    const { quantity, unit } = ingredients[choices.indexOf(choice)];
    // As a second filling, one of a way's two sausages is cooked.
    const subject = way && quantity === 1 && !unit ? lines[0].ownName : undefined;
    const steps = subject ? all.join(' ').replaceAll(subject, () => singularOf(subject)) : all.join(' ');
    return hasOwnLines(choice)
      ? `For the ${choice.item.ingredient.ownName}: ${steps[0].toLowerCase()}${steps.slice(1)}`
      : steps;
  };
  return [...made.filter((choice) => !last.includes(choice)).map(stepOf), ...coldSteps, ...last.map(stepOf)];
}

export function written(
  candidate: Candidate,
  finished: Finished,
  order: Order,
  reasons: Reasons,
  { craft }: Knowledge,
): CreatedRecipe {
  const { choices, asked, palette, form, riffOn } = candidate;
  const foods = choices.map(({ profile }) => profile.food);
  const kept = order.seeds.filter(({ isKept }) => isKept).map(({ item }) => item.ingredient.food);
  const ingredients = choices.map((choice, at): CreatedIngredient => {
    const ingredient = finished.ingredients[at];
    const reason = reasons.of(ingredient.food, foods, asked.includes(choice) && !kept.includes(ingredient.food));
    const isListedApart = hasOwnLines(choice);
    const gloss = asked.includes(choice) || order.shelf ? '' : glossOf(ingredient, reason);
    return Object.assign(
      portionFor(ingredient, craft.jobs[choice.job].role, gloss),
      { job: choice.job, reason, toBuy: !isListedApart && choice.toBuy.length > 0 ? true : undefined },
      isListedApart && ownLines(choice, ingredient, order),
    );
  });

  // The oil and salt of a plain treatment join the extras.
  const extras = [...finished.extras];
  const isListed = (food: Food): boolean =>
    foods.includes(food) || extras.some(({ ingredient }) => ingredient.food === food);
  for (const line of choices.flatMap((choice) => (hasOwnLines(choice) ? [] : besidesSubject(choice.item)))) {
    if (!isListed(line.food))
      extras.push({
        ingredient: { ...line, quantity: undefined, unit: undefined },
        role: 'seasoning',
        remark: ', as needed',
      });
  }
  return {
    name: finished.name,
    description: withProperNames(finished.description),
    why: withProperNames(whyOf(candidate, finished.drink !== undefined)),
    ingredients,
    extras: extras.map(({ ingredient, role, remark }) => ({
      ...portionFor(ingredient, role, remark),
      toBuy: order.shelf && !order.shelf.holdings.extra(ingredient) ? true : undefined,
    })),
    instructions: [...(finished.firstSteps ?? []), ...preparingSteps(candidate, finished), ...finished.steps].map(
      (step) => withProperNames(stepIn(order.units, step)),
    ),
    servings: order.servings,
    palette: palette.name,
    form: form.name,
    riffOn,
    measured: [
      ...choices.map(({ item }, at) => throughLines(finished.ingredients[at], item)),
      ...finished.extras.map(({ ingredient, role }) => ({ ...ingredient, garnish: role === 'garnish' })),
    ],
    ...dietFactsOf([...finished.ingredients, ...extras.map(({ ingredient }) => ingredient)]),
    ...finished.drink,
  };
}
