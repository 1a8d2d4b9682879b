import { foldedWords } from '@montagu/core';
import type { Palette } from '@montagu/dishes';
import { isKindOf, type Food, type KnownIngredient } from '@montagu/foods';
import type { Choice, Knowledge } from '../knowledge.js';
import { carries, hintsOf, needsCarrying, type Wish } from '../wishes/wish.js';
import type { Chance } from './chance.js';
import { candidateOf, type Candidate, type Composer } from './composer.js';
import { byWorth, Filler, type Option } from './filling.js';
import { placeSeeds, resize, standingsOf, type Place } from './layouts.js';
import { kinshipOf, likenessOf } from './profile.js';
import type { Scorer } from './scorer.js';
import { isPlain } from './seeds.js';
import type { Theme } from './themes.js';

/** The penalty for a change that is nothing like what it replaces. */
const UNLIKE = 1;
/** The penalty for losing the food that a recipe is named for, where the constraints rule out the recipe's own. */
const LOST_NAMESAKE = 3;
/** The least kinship at which one core ingredient stands for another: cognac for brandy, but not lemon for lime. */
const LEAST_CORE_KINSHIP = 0.8;
/** The least likeness at which anything else does: not lettuce for tomato. */
const LEAST_LIKENESS = 0.4;
/** A theme leaves little else to chance, so its palettes get this many times the usual. */
const RIFF_CHANCE = 3;
/** A riff may add a light touch, such as bitters, and for a wish even a little Campari. These are a job's `extra`. */
const MOST_ADDED = { unasked: 0.4, wished: 1.4 };

const CLOSED: Place = { job: '' };

/** The widest of a food's kinds that a title names: chicken, for the fried chicken in a Fried Chicken Sandwich. */
const kindNamedIn = (title: string, food: Food): Food | undefined =>
  [food, ...food.ancestors].findLast(({ name }) =>
    ` ${foldedWords(title).join(' ')} `.includes(` ${foldedWords(name).join(' ')} `),
  );

/** Whether a change makes another dish of it: seared chicken for fried, a hot patty among cold cuts, or porter for soda water. */
function spoils({ job, item, profile }: Choice, original: Choice, hasSeveralMains: boolean): boolean {
  if (job === 'soda') return profile.food.group !== original.profile.food.group;
  if (job !== 'main') return false;
  const isSoftened = original.item.flavor.texture === 'crisp' && item.flavor.texture !== 'crisp';
  const isHeated = item.preparation && !original.item.preparation && profile.food !== original.profile.food;
  return isSoftened || (hasSeveralMains && Boolean(isHeated));
}

/** A place, what would go in it, and what the whole would then be worth. */
interface Move {
  at: number;
  place: Place;
  option: Option;
  score: number;
}

/** A theme on its way to a riff, with what one palette suggests. */
class Riff {
  private readonly filler: Filler;
  private readonly places: Place[];
  /** What the theme has in each of its places. */
  private readonly originals = new Map<Place, Choice>();
  /** For the seeds' places, and for the size. */
  private readonly penalty: number;
  private readonly picked: (Option | undefined)[] = [];
  private readonly choices: (Choice | undefined)[] = [];
  private changes = 0;

  constructor(
    private readonly palette: Palette,
    private readonly theme: Theme,
    private readonly composer: Composer,
    private readonly scorer: Scorer,
    private readonly knowledge: Knowledge,
    private readonly chance: Chance,
  ) {
    this.filler = new Filler(palette, scorer, knowledge, chance);
    const places: Place[] = (this.places = [...theme.form.needs]);
    // A classic's "gin" is the bar's own bottle.
    const ownFor = (line: KnownIngredient): KnownIngredient =>
      (isPlain(line) && scorer.order.shelf?.holdings.extra(line)) || line;
    const originals = theme.ingredients.map((ingredient, at) =>
      knowledge.choiceOf(knowledge.itemOf(ownFor(ingredient)), places[at].job, palette, true),
    );
    const seeds = composer.seedsIn(palette).filter((seed) => !this.keepsInPlace(seed, originals));
    // A strawberry mojito keeps its mint, so a seed is offered no muddled thing's place.
    const open = places.map((place, at) =>
      place.job === 'muddled' && scorer.admits(originals[at].item) ? CLOSED : place,
    );
    this.penalty = placeSeeds(open, standingsOf(seeds, scorer), knowledge).penalty;
    open.forEach((place, at) => place === CLOSED || (places[at] = place));
    originals.forEach((original, at) => this.originals.set(places[at], original));
    // One new filling stands for two that are ruled out.
    const mains = places.filter(({ job }) => job === 'main');
    const lost = mains.filter((place) => !place.seed && !this.keptAt(places.indexOf(place)));
    for (const place of lost.slice(lost.length === mains.length ? 1 : 0)) places.splice(places.indexOf(place), 1);
    if (scorer.order.size !== undefined) this.penalty += resize(places, scorer.order.size, palette, knowledge);
  }

