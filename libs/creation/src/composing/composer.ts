import { remembered, TopK, type Steps } from '@montagu/core';
import type { Draft, Form, Palette } from '@montagu/dishes';
import type { Choice, Knowledge } from '../knowledge.js';
import { needsCarrying } from '../wishes/wish.js';
import { NO_CHANCE, type Chance } from './chance.js';
import { Filler, type Option } from './filling.js';
import { habitsIn, NO_RESTRAINT, restraintOf } from './habits.js';
import { formsAllowedBy, layoutsOf, type Allowed, type Layout, type Place } from './layouts.js';
import type { Scorer } from './scorer.js';
import { placingsFor, type Placings } from './seeds.js';
import type { Finding, Prospect, Survey } from './surveys.js';
import { temperaturesFor } from './temperature.js';

/** A draft, with the choices that it was made from, in the same order as its parts. */
export interface Candidate extends Draft {
  readonly choices: readonly Choice[];
  /** Those that a seed fills. */
  readonly asked: readonly Choice[];
  readonly riffOn?: string;
  /** Those that a riff's recipe doesn't have. */
  readonly changed?: readonly Choice[];
}

/** How many palettes an attempt tries. Until it has so many recipes, each also gets a second form. */
const PALETTES_TRIED = 18;
const SECOND_FORMS = 5;
/** What makes a palette unpromising, before any recipe of it has been tried. */
const NO_FORM = 1.5;
const NO_CARRIER = 3;
const SHELF_WEIGHT = 4;
/** The penalty for each place that a small shelf leaves empty. */
const LEFT_EMPTY = 1.5;
/** No chance lifts a recipe that is further behind the best than this. */
const MOST_BEHIND = 1.15;
/** In a kitchen, so many palettes have a chance, unless they are this far behind. */
const KITCHEN_CHOICE = { palettes: 8, behind: 2.2 };
/** Forms get this share of the chance that palettes do. */
const FORM_CHANCE = 0.5;
/** So many of the best draws are tried again if turned down, as if they were this much less promising. */
const SECOND_TRIES = 3;
const SECOND_TRY = 0.2;

const byPromise = (a: { promise: number }, b: { promise: number }): number => b.promise - a.promise;

/** A palette's forms often come to the same ingredients, so only its first counts toward variety. */
const firstOfEach = (prospects: readonly Prospect[]): Prospect[] =>
  prospects.filter((each) => prospects.find(({ palette }) => palette === each.palette) === each);

export function candidateOf(
  palette: Palette,
  form: Form,
  places: readonly Place[],
  picked: readonly (Option | undefined)[],
  { craft }: Knowledge,
): Candidate {
  const jobs = Object.keys(craft.jobs);
  const filled = places
    .flatMap(({ job, model, seed }, at) => (picked[at] ? { job, model, seed, choice: picked[at].choice } : []))
    .sort((a, b) => jobs.indexOf(a.job) - jobs.indexOf(b.job));
  return {
    palette,
    form,
    parts: filled.map(({ job, model, choice }) => ({ job, model, item: choice.item })),
    choices: filled.map(({ choice }) => choice),
    asked: filled.flatMap(({ seed, choice }) => (seed ? choice : [])),
  };
}

/** Draws recipes for one order, and improves each. */
export class Composer {
  /** The role of something that nothing could be, for the error if no recipe comes of it. */
  unfilled?: string;
  private readonly forms: Allowed[];
  private readonly formsByName: ReadonlyMap<string, Allowed>;
  private readonly promises: number[];
  private readonly placings: Placings[];
  /** Whether much is asked at once, so that more has to be tried. */
  private readonly isHard: boolean;

  constructor(
    private readonly scorer: Scorer,
    private readonly knowledge: Knowledge,
    private readonly survey: Survey,
  ) {
    this.forms = formsAllowedBy(scorer, knowledge);
    this.formsByName = new Map(this.forms.map((allowed) => [allowed.form.name, allowed]));
    const { seeds, wishes, shelf, constraints, theme } = scorer.order;
    this.isHard = seeds.length > 1 || wishes.length > 0 || !constraints.isEmpty || Boolean(shelf ?? theme);
    this.placings = seeds.map((seed) => placingsFor(seed, knowledge));
    this.promises = survey.promises ??= knowledge.palettes.map((palette, at) => this.promiseOf(palette, at));
  }

