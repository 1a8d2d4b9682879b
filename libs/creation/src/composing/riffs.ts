import type { Item, Palette } from '@montagu/dishes';
import { isKindOf, millilitersOf, plainIngredient, type KnownIngredient } from '@montagu/foods';
import type { Choice, Knowledge } from '../knowledge.js';
import { carries, hintsOf, needsCarrying, type Wish } from '../wishes/wish.js';
import type { Chance } from './chance.js';
import { doubles, kindNamedIn, penaltyOfChange, UNLIKE, wantsItsLike, type Vacancy } from './changes.js';
import { candidateOf, type Candidate, type Composer } from './composer.js';
import { byWorth, Filler, othersOf, type Option } from './filling.js';
import { placeSeeds, resize, standingsOf, type Place } from './layouts.js';
import type { Scorer } from './scorer.js';
import { isPlain } from './seeds.js';
import { LONG_POUR_ML, type Theme } from './themes.js';

/** Up to this `adventure`, a recipe is a classic with one thing changed. */
export const MOST_CLASSIC = 0.1;
/** What is kept should suit the palette too, or the changes would be a stranger's. Its straying counts for this share. */
const KEPT_STRAYING = 0.7;
/** For a palette that has drinks of the theme's style. */
const AT_HOME = 0.9;
/** A theme leaves little else to chance, so its palettes get this many times the usual. */
const RIFF_CHANCE = 2;
/** A riff may add a light touch, such as bitters, and for a wish even a little Campari. These are a job's `extra`. */
const MOST_ADDED = { unasked: 0.4, wished: 1.4 };

const CLOSED: Place = { job: '' };

/** A Sazerac with rum is made of it, and not of rye with a little rum. */
function asTheBase(seed: readonly Choice[]): readonly Choice[] {
  return seed.some(({ job }) => job === 'base') ? seed.filter(({ job }) => job !== 'second') : seed;
}

const hasAlcohol = ({ profile }: Choice): boolean => profile.foods.some(({ group }) => group === 'alcohol');

const affinityOf = ({ forms }: Palette, { form: { style } }: Theme, { craft }: Knowledge): number =>
  style !== undefined && forms.some((name) => craft.forms.get(name)?.style === style) ? AT_HOME : 0;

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
    const originals = theme.ingredients.map((line, at) => this.originalOf(line, theme.made[at], places[at].job));
    const seeds = composer
      .seedsIn(palette)
      .filter((seed) => !this.keepsInPlace(seed, originals))
      .map(asTheBase);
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
    const straying = kept.reduce((sum, at) => sum + knowledge.straying(choices[at]!.item, places[at].job, palette), 0);
    const score =
      this.filler.worthOf(picked as Option[]) +
      scorer.palette(palette) +
      RIFF_CHANCE * this.composer.noiseOf(palette, this.chance) -
      this.penalty -
      KEPT_STRAYING * straying +
      affinityOf(palette, theme, knowledge);
    if (this.changes === 0 || score === -Infinity) return undefined;
    const { form, title, garnishes } = theme;
    const changed = (choices as Choice[]).filter(
      ({ profile }, at) => profile.hash !== this.originalAt(at)?.profile.hash && !kept.includes(at),
    );
    return { ...candidateOf(palette, form, places, picked, knowledge), riffOn: title, garnishes, changed, score };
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
    const { seeds, adventure, wishes } = this.scorer.order;
    let kept = places.flatMap((place, at) =>
      place.seed || choices[at]!.item.ingredient.food !== this.originalAt(at)?.profile.food ? [] : at,
    );
    // Whoever names the change, or rules something out, mostly wants no other. A flavor is better told twice.
    const flavors = wishes.filter(needsCarrying);
    const odds = flavors.length > 0 ? 1 : seeds.length + this.changes > 0 ? 0.3 : 0.7;
    const wanted = adventure > MOST_CLASSIC && this.chance.draw(-1) < odds ? 2 : 1;
    // Only when a flavor can't be had does some other change make the riff.
    const hasFlavor = (choice: Choice): boolean =>
      flavors.length === 0 ||
      (this.changes === 0 && this.scorer.daring > 2) ||
      flavors.some((wish) => carries(wish, choice));
    // A lemonade stays soft, without so much as bitters, unless a bottle is asked for.
    const isSoft = this.theme.form.style === 'alcohol-free' && !choices.some((choice) => hasAlcohol(choice!));
    const isWanted = ({ choice }: Option): boolean => hasFlavor(choice) && !(isSoft && hasAlcohol(choice));
    for (; this.changes < wanted || (this.changes < 2 && this.unmet().length > 0); this.changes++) {
      const best = [
        ...kept.flatMap((at) => this.moveTo(at, places[at], this.changesAt(at, false).filter(isWanted)) ?? []),
        ...this.additions(isWanted),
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

  private additions(isWanted: (option: Option) => boolean): Move[] {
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
          .filter(isWanted)
          .filter(({ choice }) => isLight(job) || unmet.some((wish) => carries(wish, choice)))
          .filter(({ choice }) => !this.choices.some((other) => doubles(choice, other!)))
          .map((option) => ({ ...option, worth: option.worth - UNLIKE - jobs[job].extra / 2 }));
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

  /** What could take a place, each less what the change costs. */
  private changesAt(at: number, isForced: boolean): Option[] {
    const { filler, theme, scorer, knowledge } = this;
    const options = filler.optionsFor(this.places[at]);
    const original = this.originalAt(at);
    if (!original || this.places[at].seed) return [...options];
    if (!isForced && theme.form.keeps?.includes(original.profile.food.name)) return [];
    const job = knowledge.craft.jobs[original.job];
    // It gives way only when nothing else has made a drink in balance.
    const isBody =
      original.job === 'juice' && (millilitersOf(this.places[at].model!) ?? 0) >= LONG_POUR_ML && scorer.daring <= 3;
    const vacancy: Vacancy = {
      title: theme.title,
      job: isBody ? { ...job, isCore: true } : job,
      original,
      others: othersOf(at, this.choices),
      wishes: scorer.order.wishes,
      isForced,
      isTimid: scorer.order.adventure <= MOST_CLASSIC || scorer.daring > 1,
    };
    return [...options, ...(wantsItsLike(vacancy) ? filler.nearestTo(original) : [])]
      .map((option) => ({ ...option, worth: option.worth - penaltyOfChange(option.choice, vacancy) }))
      .filter(({ worth }) => worth > -Infinity);
  }

  /** A classic's "gin" is the bar's own bottle, and its patty is smashed only if the effort allows. */
  private originalOf(line: KnownIngredient, made: Item | undefined, job: string): Choice {
    const { palette, scorer, knowledge } = this;
    const choice = made && knowledge.choiceOf(made, job, palette, true);
    if (choice && scorer.choice(choice) > -Infinity) return choice;
    const bought = made ? plainIngredient(line.food) : line;
    const own = (isPlain(bought) && scorer.order.shelf?.holdings.extra(bought)) || bought;
    return knowledge.choiceOf(knowledge.itemOf(own), job, palette, true);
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
  const bonusOf = (at: number): number =>
    affinityOf(knowledge.palettes[at], theme, knowledge) -
    KEPT_STRAYING * strayings.reduce((sum, each) => sum + each[at], 0);
  return palettes(bonusOf)
    .flatMap((palette) => new Riff(palette, theme, composer, scorer, knowledge, chance).candidate() ?? [])
    .sort((a, b) => b.score - a.score);
}
