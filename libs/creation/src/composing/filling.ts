import { hashOf } from '@montagu/core';
import type { Item, Palette } from '@montagu/dishes';
import type { Choice, Knowledge } from '../knowledge.js';
import type { Chance } from './chance.js';
import { clashesIn } from './clashes.js';
import { NO_RESTRAINT, type Restraint } from './habits.js';
import type { Place } from './layouts.js';
import type { Scorer } from './scorer.js';

/** A choice, with what it is worth by itself and what chance adds to that. */
export interface Option {
  readonly choice: Choice;
  readonly worth: number;
  readonly chance: number;
}

/** When a palette has nothing that will do, this many of the likeliest things stand in. */
const STAND_INS = 8;
const NEAREST = 3;
const MOST_PASSES = 2;
/** An option that is this far behind the best by itself is not tried beside the others, once one will do. */
const FAR_BEHIND = 1;
/** What an optional ingredient has to add, since a tight recipe is better than a crowded one. */
const CROWDING = 0.25;

/** A recipe's options, place by place. An optional place may have none. */
export interface Filling {
  readonly picked: readonly (Option | undefined)[];
  /** For each place, how far each of its options was behind the one picked. A kitchen's shelf has too many to weigh them all. */
  readonly shortfalls: readonly number[][];
}

export const byWorth = (a: Option, b: Option): number => b.worth + b.chance - a.worth - a.chance;

export const othersOf = (at: number, choices: readonly (Choice | undefined)[]): Choice[] =>
  choices.filter((choice, other): choice is Choice => other !== at && choice !== undefined);

/** Fills the places of one palette's recipes. */
export class Filler {
  private readonly clashes: (first: Choice, second: Choice) => number;
  private readonly options = new Map<string, Option[]>();

  constructor(
    private readonly palette: Palette,
    private readonly scorer: Scorer,
    private readonly knowledge: Knowledge,
    private readonly chance: Chance,
    private readonly restraint: Restraint = NO_RESTRAINT,
  ) {
    this.clashes = clashesIn(palette, knowledge.craft);
  }

  optionsFor({ job, seed }: Place): Option[] {
    if (seed) return this.scored(seed, true);
    let options = this.options.get(job);
    if (options) return options;
    const { palette, knowledge, scorer } = this;
    options = this.scored((scorer.order.shelf ?? knowledge).choicesOf(palette, job));
    const isThin = options.length < (scorer.daring > 1 ? STAND_INS : 1);
    if (isThin && !scorer.order.shelf?.isStrict) options = [...options, ...this.standIns(job)].sort(byWorth);
    this.options.set(job, options);
    return options;
  }

  /** What is most like something that was ruled out, whichever palette lists it. */
  nearestTo({ job, item }: Choice): Option[] {
    const { knowledge, palette } = this;
    const nearest: Choice[] = [];
    for (const other of knowledge.alike(item.ingredient.food, job)) {
      if (nearest.length === NEAREST) break;
      if (this.mayStandIn(other, job)) nearest.push(knowledge.choiceOf(other, job, palette, true));
    }
    return this.asKitchenMakes(nearest);
  }

  /**
   * Fills the places in a random order, each with the best beside those before it, and then swaps one ingredient at a time
   * for as long as that helps. Nothing, if some place can't be filled.
   */
  fill(places: readonly Place[]): Filling | undefined {
    const options = places.map((place) => this.optionsFor(place));
    // Seeds go first, and then the places that only a component can fill, while there is room for one.
    const turns = places.map(({ seed, isOptional }, at) => {
      if (seed || isOptional) return seed ? -2 : 1;
      return options[at].every(({ choice }) => choice.profile.isMixed) ? -1 : this.chance.draw(at);
    });
    const order = places.map((_, at) => at).sort((a, b) => turns[a] - turns[b]);
    const picked = new Array<Option | undefined>(places.length).fill(undefined);
    const choices = new Array<Choice | undefined>(places.length).fill(undefined);
    const shortfalls = new Array<number[]>(places.length);
    // A place need not be tried again unless another has changed since its last turn.
    for (let turn = 0, end = order.length; turn < end; turn++) {
      const at = order[turn % order.length];
      const best = this.bestFor(at, options[at], choices);
      if (!best && !places[at].isOptional) return undefined;
      const empty = places[at].isOptional ? this.emptyAt(at, places[at], choices) : -Infinity;
      const option = best && best.score > empty ? best.option : undefined;
      const highest = option ? best!.score : empty;
      const behind = (shortfalls[at] = best?.scores ?? []);
      behind.push(empty);
      for (let each = 0; each < behind.length; each++) behind[each] = highest - behind[each];
      if (option !== picked[at]) end = Math.min(turn + order.length, MOST_PASSES * order.length);
      picked[at] = option;
      choices[at] = option?.choice;
    }
    return { picked, shortfalls };
  }

