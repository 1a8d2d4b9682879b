import { remembered } from '@montagu/core';
import type { Form, Item, Palette } from '@montagu/dishes';
import { isKindOf, type Food } from '@montagu/foods';
import { throughLines } from '../budgets.js';
import { blended } from '../critic/critic.js';
import UNSAFE from '../generated/unsafe.js';
import type { Choice, Knowledge } from '../knowledge.js';
import type { Affinity } from '../learning/affinity.js';
import type { Leanings } from '../learning/leanings.js';
import type { Order } from '../order.js';
import { carries, carriesPlainly, hintsOf, isNativeTo, needsAPalette, needsCarrying, suits } from '../wishes/wish.js';
import { shoppingBeside } from './shopping.js';

// Every score here is in marks of appeal, as the critic's are.

/** From `adventure` 0 to `adventure` 1. */
type Span = readonly [classic: number, surprising: number];
/** What a mark of originality is worth. */
const NOVELTY: Span = [0, 1];
/** What the collection's liking for a food, for a pair and for a palette is worth. */
const LIKED_FOOD: Span = [0.05, -0.1];
const LIKED_PAIR: Span = [0.39, 0.03];
const LIKED_PALETTE: Span = [0.18, 0];
/** What a food's better ratings are worth, at any adventure. */
const WELL_RATED = 0.6;
/** The temperature at which a palette is drawn, and how many recipes one request should have to choose from, as a power of ten. */
const PALETTE_CHANCE: Span = [0.05, 0.25];
const LOG_VARIETY: Span = [1.52, 3.5];
/** With no seed or wish to narrow it, a request should range over the whole repertoire. */
const OPEN_CHANCE = 0.15;
/**
 * A kitchen's shelf already ties a recipe to its collection, and its pairs would only lead back to its menu. So they count
 * for this share, and palettes are drawn more widely, unless no adventure at all is wanted.
 */
const ON_A_SHELF = { pairs: 0.35, chance: 1.5 };

/** About how many other ingredients a seed meets. */
const PAIRS_WITH_A_SEED = 4;
/** Doubled for what a kitchen would buy, since whoever wishes for Korean expects to buy gochujang. */
const CARRIED_WISH = 0.45;
const UNMET_WISH = 4;
const SUITED_WISH = 1.2;
/** For a palette of a cuisine or an occasion that is wished for. It outweighs what a kitchen would have to buy. */
const NEEDED_PALETTE = 3.2;
/** For one of that cuisine alone. */
const NATIVE = 0.9;
/** For a food, and for a palette, that an earlier recipe of the same answer has. */
const REPEATED_FOOD = 0.6;
const REPEATED_PALETTE = 1.2;
/** For a kitchen's recipe with nothing that is made in the house, which any shop could sell. */
const NOTHING_MADE = 1.15;
/** For a kitchen's bland filling as it comes. The critic has met few, since palettes list none. */
const BLAND_CENTER = 0.5;
/** For the vegan kind of a food, where nothing is ruled out. */
const UNASKED_VEGAN = 1;
/** For a seed that is prepared at more length than the effort allows, where it can't be had otherwise. */
const SLOW_SEED = 4;
/** For something that takes long, when the cook has set a day aside for it. */
const PREP_DAY = 0.5;
const LONG_MINUTES = 60;
/** For spending a whole budget. It grows with each attempt that went over. */
const THRIFT = 1;

/** A mild taste only breaks ties. A dislike counts for more than a liking, since one hated food spoils a recipe. */
const leaningOf = (weight: number): number => weight * (0.6 + Math.abs(weight)) * (weight < 0 ? 2 : 1);

export interface Learned {
  affinity: Affinity;
  leanings: Leanings;
}

/** What one order makes of each palette, ingredient, pair and whole recipe. */
export class Scorer {
  /** Multiplies chance, and how much is tried, for when the likeliest recipes have been turned down. */
  daring = 1;
  /** Whether the same few foods would otherwise lead draw after draw. */
  readonly shunsHabits: boolean;
  readonly novelty: number;
  readonly paletteChance: number;
  readonly variety: number;
  private readonly likedPair: number;
  private readonly spent = new Map<Item, Map<string, number[]>>();
  private readonly repeats = new Map<Food | Palette, number>();

  constructor(
    readonly order: Order,
    private readonly knowledge: Knowledge,
    private readonly learned: Learned,
  ) {
    this.novelty = this.along(NOVELTY) * knowledge.craft.noveltyWeight;
    const isOpen = order.seeds.length + order.wishes.length === 0;
    this.shunsHabits = order.adventure > 0 && (isOpen || order.shelf !== undefined);
    const { pairs, chance } = order.shelf && order.adventure > 0 ? ON_A_SHELF : { pairs: 1, chance: 1 };
    this.paletteChance = chance * (this.along(PALETTE_CHANCE) + (isOpen ? OPEN_CHANCE : 0));
    this.variety = 10 ** this.along(LOG_VARIETY);
    this.likedPair = pairs * this.along(LIKED_PAIR) * knowledge.craft.pairWeight;
  }

