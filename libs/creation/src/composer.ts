import { seededRandom, type Random } from '@montagu/core';
import { isKindOf, type Food } from '@montagu/foods';
import type { Larder } from './larder.js';
import type { Order } from './order.js';
import type { Need, Parts, Plan, Rules } from './rules.js';

type Span = readonly [classic: number, surprising: number];
/** How much chance counts beside coherence. */
const HEAT: Span = [0.06, 0.55];
/** The reward for being common, among foods below middling support and among those above it. */
const REWARD_BELOW: Span = [0.5, 0.05];
const REWARD_ABOVE: Span = [0.3, -0.3];

const FIRST_HEAT = 0.35;
/** The first partner sets the theme, so it is the pick that most needs to vary. */
const OPENING = 2;
const SEED_VOICE = 1.5;
/** A mild taste only breaks ties. A dislike counts for more than a liking, since one hated food spoils a recipe. */
const leaningOf = (weight: number): number => weight * (0.6 + Math.abs(weight)) * (weight < 0 ? 1.6 : 1);
/** What a food loses for being in an earlier result, and how much of that is left one result later. */
const REPEAT = 0.7;
const REPEAT_FADE = 0.8;
/** With no size asked for, the least coherence at which a food joins a complete recipe, and one that is still small. */
const WORTH_ADDING = 0.1;
const BEARABLE = -1;

const NOISE_SPAN = 1 << 14;
/** Gumbel noise: the best score after adding it is a draw from the softmax, with no exponentials in the loop. */
function noiseFor(foodCount: number): Float32Array {
  const random = seededRandom(1);
  // The far tail is cut, since one wild draw in a hundred would spoil most recipes.
  return new Float32Array(NOISE_SPAN + foodCount).map(() => -Math.log(-Math.log(0.001 + 0.979 * random())));
}

const along = ([classic, surprising]: Span, adventure: number): number => classic + (surprising - classic) * adventure;

/** Picks a recipe's foods one at a time, each for its coherence with those before it. Its arrays serve every order. */
export class Composer {
  /** The need that the last failed `compose` could not meet, if that was the trouble. */
  unmet?: Need;
  private order!: Order;
  /** How many of the larder's foods the order draws on. */
  private reach = 0;
  private readonly appeal: Float32Array;
  private readonly repeats: Float32Array;
  private readonly scores: Float32Array;
  private readonly noise: Float32Array;
  private foods: Food[] = [];
  private held: Parts = 0;
  private barred: Parts = 0;
  private voices = 0;
  private readonly tallies = new Uint8Array(32);

  constructor(
    private readonly larder: Larder,
    private readonly rules: Rules,
  ) {
    [this.appeal, this.repeats, this.scores] = [0, 1, 2].map(() => new Float32Array(larder.foods.length));
    this.noise = noiseFor(larder.foods.length);
  }

  begin(order: Order): void {
    this.order = order;
    this.repeats.fill(0);
    const { foods, regulars, places } = this.larder;
    let reach = order.constraints.only ? foods.length : regulars;
    for (const { food, weight } of order.taste?.foods ?? [])
      if (weight > 0) reach = Math.max(reach, places[food.id] + 1);
    this.weigh(reach);
  }

  /** Draws on the whole vocabulary for the rest of the order. False if it already did. */
  widen(): boolean {
    if (this.reach === this.larder.foods.length) return false;
    this.weigh(this.larder.foods.length);
    return true;
  }

  /** Steers later recipes of the order away from these foods. */
  remember(foods: readonly Food[]): void {
    const { repeats, reach } = this;
    for (let place = 0; place < reach; place++)
      repeats[place] = repeats[place] < 0.01 ? 0 : repeats[place] * REPEAT_FADE;
    for (const { id } of foods) if (this.larder.places[id] >= 0) repeats[this.larder.places[id]] += REPEAT;
  }