  /** The likeliest palettes for the order, at this attempt. `bonusOf` adds to each one's promise. */
  palettes(chance: Chance, bonusOf: (at: number) => number = () => 0): Palette[] {
    const { scorer, survey } = this;
    const { palettes, hashes } = this.knowledge;
    const weigh = (): number[] => palettes.map((palette, at) => this.promises[at] + scorer.palette(palette));
    const worths = scorer.isFresh ? (survey.worths ??= weigh()) : weigh();
    const best = new TopK<Palette>(PALETTES_TRIED * (this.isHard || scorer.daring > 1 ? 2 : 1));
    palettes.forEach((palette, at) => best.offer(palette, worths[at] + chance.noise(hashes[at]) + bonusOf(at)));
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

  noiseOf(subject: Palette | Form, chance: Chance): number {
    return chance.noise(this.knowledge.noteOn(subject).hash);
  }

  /**
   * Finds each palette's best recipes, and from them how much chance the order needs for variety. Then draws recipes
   * with that much, the most promising first, for as long as they are turned down. It yields nothing between steps.
   */
  *candidatesOf(palettes: readonly Palette[], chance: Chance): Generator<Candidate | void> {
    const { scorer, knowledge } = this;
    const all = (yield* this.prospectsIn(palettes)).sort((a, b) => b.score - a.score);
    const prospects = this.leading(all);
    const temperatures = temperaturesFor(firstOfEach(prospects), chance.temperature, scorer.variety);
    const [ofPalettes, ofPlaces] = [chance.at(temperatures.palettes), chance.at(temperatures.places * scorer.daring)];
    const habitOf = scorer.shunsHabits ? habitsIn(prospects, ofPalettes) : undefined;
    const restraint = scorer.shunsHabits ? restraintOf(chance) : NO_RESTRAINT;
    const firsts = prospects
      .map((prospect) => {
        const noise =
          this.noiseOf(prospect.palette, ofPalettes) + FORM_CHANCE * this.noiseOf(prospect.form, ofPalettes);
        const held = prospect.foods.reduce((sum, food) => sum + restraint(food), 0);
        return { prospect, promise: prospect.score + noise - held - (habitOf?.(prospect) ?? 0) };
      })
      .sort(byPromise);
    const seconds = firsts.slice(0, SECOND_TRIES).map((draw) => ({ ...draw, promise: draw.promise - SECOND_TRY }));
    const draws = [...firsts, ...seconds].sort(byPromise).map(({ prospect }) => prospect);
    for (const [at, { palette, form, places }] of [...draws, ...all.slice(prospects.length)].entries()) {
      const filling = new Filler(palette, scorer, knowledge, ofPlaces.again(at), restraint).fill(places);
      if (filling) yield candidateOf(palette, form, places, filling.picked, knowledge);
    }
  }

  /** Those near the best. A kitchen may suit one palette far better than any other, and its cook still wants a choice. */
  private leading(all: readonly Prospect[]): Prospect[] {
    const { daring, order, shunsHabits } = this.scorer;
    const behindOf = ({ score }: Prospect): number => (all[0].score - score) / daring;
    const last = order.shelf && shunsHabits && firstOfEach(all).slice(0, KITCHEN_CHOICE.palettes).at(-1);
    const most = Math.max(MOST_BEHIND, last ? Math.min(KITCHEN_CHOICE.behind, behindOf(last)) : 0);
    return all.filter((each) => behindOf(each) <= most);
  }

  private *prospectsIn(palettes: readonly Palette[]): Steps<Prospect[]> {
    const { scorer, survey } = this;
    const prospects: Prospect[] = [];
    for (const palette of palettes) {
      // A palette is quick, unless a long shelf adds to its choices.
      if (scorer.order.shelf) yield;
      const forms = this.isHard || prospects.length < SECOND_FORMS ? 2 : 1;
      const search = (): Finding => this.search(palette, forms * scorer.daring);
      const finding = scorer.isFresh ? remembered(survey.findings[forms], palette, search) : search();
      prospects.push(...finding.prospects);
      this.unfilled ??= finding.unfilled;
    }
    return prospects;
  }

  /** Finds the best recipe in each of a palette's first so many layouts that can be filled. */
  private search(palette: Palette, most: number): Finding {
    const { scorer, knowledge } = this;
    const filler = new Filler(palette, scorer, knowledge, NO_CHANCE);
    const finding: Finding = { prospects: [], unfilled: undefined };
    let tried = 0;
    for (const layout of layoutsOf(palette, this.forms, this.seedsIn(palette), scorer, knowledge)) {
      const empty = layout.places.filter((place) => filler.optionsFor(place).length === 0);
      const missed = empty.find((place) => this.isNeeded(place, layout));
      if (missed) {
        finding.unfilled ??= knowledge.craft.jobs[missed.job].role;
        continue;
      }
      const places = layout.places.filter((place) => !empty.includes(place));
      const filling = filler.fill(places);
      if (filling) {
        const emptied = empty.filter(({ isOptional }) => !isOptional).length;
        const picked = filling.picked.filter((option) => option !== undefined);
        const score = layout.score + scorer.palette(palette) - LEFT_EMPTY * emptied + filler.worthOf(picked);
        const foods = picked.map(({ choice }) => choice.profile.food);
        if (score > -Infinity)
          finding.prospects.push({ palette, form: layout.form, places, foods, score, shortfalls: filling.shortfalls });
      }
      if (++tried >= most) break;
    }
    return finding;
  }

  private isNeeded(place: Place, { form: { isHot }, places }: Layout): boolean {
    const mayShrink = this.knowledge.craft.shrinks && this.scorer.order.size === undefined;
    const isMelted = isHot && place.job === 'cheese';
    return !place.isOptional && (!mayShrink || isMelted || place.seed !== undefined || places.indexOf(place) < 2);
  }

  private promiseOf(palette: Palette, at: number): number {
    const { knowledge } = this;
    const { wishes, shelf, size } = this.scorer.order;
    let formless = NO_FORM * 2;
    for (const name of palette.forms) {
      const allowed = this.formsByName.get(name);
      if (!allowed) continue;
      const isSized = size === undefined || knowledge.craft.shrinks || allowed.form.needs.length <= size;
      formless = Math.min(formless, allowed.penalty + (isSized ? 0 : NO_FORM));
    }
    let promise =
      this.scorer.seedsIn(at) +
      this.scorer.tasteFor(palette) -
      formless -
      (shelf ? SHELF_WEIGHT * shelf.penaltyOf(palette) : 0);
    for (const { promises } of this.placings) promise += promises[at];
    for (const wish of wishes) if (needsCarrying(wish) && !knowledge.canCarry(palette, wish)) promise -= NO_CARRIER;
    return promise;
  }
}
