import { remembered, hashOf, type Domain } from '@montagu/core';
import { corpusOf } from '@montagu/corpus';
import { areFilledAlike, boughtItem, DISHES, type Craft, type Form, type Item, type Palette } from '@montagu/dishes';
import {
  areKin,
  flavorOf,
  LineReader,
  perFood,
  plainIngredient,
  type Food,
  type KnownIngredient,
  type Vocabulary,
} from '@montagu/foods';
import { areForeign, cuisineBits, isCategory, likenessOf, profileOf, type Profile } from './composing/profile.js';
import { Critic, type Marks } from './critic/critic.js';
import { formFeature, itemFeatures, paletteFeature, type Judged } from './critic/features.js';
import CLASSICS from './generated/classics.js';
import { Copies, trainCopies } from './learning/copies.js';
import { Originals, trainOriginals } from './learning/originals.js';
import { carries, type Wish } from './wishes/wish.js';

/** An item that could do a job in one palette's recipe. */
export interface Choice extends Judged {
  /** The critic's, for this alone. */
  readonly marks: Marks;
  /** In marks of appeal: for straying from the palette, and for what a kitchen would have to buy. */
  readonly penalty: number;
  readonly toBuy: readonly Food[];
  /** Its number among all the palette's own choices, or -1 if it isn't one. */
  readonly number: number;
}

/** A changed copy. One made by spreading has another hidden class, and a mix of those slows the whole search. */
export const choiceWith = (
  from: Choice,
  {
    item = from.item,
    marks = from.marks,
    penalty = from.penalty,
    toBuy = from.toBuy,
    number = from.number,
  }: Partial<Choice>,
): Choice => ({ job: from.job, item, profile: from.profile, isListed: from.isListed, marks, penalty, toBuy, number });

/** What is compared with a palette again and again. */
interface Outline {
  foods: ReadonlySet<Food>;
  cuisines: number;
  profiles: ReadonlyMap<string, readonly Profile[]>;
}

const NOTHING: readonly Food[] = [];

/** What the critic makes of a palette or a form, and a number that stands for it. */
interface Note {
  marks: Marks;
  hash: number;
}

/** The penalty for an item that is nothing like the palette's own, and the further one for another cuisine's. */
const UNLIKE = 2;
const FOREIGN = 0.4;
/** A filling of the palette's own cuisine strays only this share as far. */
const NATIVE = 0.6;
/** The further penalty for a dessert among savory things. Honey and jam are sauces, and at home there. */
const SAVORY = 2;
const isDessert = ({ group }: Food, job: string): boolean =>
  group === 'sweet' && job !== 'sauce' && job !== 'seasoning';
/** From this likeness on, a food stands for a listed one that it is a kind of, or the reverse. */
const AS_ITS_KIND = 0.8;
/** A food that no palette lists stands in as if it strayed this much further: a potato scone is no wrap. */
const UNTRIED = 0.7;
/** Of a job's stand-ins, only the likeliest so many are kept as choices. */
const KEPT_STAND_INS = 24;

/**
 * All that creation knows before it meets a collection. Every collection with the same vocabulary shares one.
 * An item's "straying" is its penalty, in marks of appeal, for being unlike what a palette lists for a job.
 */
export class Knowledge {
  readonly craft: Craft;
  readonly critic: Critic;
  readonly palettes: readonly Palette[];
  /** The hash in each palette's note. */
  readonly hashes: readonly number[];
  private readonly listed = new WeakMap<Palette, Map<string, Choice[]>>();
  private readonly outlines = new WeakMap<Palette, Outline>();
  private readonly numbers: ReadonlyMap<Palette, number>;
  private readonly usualStrayings = perFood(() => new Map<string, Float64Array>());
  private readonly likes = perFood(() => new Map<string, Item[]>());
  private readonly listedJobs = new Map<Food, Set<string>>();
  private readonly everything = new Map<string, Item[]>();
  private readonly nearest = new Map<Palette, Map<string, { items: Item[]; choices: Choice[] }>>();
  private readonly carriers = new WeakMap<Wish, Map<Palette, boolean>>();
  private readonly notes = new WeakMap<Palette | Form, Note>();
  private cachedClassics?: { originals: Originals; copies: Copies };

  /** The penalty for the food in each palette, in whichever of its jobs suits best. */
  readonly strayingOf = perFood((food) => {
    const item = boughtItem(plainIngredient(food));
    const least = new Float32Array(this.palettes.length).fill(UNLIKE + FOREIGN);
    for (const job of this.jobsOf(food))
      this.strayings(item, job).forEach((straying, at) => (least[at] = Math.min(least[at], straying)));
    return least;
  });

