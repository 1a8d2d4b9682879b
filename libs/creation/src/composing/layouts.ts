import { firstWhere, remembered } from '@montagu/core';
import type { Form, Palette, Slot } from '@montagu/dishes';
import { millilitersOf, perFood, portionOf, RULED_OUT_BY } from '@montagu/foods';
import type { Choice, Knowledge } from '../knowledge.js';
import type { Order } from '../order.js';
import { fits } from '../wishes/wish.js';
import type { Scorer } from './scorer.js';
import { CLOUDED } from './seeds.js';

/** A place in a recipe, with what may fill it if a seed does. */
export interface Place extends Slot {
  readonly seed?: readonly Choice[];
  /** It stays empty unless something improves the recipe. */
  readonly isOptional?: boolean;
}

/** A form, with the seeds placed and the size settled. */
export interface Layout {
  readonly form: Form;
  readonly places: readonly Place[];
  /** The form's worth, less the penalties for bending it. */
  readonly score: number;
}

/** The penalties for a form that the palette doesn't name, for each job of it that the palette lacks, and for each need dropped. */
const UNNAMED_FORM = 0.6;
const MISSING_JOB = 1;
const DROPPED_NEED = 0.3;
const SLIGHTED_SEED = 0.8;
const LEAST_POUR = 0.6;
const UNASKED_ALCOHOL_FREE = 2.5;
/** A drink with less sugar than this, in grams per 100 ml, is an acquired taste. */
const BONE_DRY = 2.3;
const UNASKED_BONE_DRY = 0.9;
/** Unless asked for, a drink that is lengthened with soda or blended ice is found thin. */
const UNASKED_LENGTH: Partial<Record<string, number>> = { 'tall sour': 0.15, frozen: 1 };
/** A drink may come out lighter than its formula, but not if that has this many times the energy allowed. */
const RICHEST = 1.15;
/** Nothing optional is added to a recipe of this many ingredients. */
const MOST_UNASKED = 7;

/** The penalty for a form that the order didn't ask for, or infinity if it rules the form out. */
function formPenalty(form: Form, { style, constraints, wishes, shunned, isUncooked }: Order): number {
  if (style !== undefined && form.style !== style) return Infinity;
  const isSober = (constraints.forbidden & RULED_OUT_BY['alcohol-free']) !== 0;
  if ((isSober && form.isAlcoholFree === false) || (isUncooked && form.isHot)) return Infinity;
  if (form.takes?.some((food) => !constraints.allows(food))) return Infinity;
  // Alcohol-free drinks of every shape share one style, so shunning a shape doesn't rule it out.
  const asShunned = form.isAlcoholFree ? { ...form, style: undefined } : form;
  if (wishes.some((wish) => fits(wish, form) === false) || shunned.some((wish) => fits(wish, asShunned)))
    return Infinity;
  if (style !== undefined) return 0;
  const isBoneDry = form.balance !== undefined && form.balance.sugar < BONE_DRY && !wishes.some(({ sugar }) => sugar);
  const isOpen = !wishes.some(({ styles }) => styles) && form.style !== undefined;
  return (
    (form.isAlcoholFree && !isSober ? UNASKED_ALCOHOL_FREE : 0) +
    (isBoneDry ? UNASKED_BONE_DRY : 0) +
    (isOpen ? (UNASKED_LENGTH[form.style] ?? 0) : 0)
  );
}

/** The most energy that the order allows a serving. */
const mostKcalOf = ({ budgets, wishes }: Order): number =>
  Math.min(
    ...budgets.flatMap(({ isEnergy, most }) => (isEnergy ? most : [])),
    ...wishes.flatMap(({ kcal }) => kcal?.[1] ?? []),
  );

const usualPourOf = perFood((food) => millilitersOf({ ...portionOf(food), food }) ?? 0);