  /** The best option for one place, beside the other choices. The options are in order of `byWorth`. */
  bestFor(
    at: number,
    options: readonly Option[],
    choices: readonly (Choice | undefined)[],
  ): { option: Option; score: number; scores: number[] } | undefined {
    const { scorer } = this;
    const others = othersOf(at, choices);
    const wholeWith = scorer.wholeBeside(others);
    // A wish, a clash or a repeated flavor can outweigh much.
    const isOfShelf = scorer.order.shelf !== undefined;
    const isSearching = scorer.order.wishes.length > 0 || isOfShelf;
    const scores: number[] = [];
    let best: Option | undefined;
    let highest = -Infinity;
    let bestContext = -Infinity;
    for (const option of options) {
      if (option.worth + option.chance + bestContext + FAR_BEHIND < highest && !isSearching) break;
      let context = wholeWith(option.choice);
      if (isOfShelf && best) {
        // Clashes are slow to find, and only ever take away.
        let most = context;
        for (const other of others) most += scorer.pair(option.choice, other);
        if (option.worth + option.chance + most <= highest) continue;
      }
      for (let other = 0; other < others.length && context > -Infinity; other++)
        context += this.pair(option.choice, others[other]);
      bestContext = Math.max(bestContext, context);
      const score = option.worth + option.chance + context;
      scores.push(score);
      if (score <= highest) continue;
      best = option;
      highest = score;
    }
    return best && { option: best, score: highest, scores };
  }

  /** Leaves chance out, so that recipes of different palettes can be compared. */
  worthOf(picked: readonly Option[]): number {
    const choices = picked.map(({ choice }) => choice);
    let score = this.scorer.wholeBeside(choices.slice(1))(choices[0]);
    picked.forEach(({ choice, worth }, at) => {
      score += worth;
      for (let other = 0; other < at; other++) score += this.pair(choice, choices[other]);
    });
    return score;
  }

  /** The score for leaving a place empty, on the scale of `bestFor`. */
  private emptyAt(at: number, { job }: Place, choices: readonly (Choice | undefined)[]): number {
    const [last, ...others] = othersOf(at, choices);
    return this.scorer.wholeBeside(others)(last) + CROWDING + this.chance.noise(hashOf(job));
  }

  private pair(first: Choice, second: Choice): number {
    return this.scorer.pair(first, second) - this.clashes(first, second);
  }

  private scored(choices: readonly Choice[], isSeed = false): Option[] {
    const options: Option[] = [];
    for (const choice of choices) {
      const worth = this.scorer.choice(choice, isSeed);
      if (worth === -Infinity) continue;
      const { hash, food } = choice.profile;
      const option = { choice, worth, chance: this.chance.noise(hash) - (isSeed ? 0 : this.restraint(food)) };
      // Sorting by insertion is the quickest for so few.
      let at = options.length;
      for (; at > 0 && byWorth(option, options[at - 1]) < 0; at--) options[at] = options[at - 1];
      options[at] = option;
    }
    return options;
  }

  private standIns(job: string): Option[] {
    return this.asKitchenMakes(
      this.knowledge.standIns(this.palette, job, STAND_INS, (item) => this.mayStandIn(item, job)),
    );
  }

  private asKitchenMakes(choices: readonly Choice[]): Option[] {
    const { shelf } = this.scorer.order;
    return this.scored(shelf ? choices.flatMap((choice) => shelf.adapted(choice) ?? []) : choices);
  }

  /** Components come from the palette alone, which keeps room for them. */
  private mayStandIn(item: Item, job: string): boolean {
    const { preparation } = item;
    const isWork =
      preparation !== undefined &&
      (preparation.minutes > this.scorer.order.effort.minutes || (job !== 'main' && preparation.lines.length > 0));
    return !isWork && this.scorer.admits(item);
  }
}
