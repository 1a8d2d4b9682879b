import { TopK } from '@montagu/core';
import type { Draft, Form, Palette } from '@montagu/dishes';
import type { Choice, Knowledge } from '../knowledge.js';
import { carries, needsCarrying } from '../wishes/wish.js';
import { Filler, type Option } from './filling.js';
import { formPenalty, layoutsOf, type Place } from './layouts.js';
import type { Scorer } from './scorer.js';
import { placingsFor, type Placings } from './seeds.js';

/** A draft, with the choices that it was made from, in the same order as its parts. */
export interface Candidate extends Draft {
  readonly choices: readonly Choice[];
  /** Those that a seed fills. */
  readonly asked: readonly Choice[];
  readonly score: number;
  readonly riffOn?: string;
}

/** How many palettes an attempt tries, and for how many recipes each also gets a second form. */
const PALETTES_TRIED = 18;
const SECOND_FORMS = 6;
/** What makes a palette unpromising, before any recipe of it has been tried. */
const NO_FORM = 1.5;
const NO_CARRIER = 3;
const SHELF_WEIGHT = 4;
/** The penalty for each place that a small shelf leaves empty. */
const LEFT_EMPTY = 1.5;
/** A palette this far behind the best counts as about a third of a rival. With fewer rivals than enough, chance counts for more. */
const RIVAL = 0.3;
const ENOUGH_RIVALS = 18;
const NARROWNESS_POWER = 0.55;

export function candidateOf(
  palette: Palette,
  form: Form,
  places: readonly Place[],
  picked: readonly Option[],
  score: number,
  { craft }: Knowledge,
): Candidate {
  const jobs = Object.keys(craft.jobs);
  const order = places.map((_, at) => at).sort((a, b) => jobs.indexOf(places[a].job) - jobs.indexOf(places[b].job));
  return {
    palette,
    form,
    parts: order.map((at) => ({ job: places[at].job, model: places[at].model, item: picked[at].choice.item })),
    choices: order.map((at) => picked[at].choice),
    asked: order.flatMap((at) => (places[at].seed ? picked[at].choice : [])),
    score,
  };
}

/** Draws recipes for one order, and improves each. */
export class Composer {
  /** The role of something that nothing could be, for the error if no recipe comes of it. */
  unfilled?: string;
  private readonly forms = new Map<Form, number>();
  private readonly promises: number[];
  private readonly placings: Placings[];
  /** Whether much is asked at once, so that more has to be tried. */
  private readonly isHard: boolean;

  constructor(
    private readonly scorer: Scorer,
    private readonly knowledge: Knowledge,
  ) {
    for (const form of knowledge.craft.forms.values()) {
      const penalty = formPenalty(form, scorer.order);
      if (penalty < Infinity) this.forms.set(form, penalty);
    }
    const { seeds, wishes, shelf, constraints, theme } = scorer.order;
    this.isHard = seeds.length > 1 || wishes.length > 0 || !constraints.isEmpty || Boolean(shelf ?? theme);
    this.placings = seeds.map((seed) => placingsFor(seed, knowledge));
    this.promises = knowledge.palettes.map((palette, at) => this.promiseOf(palette, at));
    const odds = knowledge.palettes.map((palette, at) =>
      Math.exp((this.promises[at] + scorer.palette(palette, 0)) / RIVAL),
    );
    const rivals = odds.reduce((sum, each) => sum + each, 0) / Math.max(...odds);
    if (rivals < ENOUGH_RIVALS && !scorer.order.shelf) scorer.narrowness = (ENOUGH_RIVALS / rivals) ** NARROWNESS_POWER;
  }

  /** The likeliest palettes for the order, at this attempt. `bonusOf` adds to each one's promise. */
  palettes(bonusOf: (at: number) => number = () => 0): Palette[] {
    const best = new TopK<Palette>(PALETTES_TRIED * (this.isHard || this.scorer.daring > 1 ? 2 : 1));
    this.knowledge.palettes.forEach((palette, at) =>
      best.offer(palette, this.promises[at] + this.scorer.palette(palette) + bonusOf(at)),
    );
    return best.items;
  }

  /** Each seed's placings, as the kitchen would make them. */
  seedsIn(palette: Palette): Choice[][] {
    const { shelf, seeds } = this.scorer.order;
    return this.placings.map((placings, at) => {
      const choices = placings.in(palette);
      return shelf ? choices.flatMap((choice) => shelf.asked(choice, seeds[at], palette)) : choices;
    });
  }

  candidatesOf(palettes: readonly Palette[]): Candidate[] {
    const { scorer, knowledge } = this;
    const candidates: Candidate[] = [];
    for (const palette of palettes) {
      const filler = new Filler(palette, scorer, knowledge);
      let tried = 0;
      for (const layout of layoutsOf(palette, this.forms, this.seedsIn(palette), scorer, knowledge)) {
        const places = this.fillable(layout.places, filler);
        if (!places) continue;
        const picked = filler.fill(places);
        const score = layout.score + scorer.palette(palette) - LEFT_EMPTY * (layout.places.length - places.length);
        if (picked)
          candidates.push(candidateOf(palette, layout.form, places, picked, score + filler.worthOf(picked), knowledge));
        if (++tried >= (this.isHard || candidates.length < SECOND_FORMS ? 2 : 1) * scorer.daring) break;
      }
    }
    return candidates;
  }

  /** The places, less any that nothing can fill. Nothing, if the recipe can't do without one of those. */
  private fillable(places: readonly Place[], filler: Filler): readonly Place[] | undefined {
    const { shrinks, jobs } = this.knowledge.craft;
    const empty = places.filter((place) => filler.optionsFor(place).length === 0);
    const mayShrink = shrinks && this.scorer.order.size === undefined;
    const missed = empty.find((place) => !mayShrink || place.seed !== undefined || places.indexOf(place) < 2);
    if (missed) this.unfilled ??= jobs[missed.job].role;
    return missed ? undefined : places.filter((place) => !empty.includes(place));
  }

  private promiseOf(palette: Palette, at: number): number {
    const { knowledge } = this;
    const { wishes, shelf, size } = this.scorer.order;
    const choices = (): Choice[] => [...palette.jobs.keys()].flatMap((job) => knowledge.choicesOf(palette, job));
    let formless = NO_FORM * 2;
    for (const name of palette.forms) {
      const form = knowledge.craft.forms.get(name)!;
      const isSized = size === undefined || knowledge.craft.shrinks || form.needs.length <= size;
      if (this.forms.has(form)) formless = Math.min(formless, this.forms.get(form)! + (isSized ? 0 : NO_FORM));
    }
    let promise =
      this.scorer.seedsIn(at) +
      this.scorer.tasteFor(palette) -
      formless -
      (shelf ? SHELF_WEIGHT * shelf.penaltyOf(palette) : 0);
    for (const { promises } of this.placings) promise += promises[at];
    for (const wish of wishes)
      if (needsCarrying(wish) && !choices().some((choice) => carries(wish, choice))) promise -= NO_CARRIER;
    return promise;
  }
}