/** Whether a place pours much less than a food's usual measure. Whoever asks for sherry wants more than a spoonful. */
const isSlighted = ({ profile }: Choice, { model }: Place): boolean =>
  model !== undefined && (millilitersOf(model) ?? Infinity) < LEAST_POUR * usualPourOf(profile.food);

/** The ways in which one seed can stand in a palette's recipe, and what each is worth by itself. */
interface Standings {
  readonly choices: readonly Choice[];
  readonly worths: readonly number[];
}

export const standingsOf = (seeds: readonly (readonly Choice[])[], scorer: Scorer): Standings[] =>
  seeds.map((choices) => ({ choices, worths: choices.map((choice) => scorer.choice(choice, true)) }));

/** Puts each seed in its best place, which is added if the form has none. Gives what that is worth, and the penalties in it. */
export function placeSeeds(
  places: Place[],
  seeds: readonly Standings[],
  { craft }: Knowledge,
): { worth: number; penalty: number } {
  let [worth, penalty] = [0, 0];
  for (const { choices, worths } of seeds) {
    let best = { score: -Infinity, extra: Infinity, job: '', at: -1 };
    for (let way = 0; way < choices.length; way++) {
      const choice = choices[way];
      if (worths[way] <= best.score) continue;
      const at = places.findIndex(({ job, seed }) => job === choice.job && !seed);
      const extra = at < 0 ? craft.jobs[choice.job].extra : isSlighted(choice, places[at]) ? SLIGHTED_SEED : 0;
      const score = worths[way] - extra;
      if (score > best.score) best = { score, extra, job: choice.job, at };
    }
    if (best.score === -Infinity) return { worth: -Infinity, penalty: Infinity };
    const place = {
      job: best.job,
      model: best.at < 0 ? undefined : places[best.at].model,
      seed: choices.filter(({ job }) => job === best.job),
    };
    places[best.at < 0 ? places.length : best.at] = place;
    worth += best.score + best.extra;
    penalty += best.extra;
  }
  return { worth, penalty };
}

/** Adds or drops places until there are as many as the order asks for. Gives the penalty for it. */
export function resize(places: Place[], size: number, palette: Palette, { craft }: Knowledge): number {
  let penalty = 0;
  while (places.length > size) {
    const last = places.findLastIndex(({ seed }, at) => !seed && at > 0);
    if (last < 0 || !craft.shrinks) return Infinity;
    places.splice(last, 1);
    penalty += DROPPED_NEED;
  }
  while (places.length < size) {
    const costOf = (job: string): number =>
      (craft.jobs[job].extra + 0.1) * (1 + 3 * places.filter((place) => place.job === job).length);
    const [job] = [...palette.jobs.keys()].sort((a, b) => costOf(a) - costOf(b));
    penalty += costOf(job);
    places.push({ job });
  }
  return penalty;
}

/** A form that an order allows. */
export interface Allowed {
  readonly form: Form;
  /** Its place among the craft's forms. */
  readonly number: number;
  readonly worth: number;
  readonly penalty: number;
}

export function formsAllowedBy(scorer: Scorer, { craft }: Knowledge): Allowed[] {
  const richest = RICHEST * mostKcalOf(scorer.order);
  return [...craft.forms.values()]
    .map((form, number) => ({ form, number, worth: scorer.form(form), penalty: formPenalty(form, scorer.order) }))
    .filter(({ form, penalty }) => penalty < Infinity && (form.balance?.kcal ?? 0) <= richest);
}

/** By each form's number: whether a palette names it, and how many of its needs the palette has nothing for. */
interface Fit {
  readonly isNamed: Uint8Array;
  readonly missing: Uint8Array;
}

const knownFits = new WeakMap<Palette, Fit>();

const fitOf = (palette: Palette, { craft }: Knowledge): Fit =>
  remembered(knownFits, palette, () => ({
    isNamed: Uint8Array.from(craft.forms.values(), ({ name }) => Number(palette.forms.includes(name))),
    missing: Uint8Array.from(
      craft.forms.values(),
      ({ needs }) => needs.filter(({ job }) => !palette.jobs.has(job)).length,
    ),
  }));

