import { listed } from '@montagu/core';
import { DISHES } from '@montagu/dishes';
import { alcoholFreeKind, areKin, millilitersOf, plainIngredient, type KnownIngredient } from '@montagu/foods';
import type { Theme } from './composing/themes.js';
import type { Seed } from './composing/seeds.js';
import type { Knowledge } from './knowledge.js';
import type { Order } from './order.js';
import { fits, isShunned, type Wish } from './wishes/wish.js';

/** Below this strength, in percent, a drink has no room for a spirit beside other bottles. */
const LEAST_WITH_A_SPIRIT = 12;

/** A riff's measures can be moved to take off a little of its sugar. */
const SUGAR_SLACK = 1.1;

const A_SOUR: Wish = { name: 'a sour', styles: ['sour', 'egg white sour', 'tall sour', 'tropical'] };

const JUICE: Wish = { name: 'juice', faint: ['juice'] };

const FIZZ: Wish = { name: 'fizz', textures: ['fizzy'] };

const HOT: Wish = { name: 'hot', hot: true };

/** A new drink in place of a riff. */
interface Reshaped {
  seeds: Seed[];
  note: string;
  wishes?: Wish[];
  shunned?: Wish[];
}

/** What is asked of a riff. */
type Asked = Pick<Order, 'seeds' | 'wishes' | 'shunned' | 'constraints'> & { theme: Theme };

/** Some of a recipe's ingredients, as seeds beside those that were asked for. Nothing, if none of them can stay. */
function reshapedWith(
  ingredients: readonly KnownIngredient[],
  how: string,
  { theme, seeds, shunned, constraints }: Asked,
  knowledge: Knowledge,
): Reshaped | undefined {
  const { craft } = knowledge;
  const kept = ingredients.filter(
    (each) =>
      constraints.admits(each) &&
      !isShunned(each.food, shunned) &&
      !each.food.traits.has('vague') &&
      craft.jobOf(each.food) !== 'syrup' &&
      !seeds.some(({ item: { ingredient } }) => areKin(ingredient.food, each.food) || craft.conflict(ingredient, each)),
  );
  if (kept.length === 0) return undefined;
  return {
    seeds: [...seeds, ...kept.map((each) => ({ item: knowledge.itemOf(each), isKept: true }))],
    note: `${how}, "${theme.title}" can't keep its shape. This is a new drink with ${listed(kept.map(({ ownName }) => ownName))}.`,
  };
}

/**
 * The seeds for a drink that is asked for without its alcohol, and so can't keep its shape: its soft ingredients, and what
 * stands for its spirit and its bitter bottle. Nothing, if it may have alcohol or has none to lose.
 */
function soberOf(asked: Asked, knowledge: Knowledge): Reshaped | undefined {
  const { ingredients } = asked.theme;
  const { craft, vocabulary } = knowledge;
  const lost = ingredients.filter(({ food }) => food.group === 'alcohol' && craft.jobOf(food) !== 'bitters');
  if (!asked.constraints.limits.diets?.includes('alcohol-free') || lost.length === 0) return undefined;
  const telling = lost.find((each) => knowledge.itemOf(each).flavor.bitter >= 2) ?? lost[0];
  const standIns = [...new Set([telling, lost[0]].flatMap(({ food }) => alcoholFreeKind(food, vocabulary) ?? []))];
  const soft = [...standIns.map((food) => plainIngredient(food)), ...ingredients];
  const reshaped = reshapedWith(soft, 'Without alcohol', asked, knowledge);
  const isSour = ingredients.some(({ food }) => craft.jobOf(food) === 'citrus');
  const isStill = !isSour && !ingredients.some(({ food }) => food.traits.has('fizzy'));
  return reshaped && { ...reshaped, shunned: [...(isSour ? [] : [JUICE]), ...(isStill ? [FIZZ] : [])] };
}

/** A riff keeps its recipe's measures, and so its strength. A weaker drink keeps its two chief bottles and its citrus instead. */
function weakerOf(asked: Asked, knowledge: Knowledge): Reshaped | undefined {
  const { form, ingredients } = asked.theme;
  const most = Math.min(...asked.wishes.map(({ abv }) => abv?.[1] ?? Infinity));
  if (!form.balance || form.balance.abv <= most) return undefined;
  const isBase = ({ food }: KnownIngredient): boolean => food.roles[0] === 'base spirit';
  const hasBase = asked.seeds.some(({ item }) => isBase(item.ingredient));
  const poured = ingredients.filter(({ food }) => !['bitters', 'syrup'].includes(knowledge.craft.jobOf(food)!));
  const others = poured.filter((each) => !isBase(each));
  const dropsBase = hasBase || (most < LEAST_WITH_A_SPIRIT && others.length > 0);
  const base = dropsBase ? [] : poured.filter(isBase).slice(0, 1);
  // Campari says more of a Negroni than its vermouth does.
  const bitterness = (each: KnownIngredient): number => knowledge.itemOf(each).flavor.bitter;
  const citrus = others.filter(({ food }) => knowledge.craft.jobOf(food) === 'citrus');
  const bottles = others.filter((each) => !citrus.includes(each)).sort((a, b) => bitterness(b) - bitterness(a));
  const kept = [...[...base, ...bottles].slice(0, 2), ...citrus.slice(0, 1)];
  const reshaped = reshapedWith(kept, 'With less alcohol', asked, knowledge);
  return reshaped && { ...reshaped, shunned: citrus.length > 0 ? [] : [A_SOUR] };
}