  /** Nothing, if the palette has no change to offer or can't fill a place. */
  candidate(): (Candidate & { score: number }) | undefined {
    const { palette, theme, places, picked, choices, scorer, knowledge } = this;
    if (this.penalty === Infinity || !this.fill()) return undefined;
    const kept = this.vary();
    // What is kept should suit the palette too, or the changes would be a stranger's.
    const straying = kept.reduce((sum, at) => sum + knowledge.straying(choices[at]!.item, places[at].job, palette), 0);
    const score =
      this.filler.worthOf(picked as Option[]) +
      scorer.palette(palette) +
      RIFF_CHANCE * this.composer.noiseOf(palette, this.chance) -
      this.penalty -
      straying / 2;
    if (this.changes === 0 || score === -Infinity) return undefined;
    const { form, title, garnishes } = theme;
    return { ...candidateOf(palette, form, places, picked, knowledge), riffOn: title, garnishes, score };
  }

  /** A seed that the recipe already has stays where it is. */
  private keepsInPlace(seed: readonly Choice[], originals: readonly Choice[]): boolean {
    const { places } = this;
    const at = originals.findIndex(
      ({ profile }, place) =>
        !places[place].seed &&
        seed.some((choice) => choice.profile.food === profile.food && choice.job === places[place].job),
    );
    if (at >= 0) places[at] = { ...places[at], seed: seed.filter(({ job }) => job === places[at].job) };
    return at >= 0;
  }

  /** Keeps what the order allows, and finds something for every other place. Returns whether it could. */
  private fill(): boolean {
    const { places } = this;
    places.forEach((_, at) => this.put(at, this.keptAt(at)));
    for (let at = 0; at < places.length; at++) {
      if (this.picked[at]) continue;
      const best = this.filler.bestFor(at, this.changesAt(at, true).sort(byWorth), this.choices);
      if (!best) return false;
      this.put(at, best.option);
      if (best.option.choice.profile.food !== this.originalAt(at)?.profile.food) this.changes++;
    }
    return true;
  }

  /** Makes the best changes until there are one or two. Returns the places that are still the theme's. */
  private vary(): number[] {
    const { places, choices } = this;
    const { seeds, adventure } = this.scorer.order;
    let kept = places.flatMap((place, at) =>
      place.seed || choices[at]!.item.ingredient.food !== this.originalAt(at)?.profile.food ? [] : at,
    );
    // Whoever names the change mostly wants no other.
    const wanted = adventure > 0.1 && this.chance.draw(-1) < (seeds.length > 0 ? 0.3 : 0.7) ? 2 : 1;
    for (; this.changes < wanted || (this.changes < 2 && this.unmet().length > 0); this.changes++) {
      const best = [
        ...kept.flatMap((at) => this.moveTo(at, places[at], this.changesAt(at, false)) ?? []),
        ...this.additions(),
      ]
        .sort((a, b) => b.score - a.score)
        .at(0);
      if (!best) break;
      places[best.at] = best.place;
      this.put(best.at, best.option);
      kept = kept.filter((at) => at !== best.at);
    }
    return kept;
  }

  private unmet(): Wish[] {
    return this.scorer.order.wishes.filter(
      (wish) => needsCarrying(wish) && !this.choices.some((choice) => carries(wish, choice!)),
    );
  }