  /** Whether its scores still follow from the order alone. */
  get isFresh(): boolean {
    return this.daring === 1 && this.repeats.size === 0;
  }

  /** Steers the order's later recipes away from this one. */
  remember(palette: Palette, choices: readonly Choice[]): void {
    for (const [key, count] of this.repeats) this.repeats.set(key, count * 0.85);
    for (const key of [palette, ...choices.map(({ profile }) => profile.food)])
      this.repeats.set(key, (this.repeats.get(key) ?? 0) + 1);
  }

  palette(palette: Palette): number {
    const { knowledge, learned, order } = this;
    const { marks } = knowledge.noteOn(palette);
    if (
      palette.onlyIfWished &&
      !order.wishes.some(({ palettes, welcomes }) => (palettes ?? welcomes)?.includes(palette.name))
    )
      return -Infinity;
    let wishes = 0;
    for (const wish of order.wishes.filter((each) => suits(each, palette)))
      wishes +=
        (needsAPalette(wish) && !order.theme ? NEEDED_PALETTE : SUITED_WISH) + (isNativeTo(wish, palette) ? NATIVE : 0);
    const shunned = order.shunned.reduce((sum, wish) => sum + (suits(wish, palette) ? SUITED_WISH : 0), 0);
    return (
      blended(marks, this.novelty) +
      this.along(LIKED_PALETTE) * learned.leanings.toPalette(palette) +
      (wishes - shunned) -
      REPEATED_PALETTE * (this.repeats.get(palette) ?? 0)
    );
  }

  /** What the collection's pairs say of the seeds in the palette of this number, before any recipe of it is tried. */
  seedsIn(at: number): number {
    let pull = 0;
    for (const { item } of this.order.seeds) pull += this.learned.leanings.palettesWith(item.ingredient.food)[at];
    return PAIRS_WITH_A_SEED * this.likedPair * pull;
  }

  /** What a person's taste says of a palette's foods, before any recipe of it is tried. */
  tasteFor(palette: Palette): number {
    const { taste, seeds } = this.order;
    if (!taste) return 0;
    const foods = [...this.knowledge.foodsOf(palette), ...seeds.map(({ item }) => item.ingredient.food)];
    const has = (kind: Food): boolean => foods.some((food) => isKindOf(food, kind));
    const liked = [
      ...taste.foods.filter(({ food, weight }) => weight > 0 && has(food)).map(({ weight }) => leaningOf(weight)),
      ...taste.pairs
        .filter(({ first, second, weight }) => weight > 0 && has(first) && has(second))
        .map(({ weight }) => 2 * leaningOf(weight)),
    ];
    // One recipe has room for only a few of them.
    return liked
      .sort((a, b) => b - a)
      .slice(0, 3)
      .reduce((sum, each) => sum + each, 0);
  }

  form(form: Form): number {
    return blended(this.knowledge.noteOn(form).marks, this.novelty);
  }

  /** Whether the constraints allow it. A component goes by its lines. */
  admits({ ingredient, preparation }: Item, isAsked = false): boolean {
    const { constraints } = this.order;
    if (constraints.isEmpty) return true;
    // Nothing says that a house sauce with no recipe lacks what is to be left out.
    if (!isAsked && ingredient.missingRecipe && constraints.limits.without?.length) return false;
    if (!preparation?.lines.length)
      return isAsked ? !constraints.objectionTo(ingredient) : constraints.admits(ingredient);
    const isAllowed = (line: typeof ingredient, at: number): boolean =>
      isAsked && (at === 0 || !constraints.only) ? !constraints.objectionTo(line) : constraints.admits(line);
    if (constraints.leavesOut(ingredient.food) || constraints.leavesOutByName(ingredient)) return false;
    return preparation.lines.every(isAllowed);
  }