/** A riff is served and balanced as its recipe is, so a long Negroni or a light Colada is a new drink with the same chief bottles. */
function restyledOf(asked: Asked, knowledge: Knowledge): Reshaped | undefined {
  const { form, ingredients } = asked.theme;
  const wish = asked.wishes.find(
    ({ name, styles, hot, sugar, kcal }) =>
      fits({ name, styles, hot, sugar: sugar && [0, sugar[1] * SUGAR_SLACK] }, form) === false ||
      (form.balance?.kcal ?? 0) > (kcal?.[1] ?? Infinity),
  );
  const kept = ['base', 'aperitivo', 'liqueur', 'juice'].flatMap((job) =>
    ingredients.filter(({ food }) => knowledge.craft.jobOf(food) === job),
  );
  const citrus =
    wish?.styles || wish?.hot ? [] : ingredients.filter(({ food }) => knowledge.craft.jobOf(food) === 'citrus');
  return wish && reshapedWith([...kept.slice(0, 2), ...citrus.slice(0, 1)], `Made ${wish.name}`, asked, knowledge);
}

/** No other liqueur can be poured as freely as an Amaretto Sour's. Without it, the drink keeps its spirit and its citrus. */
function lackingOf(asked: Asked, knowledge: Knowledge): Reshaped | undefined {
  const mlOf = (each: KnownIngredient): number => millilitersOf(each) ?? 0;
  const [first, second] = asked.theme.ingredients.toSorted((a, b) => mlOf(b) - mlOf(a));
  const isLed = knowledge.craft.jobOf(first.food) === 'liqueur' && mlOf(first) > mlOf(second);
  if (!isLed || asked.constraints.admits(first)) return undefined;
  const reshaped = reshapedWith(frameOf(asked.theme, knowledge), `Without ${first.ownName}`, asked, knowledge);
  return reshaped && { ...reshaped, shunned: [FIZZ, HOT] };
}

const frameOf = ({ ingredients }: Theme, { craft }: Knowledge): KnownIngredient[] =>
  ingredients.filter(({ food }) => ['base', 'citrus'].includes(craft.jobOf(food)!));

/** The new drink that takes a riff's place, if the request leaves it no way to keep its shape. */
export const reshapedOf = (asked: Asked, knowledge: Knowledge): Reshaped | undefined =>
  soberOf(asked, knowledge) ??
  weakerOf(asked, knowledge) ??
  restyledOf(asked, knowledge) ??
  lackingOf(asked, knowledge);

/** For a drink such as a Trinidad Sour, which is too far from any balance to riff on: a new one of its style, with its chief pours. */
function restartedOf(asked: Asked, knowledge: Knowledge): Reshaped | undefined {
  const { ingredients, form } = asked.theme;
  const chief = [
    'base',
    'second',
    'amaro',
    'liqueur',
    'dry wine',
    'sparkling',
    'soda',
    'hot',
    'foam',
    'bitters',
    'seasoning',
    'citrus',
  ].flatMap((job) => ingredients.find(({ food }) => knowledge.craft.jobOf(food) === job) ?? []);
  // With no bottle kept, nothing would hold a soft drink soft.
  if (!chief.some((each) => each.food.group === 'alcohol' && asked.constraints.admits(each))) return undefined;
  const reshaped = reshapedWith(chief.slice(0, 3), 'With anything changed', asked, knowledge);
  return reshaped && { ...reshaped, wishes: [{ name: form.style!, styles: [form.style!] }] };
}

/** For when no riff comes of the order. With seeds, it is a new drink with them, and with the recipe's spirit and citrus. */
export function looserOf(order: Order, knowledge: Knowledge): Reshaped | undefined {
  const { theme, seeds } = order;
  if (!theme || !DISHES[knowledge.domain].isDrink) return undefined;
  if (seeds.length === 0) return restartedOf({ ...order, theme }, knowledge);
  const names = listed(seeds.map(({ item }) => item.ingredient.ownName));
  return reshapedWith(frameOf(theme, knowledge), `With ${names}`, { ...order, theme }, knowledge);
}