  constructor(
    readonly domain: Domain,
    readonly vocabulary: Vocabulary,
  ) {
    this.craft = DISHES[domain].craftOf(vocabulary);
    this.critic = new Critic(this.craft.weights);
    this.palettes = this.craft.repertoire.palettes;
    this.hashes = this.palettes.map((palette) => this.noteOn(palette).hash);
    this.numbers = new Map(this.palettes.map((palette, at) => [palette, at]));
    for (const palette of this.palettes) {
      for (const [job, items] of palette.jobs) {
        for (const { ingredient } of items)
          this.listedJobs.set(ingredient.food, (this.listedJobs.get(ingredient.food) ?? new Set<string>()).add(job));
      }
    }
  }

  /** The starter recipes. They are read when first needed. */
  get classics(): { originals: Originals; copies: Copies } {
    if (this.cachedClassics) return this.cachedClassics;
    const { domain, vocabulary } = this;
    const corpus = corpusOf(CLASSICS[domain] ?? [], new LineReader(vocabulary, domain));
    const copies = new Copies(trainCopies(corpus, vocabulary), domain, vocabulary);
    return (this.cachedClassics = { originals: new Originals(trainOriginals(corpus)), copies });
  }

  noteOn(subject: Palette | Form): Note {
    return remembered(this.notes, subject, () => {
      const feature = 'needs' in subject ? formFeature(subject.name) : paletteFeature(subject.name);
      return { marks: this.critic.sum([feature]), hash: hashOf(feature) };
    });
  }

  foodsOf(palette: Palette): ReadonlySet<Food> {
    return this.outlineOf(palette).foods;
  }

  /** Its place among `palettes`. One that is made on the spot has none. */
  numberOf(palette: Palette): number | undefined {
    return this.numbers.get(palette);
  }

  /** Whether some palette lists this very food. */
  lists(food: Food): boolean {
    return this.listedJobs.has(food);
  }

  /** The job that its roles and flavor give a food, and any that a palette does. */
  jobsOf(food: Food): string[] {
    const own = this.craft.jobOf(food);
    return [...new Set([...(own ? [own] : []), ...(this.listedJobs.get(food) ?? [])])];
  }

  /** A bought ingredient, cooked if it has to be. Any amount that it came with is dropped. */
  itemOf(ingredient: KnownIngredient): Item {
    const bare = {
      quantity: undefined,
      quantityMax: undefined,
      unit: undefined,
      size: undefined,
      optional: false,
      garnish: false,
    };
    return this.craft.readied(boughtItem({ ...ingredient, ...bare }));
  }

  /** The palette's own choices for a job. */
  choicesOf(palette: Palette, job: string): readonly Choice[] {
    const byJob = remembered(this.listed, palette, () => {
      let number = 0;
      // A palette that is made on the spot has no cook's word for what goes together.
      const choose = (item: Item, each: string): Choice =>
        choiceWith(this.choiceOf(this.craft.readied(item), each, palette, this.numbers.has(palette), 0), {
          number: number++,
        });
      return new Map([...palette.jobs].map(([each, items]) => [each, items.map((item) => choose(item, each))]));
    });
    return byJob.get(job) ?? [];
  }

  choiceOf(
    item: Item,
    job: string,
    palette: Palette,
    isListed: boolean,
    penalty = isListed ? 0 : this.straying(item, job, palette),
  ): Choice {
    const profile = profileOf(item);
    const marks = this.critic.sum(itemFeatures({ job, item, profile, isListed }, palette.name));
    return { job, item, profile, isListed, marks, penalty, toBuy: NOTHING, number: -1 };
  }

  /** Whether any of the palette's own choices carries the wish. */
  canCarry(palette: Palette, wish: Wish): boolean {
    return remembered(
      remembered(this.carriers, wish, () => new Map()),
      palette,
      () =>
        [...palette.jobs.keys()].some((job) => this.choicesOf(palette, job).some((choice) => carries(wish, choice))),
    );
  }

  /** What could do a job in a palette's recipe when its own choices can't: the likeliest so many that are wanted. */
  standIns(palette: Palette, job: string, count: number, isWanted: (item: Item) => boolean): Choice[] {
    const byJob = this.nearest.get(palette) ?? new Map<string, { items: Item[]; choices: Choice[] }>();
    if (this.numbers.has(palette)) this.nearest.set(palette, byJob);
    const { items, choices } = remembered(byJob, job, () => {
      const ranked = this.allFor(job).map((item) => ({
        item,
        straying: this.straying(item, job, palette) + (this.lists(item.ingredient.food) ? 0 : UNTRIED),
      }));
      return { items: ranked.sort((a, b) => a.straying - b.straying).map(({ item }) => item), choices: [] };
    });
    const found: Choice[] = [];
    for (let at = 0; at < items.length && found.length < count; at++) {
      if (!isWanted(items[at])) continue;
      const choice = choices.at(at) ?? this.choiceOf(items[at], job, palette, false);
      if (at < KEPT_STAND_INS) choices[at] = choice;
      found.push(choice);
    }
    return found;
  }