  /** `daring` adds to the heat, for when the likeliest recipes have been turned down. */
  compose(plan: Plan, random: Random, daring: number): Food[] | undefined {
    const { seeds, size, adventure } = this.order;
    const heat = along(HEAT, adventure ** 1.5) + daring;
    const [fewest, most] = plan.sizes;
    const target = size ?? Math.max(fewest + Math.floor(random() * (most - fewest + 1)), seeds.length + 1);
    this.clear(plan);
    for (const seed of seeds) this.add(seed, plan, SEED_VOICE);
    for (const need of plan.needs) {
      if (this.held & need.parts) continue;
      if (this.foods.length === size) return undefined;
      if (this.pick(need.parts, plan, random, heat, -Infinity)) continue;
      this.unmet = need;
      return undefined;
    }
    const floor = size === undefined ? BEARABLE : -Infinity;
    let wants = plan.wants;
    for (let room = Math.min(target, this.rules.mostIngredients) - this.foods.length; room > 0; room--) {
      wants = wants.filter((parts) => !(this.held & parts));
      // What the plan wants waits for the last places, so that the closest partners set the theme.
      const wanted = wants.length < room ? 0 : wants.reduce((all, parts) => all | parts);
      if (wanted && this.pick(wanted, plan, random, heat, floor)) continue;
      const isComplete = size === undefined && daring === 0 && wants.length === 0 && this.foods.length >= fewest;
      if (!this.pick(plan.allows, plan, random, heat, isComplete ? WORTH_ADDING : floor)) break;
    }
    return size === undefined || this.foods.length === size ? this.foods : undefined;
  }

  /** Works out what each food is worth to this order before anything is chosen. */
  private weigh(reach: number): void {
    const { appeal, larder } = this;
    const { commonness, mayContain, vague, places } = larder;
    const { adventure, constraints, taste } = this.order;
    const { forbidden, only } = constraints;
    const [below, above] = [REWARD_BELOW, REWARD_ABOVE].map(
      (reward) => along(reward, adventure) + this.rules.familiarity,
    );
    this.reach = reach;
    for (let place = 0; place < reach; place++) {
      const common = commonness[place];
      const barred =
        mayContain[place] & forbidden ||
        constraints.leavesOut(larder.foods[place]) ||
        (only ? !only.has(larder.foods[place]) : vague[place]);
      appeal[place] = barred ? -Infinity : common * (common < 0 ? below : above);
    }
    for (const { food, weight } of taste?.foods ?? []) this.lean(appeal, food, leaningOf(weight));
  }

  /** A liking for a food is a liking for its kinds. */
  private lean(scores: Float32Array, food: Food, amount: number): void {
    if (this.larder.places[food.id] >= 0) scores[this.larder.places[food.id]] += amount;
    for (const kind of food.children) this.lean(scores, kind, amount);
  }

  private clear(plan: Plan): void {
    this.foods = [];
    this.unmet = undefined;
    this.held = this.voices = 0;
    this.barred = plan.bans;
    this.tallies.fill(0);
    this.scores.fill(0, 0, this.reach);
  }

  private add(food: Food, plan: Plan, emphasis: number): void {
    const { scores, reach } = this;
    const parts = this.rules.partsOf(food);
    this.foods.push(food);
    this.held |= parts;
    this.voices += emphasis * this.rules.voiceOf(food);
    for (let at = 0; at < plan.limits.length; at++) {
      const limit = plan.limits[at];
      if (parts & limit[0] && ++this.tallies[at] >= limit[1]) this.barred |= limit[0];
    }
    const pull = this.larder.pullOf(food, reach);
    for (let place = 0; place < reach; place++) scores[place] += emphasis * pull[place];
    if (!this.order.taste) return;
    for (const { first, second, weight } of this.order.taste.pairs) {
      if (isKindOf(food, first)) this.lean(scores, second, 2 * leaningOf(weight));
      if (isKindOf(food, second)) this.lean(scores, first, 2 * leaningOf(weight));
    }
  }

  /** Adds the best food of these parts, if one scores above `floor`. */
  private pick(wanted: Parts, plan: Plan, random: Random, heat: number, floor: number): boolean {
    const { scores, appeal, repeats, noise, reach, barred } = this;
    const { parts } = this.larder;
    const doubts = this.larder.doubtsUnder(plan, reach);
    const offset = Math.floor(random() * NOISE_SPAN);
    // Agreement among many foods counts for more than one food's word, but not in proportion.
    const scale = 1 / Math.sqrt(this.voices || 1);
    // With nothing to cohere with, any food would do, and a cool draw would always open with the same few.
    const spread = this.foods.length === 0 ? FIRST_HEAT + heat : this.foods.length === 1 ? OPENING * heat : heat;
    let best = -1;
    let highest = -Infinity;
    for (let place = 0; place < reach; place++) {
      if (!(parts[place] & wanted) || parts[place] & barred) continue;
      const score =
        scores[place] * scale + appeal[place] - repeats[place] - doubts[place] + spread * noise[offset + place];
      if (score <= highest) continue;
      highest = score;
      best = place;
    }
    if (best < 0 || scores[best] * scale < floor) return false;
    this.add(this.larder.foods[best], plan, 1);
    return true;
  }
}