/** `turn` is the form's place among those tried, which breaks a tie. */
type Ranked = Layout & { readonly promise: number; readonly turn: number };

const byPromise = (a: Ranked, b: Ranked): number => b.promise - a.promise || a.turn - b.turn;

function layoutOf(
  { form, worth, penalty }: Allowed,
  turn: number,
  palette: Palette,
  seeds: readonly Standings[],
  size: number | undefined,
  knowledge: Knowledge,
): Ranked {
  const all: Place[] = [...form.needs, ...form.may];
  const placed = placeSeeds(all, seeds, knowledge);
  const places = all.filter((place) => !form.may.includes(place));
  const { mostIngredients } = knowledge.craft;
  for (const place of form.may) {
    if (all.includes(place) && places.length < (size ?? MOST_UNASKED) && palette.jobs.has(place.job))
      places.push({ job: place.job, model: place.model, isOptional: size === undefined });
  }
  const resizing = resize(places, size ?? Math.min(places.length, mostIngredients), palette, knowledge);
  const missing = places.filter(({ job, seed }) => !seed && !palette.jobs.has(job)).length;
  const clouding = form.isClear && places.some(({ job, model }) => job === 'muddled' && !model) ? CLOUDED : 0;
  const score = worth - placed.penalty - resizing - clouding - (palette.forms.includes(form.name) ? 0 : UNNAMED_FORM);
  return {
    form,
    places,
    score: score - penalty,
    promise: score + placed.worth - MISSING_JOB * missing - penalty,
    turn,
  };
}

/** Far more than sums of marks can differ by the order of their terms. */
const ROUNDING = 1e-9;

/**
 * The layouts for a palette, the most promising first. A drink has hundreds of forms and a few are tried, so one that the
 * palette doesn't name is laid out only once the most that it could promise would put it next.
 */
export function* layoutsOf(
  palette: Palette,
  forms: readonly Allowed[],
  seedChoices: readonly (readonly Choice[])[],
  scorer: Scorer,
  knowledge: Knowledge,
): Generator<Layout> {
  const { size, shelf } = scorer.order;
  const seeds = standingsOf(seedChoices, scorer);
  const ready: Ranked[] = [];
  const layOut = (at: number, turn: number): void => {
    const layout = layoutOf(forms[at], turn, palette, seeds, size, knowledge);
    if (layout.promise === -Infinity) return;
    ready.splice(
      firstWhere(0, ready.length, (other) => byPromise(layout, ready[other]) < 0),
      0,
      layout,
    );
  };
  const fit = fitOf(palette, knowledge);
  forms.forEach(({ number }, at) => fit.isNamed[number] && layOut(at, at));
  // Other forms are worth a look only when the palette's own had to be bent, or have been turned down.
  if (scorer.daring === 1 && !shelf && ready.some(({ score }) => score > -UNNAMED_FORM)) return yield* ready;

  const ofSeeds = seeds.reduce((sum, { worths }) => sum + Math.max(...worths), ROUNDING);
  const most = forms.map(({ form, number, worth, penalty }) => {
    if (fit.isNamed[number] || form.onlyIfNamed) return -Infinity;
    // A seed may take a place that the palette has nothing for, and a form that shrinks may drop one.
    const missing = knowledge.craft.shrinks ? 0 : Math.max(0, fit.missing[number] - seeds.length);
    return worth - penalty - UNNAMED_FORM + ofSeeds - MISSING_JOB * missing;
  });
  for (;;) {
    let next = 0;
    for (let at = 1; at < most.length; at++) if (most[at] > most[next]) next = at;
    if (most[next] > (ready.at(0)?.promise ?? -Infinity)) {
      layOut(next, forms.length + next);
      most[next] = -Infinity;
    } else if (ready.length > 0) yield ready.shift()!;
    else return;
  }
}