  /** What the palettes list for a job, from the most like a food to the least. A bread's are of its shape, the unlisted last. */
  alike(food: Food, job: string): readonly Item[] {
    return remembered(this.likes(food), job, () => {
      const profile = profileOf(boughtItem(plainIngredient(food)));
      const isListed = ({ ingredient }: Item): boolean => this.listedJobs.get(ingredient.food)?.has(job) ?? false;
      return this.allFor(job)
        .filter((item) => (job === 'bread' ? areFilledAlike(item.ingredient.food, food) : isListed(item)))
        .map((item) => ({ item, likeness: likenessOf(profileOf(item), profile) + Number(isListed(item)) }))
        .sort((a, b) => b.likeness - a.likeness)
        .map(({ item }) => item);
    });
  }

  /** What any palette lists for a job, then the vocabulary's other foods. */
  private allFor(job: string): readonly Item[] {
    return remembered(this.everything, job, () => {
      const listed = [...new Set(this.palettes.flatMap(({ jobs }) => jobs.get(job) ?? []))];
      const others = this.vocabulary.foods.filter(
        (food) =>
          food.roles.length > 0 &&
          !isCategory(food) &&
          !food.traits.has('staple') &&
          this.craft.jobOf(food) === job &&
          !listed.some(({ ingredient, preparation }) => ingredient.food === food && !preparation),
      );
      return [
        ...listed.map((item) => this.craft.readied(item)),
        ...others.map((food) => this.itemOf(plainIngredient(food))),
      ];
    });
  }

  /** The penalty for an item that the palette doesn't list for this job. */
  straying(item: Item, job: string, palette: Palette): number {
    const profile = profileOf(item);
    const { foods, cuisines, profiles } = this.outlineOf(palette);
    const isForeign = areForeign(profile.cuisines, cuisines);
    // Chicken tikka is no roast chicken for a ploughman's.
    const isStranger = isForeign && job === 'main';
    let likeness = 0;
    for (const listed of profiles.get(job) ?? []) {
      const alike = likenessOf(profile, listed);
      // Old Tom is at home where gin is listed, though a sun-dried tomato isn't where a tomato is.
      const isAtHome = alike >= AS_ITS_KIND && areKin(listed.food, profile.food) && !isStranger;
      likeness = Math.max(likeness, isAtHome ? 1 : alike);
    }
    if (likeness === 1 || (job === 'garnish' && palette.garnishes.some(({ food }) => food === profile.food))) return 0;
    // What goes into the palette's components is at home in it.
    if (foods.has(profile.food)) return UNLIKE * (1 - Math.max(likeness, 0.75));
    const isNative = job === 'main' && (cuisineBits(item.flavor.cuisines.slice(0, 1)) & cuisines) !== 0;
    const isOutOfPlace = isDessert(profile.food, job) && (profiles.has('main') || profiles.has('cheese'));
    return UNLIKE * (1 - likeness) * (isNative ? NATIVE : 1) + (isForeign ? FOREIGN : 0) + (isOutOfPlace ? SAVORY : 0);
  }

  /** `straying` in each of `palettes`. Kitchens share it for an item that tastes as its food usually does. */
  strayings(item: Item, job: string): Float64Array {
    const { food } = item.ingredient;
    const inEach = (): Float64Array => Float64Array.from(this.palettes, (palette) => this.straying(item, job, palette));
    return item.flavor === flavorOf(food) ? remembered(this.usualStrayings(food), job, inEach) : inEach();
  }

  private outlineOf(palette: Palette): Outline {
    return remembered(this.outlines, palette, () => {
      const profiles = new Map([...palette.jobs].map(([job, items]) => [job, items.map(profileOf)]));
      const listed = this.numbers.has(palette) ? [...profiles.values()].flat() : [];
      return {
        foods: new Set(listed.flatMap(({ foods }) => foods)),
        cuisines: cuisineBits(palette.cuisines),
        profiles,
      };
    });
  }
}

const known = new WeakMap<Vocabulary, Partial<Record<Domain, Knowledge>>>();

export function knowledgeOf(domain: Domain, vocabulary: Vocabulary): Knowledge {
  return (remembered(known, vocabulary, () => ({}))[domain] ??= new Knowledge(domain, vocabulary));
}