  /** What one ingredient is worth by itself. Minus infinity rules it out. */
  choice(choice: Choice, isSeed = false): number {
    const { item, profile, marks, penalty } = choice;
    const { effort, isUncooked, wishes, shunned, taste } = this.order;
    const { preparation } = item;
    let score = blended(marks, this.novelty) - penalty;
    if (preparation && (preparation.minutes > effort.minutes || (isUncooked && preparation.isCooked))) {
      if (!isSeed) return -Infinity;
      score -= SLOW_SEED + preparation.lines.length / 4;
    }
    if (!this.admits(item, isSeed)) return -Infinity;
    if (shunned.some((wish) => hintsOf(wish, choice)) && !(isSeed && this.isNamed(choice))) return -Infinity;
    for (const wish of wishes)
      if (carriesPlainly(wish, choice)) score += CARRIED_WISH * (choice.toBuy.length > 0 ? 2 : 1);
    const { budgets } = this.order;
    for (let at = 0; at < budgets.length; at++)
      score -= (THRIFT * this.daring ** 2 * this.spentOn(choice)[at]) / budgets[at].most;
    if (preparation && preparation.minutes > LONG_MINUTES && effort.name === 'prep day') score += PREP_DAY;
    if (this.order.shelf && isBlandCenter(choice)) score -= BLAND_CENTER;
    if (isSeed) return score;
    if (
      UNSAFE.onlyIfAsked.includes(profile.food.name) &&
      !wishes.some(({ foods }) => foods?.includes(profile.food.name))
    )
      return -Infinity;
    if (profile.food.name.startsWith('vegan ') && this.order.constraints.isEmpty) score -= UNASKED_VEGAN;
    // Salt and water are no ingredients of their own, though a toddy needs its hot water.
    if (profile.food.traits.has('staple') && !profile.food.traits.has('hot')) return -Infinity;
    const { leanings } = this.learned;
    let liking = 0;
    for (const food of profile.foods)
      liking += this.along(LIKED_FOOD) * leanings.toFood(food) + WELL_RATED * leanings.ratingOf(food);
    score += liking / profile.foods.length - REPEATED_FOOD * (this.repeats.get(profile.food) ?? 0);
    for (const { food, weight } of taste?.foods ?? []) if (holds(choice, food)) score += leaningOf(weight);
    return score;
  }

  /** What two ingredients are worth together, where no rule speaks against them. */
  pair(first: Choice, second: Choice): number {
    const { profile: a } = first;
    const { profile: b } = second;
    let score =
      this.knowledge.critic.pair(a, b, this.novelty) + this.likedPair * this.learned.affinity.between(a.food, b.food);
    if (!this.order.taste) return score;
    for (const { first: one, second: other, weight } of this.order.taste.pairs) {
      if ((holds(first, one) && holds(second, other)) || (holds(first, other) && holds(second, one)))
        score += 2 * leaningOf(weight);
    }
    return score;
  }

  /** What the ingredients are worth as a whole, with each candidate for the last of them. */
  wholeBeside(others: readonly Choice[]): (last: Choice) => number {
    const { effort, wishes, shelf } = this.order;
    let components = 0;
    const shopping = shelf && shoppingBeside(others);
    const wantsMade = shelf !== undefined && !others.some(isHouseMade);
    for (const other of others) components += Number(isComponent(other));
    const unmet = wishes.filter((wish) => needsCarrying(wish) && !others.some((other) => carries(wish, other)));
    const judge = this.knowledge.critic.wholeBeside(
      others.map(({ profile }) => profile),
      this.novelty,
    );
    return (last) => {
      if (components + Number(isComponent(last)) > effort.components) return -Infinity;
      let score = judge(last.profile) - (shopping?.(last) ?? 0);
      if (wantsMade && !isHouseMade(last)) score -= NOTHING_MADE;
      for (const wish of unmet) if (!carries(wish, last)) score -= UNMET_WISH;
      return score;
    };
  }

  /** Whether a seed is this very food. Whoever asks for cheese in pregnancy has not named brie, nor with peach its liqueur. */
  private isNamed({ profile }: Choice): boolean {
    return this.order.seeds.some(({ item }) => item.ingredient.food === profile.food);
  }

  /** Of each budget. Many palettes list the same item. */
  private spentOn(choice: Choice): number[] {
    const { item, job } = choice;
    return remembered(
      remembered(this.spent, item, () => new Map()),
      job,
      () => {
        const portion = throughLines(this.knowledge.craft.roughly(choice), item);
        return this.order.budgets.map(({ spentOn }) => spentOn(portion) ?? Infinity);
      },
    );
  }

  private along([classic, surprising]: Span): number {
    return classic + (surprising - classic) * this.order.adventure;
  }
}

/** A main that is prepared doesn't count as one. */
const isComponent = ({ profile, job }: Choice): boolean => profile.isMixed && job !== 'main';

/** Tofu, beans or a mushroom, with nothing done to them but cooking. */
const isBlandCenter = ({ job, item: { ingredient, flavor, preparation } }: Choice): boolean =>
  job === 'main' &&
  flavor.intensity <= 1 &&
  flavor.salty <= 1 &&
  !preparation?.way &&
  !preparation?.lines.length &&
  ingredient.madeFrom.length === 0;

const isHouseMade = ({ profile, item }: Choice): boolean => profile.isMixed || item.ingredient.prep !== undefined;

const holds = ({ profile }: Choice, kind: Food): boolean => profile.foods.some((food) => isKindOf(food, kind));
