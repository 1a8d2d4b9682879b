import type { Palette } from '@montagu/dishes';
import type { Choice, Knowledge } from '../knowledge.js';
import { clashesIn } from './clashes.js';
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
const MOST_PASSES = 2;
/** An option that is this far behind the best by itself is not tried beside the others, once one will do. */
const FAR_BEHIND = 1;

export const byWorth = (a: Option, b: Option): number => b.worth + b.chance - a.worth - a.chance;

/** Fills the places of one palette's recipes. */
export class Filler {
  private readonly clashes: (first: Choice, second: Choice) => number;
  private readonly options = new Map<string, Option[]>();

  constructor(
    private readonly palette: Palette,
    private readonly scorer: Scorer,
    private readonly knowledge: Knowledge,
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
    if (isThin && !scorer.order.shelf?.isAll) options = [...options, ...this.standIns(job)].sort(byWorth);
    this.options.set(job, options);
    return options;
  }

  /**
   * Fills the places in a random order, each with the best beside those before it, and then swaps one ingredient at a time
   * for as long as that helps. Nothing, if some place can't be filled.
   */
  fill(places: readonly Place[]): Option[] | undefined {
    const { scorer } = this;
    const options = places.map((place) => this.optionsFor(place));
    // Seeds go first, and then the places that only a component can fill, while there is room for one.
    const turn = (at: number): number =>
      places[at].seed ? -2 : options[at].every(({ choice }) => choice.profile.isMixed) ? -1 : scorer.draw(at);
    const turns = places.map((_, at) => at).sort((a, b) => turn(a) - turn(b));
    const picked = new Array<Option>(places.length);
    const choices = new Array<Choice | undefined>(places.length).fill(undefined);
    for (let pass = 0, hasChanged = true; hasChanged && pass < MOST_PASSES; pass++) {
      hasChanged = false;
      for (const at of turns) {
        const best = this.bestFor(at, options[at], choices)?.option;
        if (!best) return undefined;
        hasChanged ||= best !== picked[at];
        [picked[at], choices[at]] = [best, best.choice];
      }
    }
    return picked;
  }

  /** The best option for one place, beside the other choices. The options are in order of `byWorth`. */
  bestFor(
    at: number,
    options: readonly Option[],
    choices: readonly (Choice | undefined)[],
  ): { option: Option; score: number } | undefined {
    const { scorer } = this;
    const others = choices.filter((choice, other): choice is Choice => other !== at && choice !== undefined);
    const wholeWith = scorer.wholeBeside(others);
    // A wish, a clash or a repeated flavor can outweigh much.
    const isSearching = scorer.order.wishes.length > 0 || scorer.order.shelf !== undefined;
    let best: Option | undefined;
    let [highest, bestContext] = [-Infinity, -Infinity];
    for (const option of options) {
      if (option.worth + option.chance + bestContext + FAR_BEHIND < highest && !isSearching) break;
      let context = wholeWith(option.choice);
      for (let other = 0; other < others.length && context > -Infinity; other++)
        context += this.pair(option.choice, others[other]);
      bestContext = Math.max(bestContext, context);
      const score = option.worth + option.chance + context;
      if (score > highest) [best, highest] = [option, score];
    }
    return best && { option: best, score: highest };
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

  private pair(first: Choice, second: Choice): number {
    return this.scorer.pair(first, second) - this.clashes(first, second);
  }

  private scored(choices: readonly Choice[], isSeed = false): Option[] {
    const { scorer } = this;
    return choices
      .map((choice) => ({ choice, worth: scorer.choice(choice, isSeed), chance: scorer.itemChance(choice) }))
      .filter(({ worth }) => worth > -Infinity)
      .sort(byWorth);
  }

  private standIns(job: string): Option[] {
    const { palette, knowledge, scorer } = this;
    const { shelf, effort } = scorer.order;
    const choices: Choice[] = [];
    for (const item of knowledge.standIns(palette, job)) {
      const { preparation } = item;
      // Components come from the palette alone, which keeps room for them.
      const isWork =
        preparation && (preparation.minutes > effort.minutes || (job !== 'main' && preparation.lines.length > 0));
      if (!isWork && scorer.admits(item) && choices.push(knowledge.choiceOf(item, job, palette, false)) === STAND_INS)
        break;
    }
    return this.scored(shelf ? choices.flatMap((choice) => shelf.adapted(choice) ?? []) : choices);
  }
}