  private additions(): Move[] {
    if (this.scorer.order.size !== undefined) return [];
    const { jobs } = this.knowledge.craft;
    const unmet = this.unmet();
    // Two drops of saline make no new drink by themselves.
    const isLight = (job: string): boolean =>
      jobs[job].extra <= MOST_ADDED.unasked && (job !== 'seasoning' || this.changes > 0);
    return [...this.palette.jobs.keys()]
      .filter((job) => job !== 'muddled' || !this.theme.form.isClear)
      .filter((job) => jobs[job].extra <= MOST_ADDED.wished && !this.places.some((place) => place.job === job))
      .flatMap((job) => {
        const options = this.filler
          .optionsFor({ job })
          .filter(({ choice }) => isLight(job) || unmet.some((wish) => carries(wish, choice)))
          .map((option) => ({ ...option, worth: option.worth - UNLIKE }));
        return this.moveTo(this.places.length, { job }, options) ?? [];
      });
  }

  private moveTo(at: number, place: Place, options: Option[]): Move | undefined {
    const option = this.filler.bestFor(at, options.sort(byWorth), this.choices)?.option;
    if (!option) return undefined;
    const whole = Object.assign([...this.picked] as Option[], { [at]: option });
    return { at, place, option, score: option.chance + this.filler.worthOf(whole) };
  }

  private keptAt(at: number): Option | undefined {
    const { shelf, shunned } = this.scorer.order;
    const original = this.places[at].seed ? undefined : this.originalAt(at);
    const choice = original && (shelf ? shelf.adapted(original) : original);
    if (!choice || shunned.some((wish) => hintsOf(wish, choice)) || !this.scorer.admits(choice.item)) return undefined;
    // A kitchen makes a Grilled Cheese with the cheese that it has.
    const kind = choice.toBuy?.length ? kindNamedIn(this.theme.title, choice.profile.food) : undefined;
    if (kind && shelf?.holdings.things.some(({ food }) => isKindOf(food, kind))) return undefined;
    return { choice, worth: -choice.penalty, chance: 0 };
  }

  /** What could take a place: best if it is like what was there, and for the core only that, unless it grants a wish. */
  private changesAt(at: number, isForced: boolean): Option[] {
    const options = this.filler.optionsFor(this.places[at]);
    const original = this.originalAt(at);
    if (!original || this.places[at].seed) return [...options];
    const { jobs } = this.knowledge.craft;
    const namesake = kindNamedIn(this.theme.title, original.profile.food);
    const hasSeveralMains = this.places.filter(({ job }) => job === 'main').length > 1;
    return options.flatMap((option) => {
      const { choice } = option;
      if (choice.profile.food === original.profile.food && !choice.item.preparation?.lines.length && !isForced)
        return [];
      // A strawberry daiquiri keeps its strawberries, in some form.
      const isLost = namesake && !choice.profile.foods.some((food) => isKindOf(food, namesake));
      if (!isForced && (isLost || spoils(choice, original, hasSeveralMains))) return [];
      const isWished = this.scorer.order.wishes.some((wish) => carries(wish, choice) && !carries(wish, original));
      const isClose = kinshipOf(choice.profile.food, original.profile.food) >= LEAST_CORE_KINSHIP;
      if (!isForced && !isClose && (jobs[choice.job].isSignature || (jobs[choice.job].isCore && !isWished))) return [];
      const likeness = likenessOf(choice.profile, original.profile);
      if (!isForced && !isWished && likeness < LEAST_LIKENESS) return [];
      return { ...option, worth: option.worth - UNLIKE * (1 - likeness) - (isLost ? LOST_NAMESAKE : 0) };
    });
  }

  private originalAt(at: number): Choice | undefined {
    return this.originals.get(this.places[at]);
  }

  private put(at: number, option: Option | undefined): void {
    [this.picked[at], this.choices[at]] = [option, option?.choice];
  }
}

/** Recipes that keep a theme's shape and change one or two things, each with what one palette suggests. The best comes first. */
export function riffsOn(
  theme: Theme,
  palettes: (bonusOf: (at: number) => number) => Palette[],
  composer: Composer,
  scorer: Scorer,
  knowledge: Knowledge,
  chance: Chance,
): Candidate[] {
  const strayings = theme.ingredients.map(({ food }) => knowledge.strayingOf(food));
  const bonusOf = (at: number): number => -strayings.reduce((sum, each) => sum + each[at], 0) / 2;
  return palettes(bonusOf)
    .flatMap((palette) => new Riff(palette, theme, composer, scorer, knowledge, chance).candidate() ?? [])
    .sort((a, b) => b.score - a.score);
}
