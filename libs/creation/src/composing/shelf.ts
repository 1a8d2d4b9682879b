import { remembered, type Steps } from '@montagu/core';
import { boughtItem, type Item, type Palette } from '@montagu/dishes';
import {
  areKin,
  flavorOf,
  isKindOf,
  plainIngredient,
  providedBy,
  type Food,
  type KnownIngredient,
  type LineReader,
} from '@montagu/foods';
import { choiceWith, type Choice, type Knowledge } from '../knowledge.js';
import { Holdings } from './holdings.js';
import { areForeign, cuisineBits, likenessOf, profileOf } from './profile.js';
import { isPlain, type Seed } from './seeds.js';
import { BORROWED_WAY, preparedLike, UNPREPARED } from './ways.js';

/** The penalty for buying a spice or a herb, a bottle, and anything else; and the further one if the recipe is built on it. */
const BUYING = { seasoning: 0.12, bottle: 0.8, other: 0.4, core: 3 };
/** What one of the kitchen's preps is worth for being its own, and made already. */
const OWN_PREP = 0.1;
/** A kitchen has so many things that one always strays only a little, so straying counts this many times over. */
const STRAYING_OWN = 1.6;
/** The penalty for a raw thing that is only cooked, with no way of a palette's. */
const PLAINLY_COOKED = 0.4;
/** The penalty for butter, yogurt or mayonnaise as it comes, and for a house filling, whose seasoning fights most palettes. */
const PLAIN_SPREAD = 0.3;
const SEASONED_MAIN = 0.6;
/** The penalty for a house item that has no recipe, so that its allergens and cost are unknown. */
const NO_RECIPE = 0.3;

/** The penalty for a prep that stands for another of its kind, as the house's aioli does for a saffron one. */
const OTHER_PREP = 0.45;
/** The penalty for a kind of a palette's food that belongs to another cuisine: a Cumberland sausage for a Turkish one. */
const FOREIGN_KIND = 0.6;

const foreignIn = ({ cuisines }: Palette, { ingredient: { food } }: Item, listed?: Item): number =>
  food !== listed?.ingredient.food && areForeign(cuisineBits(flavorOf(food).cuisines), cuisineBits(cuisines))
    ? FOREIGN_KIND
    : 0;

/** From this likeness on, what the kitchen has is as good as what it would buy. */
const AS_GOOD = 0.85;

/** A ready-made syrup is a bottle like any other, and sugar or honey a seasoning. */
function priceOf({ group, traits }: Food): number {
  if (group === 'alcohol' || (group === 'sweet' && traits.has('sweet'))) return BUYING.bottle;
  return group === 'seasoning' || group === 'sweet' ? BUYING.seasoning : BUYING.other;
}

/** The penalty for building a sandwich on what is mostly a topping, in a kitchen that has real fillings. */
const SLIGHT_MAIN = 0.6;

/** The penalty for pouring a bottle of this strength where another would do. */
const OVERPROOF = { abv: 54, penalty: 0.4 };
const overproofOf = ({ ingredient: { food, composition } }: Item): number =>
  food.roles[0] === 'base spirit' && (composition?.abv ?? 0) >= OVERPROOF.abv ? OVERPROOF.penalty : 0;

/** Whether it is one word for many bottles, in whatever spelling: "whisky". */
const isFamily = ({ food, name, brand, product, madeFrom }: KnownIngredient): boolean =>
  food.group === 'alcohol' && food.children.length > 0 && !name.includes(' ') && !brand && !product && !madeFrom.length;

/** Whether it is a food as it is sold, or a pattern's recipe for just that: "basil syrup". */
const canBeBought = ({ ingredient, preparation }: Item): boolean =>
  !preparation?.lines.length || ingredient.ownName === ingredient.food.name;

/** The penalty for how one of the kitchen's own things is made. An infused spirit is no better than the palette's plain one. */
function makingOf({ ingredient: { prep, missingRecipe }, preparation, flavor }: Item, job: string): number {
  if (job === 'main' && (prep ?? missingRecipe)) return SEASONED_MAIN;
  if (prep) return job === 'base' ? OWN_PREP : -OWN_PREP;
  if (missingRecipe) return NO_RECIPE;
  return preparation ? PLAINLY_COOKED : job === 'creamy' && flavor.intensity <= 1 ? PLAIN_SPREAD : 0;
}

/** One of the kitchen's own things, for one job. */
interface Own {
  readonly item: Item;
  /** In each palette. */
  readonly strayings: Float64Array;
  /** The critic's marks are the same in every palette that doesn't list it. */
  unlisted?: Choice;
}

/** What one kitchen can make of each palette. */
export class Shelf {
  readonly holdings: Holdings;
  private readonly items: Item[];
  private readonly choices = new WeakMap<Palette, Map<string, Choice[]>>();
  private readonly byJob = new Map<string, Own[]>();
  private readonly ways = new WeakMap<Item, Item[]>();
  private penalties?: Float64Array;

  /** With `isStrict`, nothing may be bought beyond these ingredients. */
  constructor(
    ingredients: readonly KnownIngredient[],
    readonly isStrict: boolean,
    private readonly knowledge: Knowledge,
    reader: LineReader,
  ) {
    this.holdings = new Holdings(ingredients, reader);
    this.items = this.holdings.things.map((each) => knowledge.itemOf(each));
  }

  /** Each food is first weighed against every palette, which for a long list is too much for one step. */
  *weighing(): Steps<void> {
    const { knowledge } = this;
    if (this.penalties || knowledge.palettes.length === 0) return;
    for (const item of this.items) {
      for (const job of knowledge.jobsOf(item.ingredient.food)) knowledge.strayings(item, job);
      yield;
    }
  }

  /** The kitchen's own things for a job, as they come and in the palette's ways, and the palette's as the kitchen would make them. */
  choicesOf(palette: Palette, job: string): readonly Choice[] {
    const byJob = remembered(this.choices, palette, () => new Map());
    return remembered(byJob, job, () => {
      const borrowed = this.knowledge
        .choicesOf(palette, job)
        .filter((choice) => !this.isOwn(choice) && !this.hasOneLike(choice));
      return [
        ...this.ownFor(job).map((each) => this.standing(each, job, palette)),
        ...[...borrowed, ...this.inWaysOf(borrowed, palette)].flatMap((choice) => this.adapted(choice) ?? []),
      ];
    });
  }

  /** The mean penalty of the palette's jobs, each done as well as the kitchen can. Every palette is asked this, and few are tried. */
  penaltyOf(palette: Palette): number {
    const { knowledge } = this;
    this.penalties ??= Float64Array.from(knowledge.palettes, (each, at) => {
      let sum = 0;
      for (const job of each.jobs.keys()) {
        let least = 2;
        for (const { strayings } of this.ownFor(job)) least = Math.min(least, strayings[at]);
        for (const choice of knowledge.choicesOf(each, job))
          if (least > 0 && !this.isOwn(choice)) least = Math.min(least, this.penaltyFor(choice));
        sum += least;
      }
      return sum / (each.jobs.size || 1);
    });
    return this.penalties[knowledge.numberOf(palette)!];
  }

  /** A choice made with the kitchen's own products, and with what it lacks marked. Nothing, if that can't be bought. */
  adapted(choice: Choice): Choice | undefined {
    const penalty = this.penaltyFor(choice);
    if (penalty === Infinity) return undefined;
    const item = this.holdings.made(choice.item);
    // Its number finds the clashes that were worked out for the palette's item. They hold only if it is just as sour.
    const number = item.ingredient.composition?.acid === choice.item.ingredient.composition?.acid ? choice.number : -1;
    return choiceWith(choice, { item, penalty, toBuy: this.holdings.sourcingOf(choice.item).toBuy, number });
  }

  /** A seed's placing, with "gin" as each of the kitchen's gins. What was asked for by name costs nothing to buy. */
  asked(choice: Choice, { item: { ingredient }, isLoose, pours }: Seed, palette: Palette): Choice[] {
    const { item, job, isListed, penalty, profile } = choice;
    if (item.preparation?.lines.length || (pours && profile.food !== ingredient.food))
      return [this.adapted(choice) ?? []].flat();
    const own = isPlain(ingredient) || isFamily(ingredient) || isLoose ? this.kindsOf(profile.food, job) : [];
    // The food itself is still there for when the constraints rule out every bottle.
    const bought = choiceWith(choice, { penalty: penalty + BUYING.core, toBuy: [profile.food] });
    const bottle = (each: Item): Choice =>
      isLoose
        ? this.knowledge.choiceOf(
            each,
            job,
            palette,
            isListed,
            this.knowledge.straying(each, job, palette) + overproofOf(each),
          )
        : choiceWith(this.knowledge.choiceOf(each, job, palette, isListed, penalty + overproofOf(each)), {
            marks: choice.marks,
          });
    if (own.length > 0) return [...own.map(bottle), ...(isLoose ? [] : [bought])];
    if (isLoose && profile.food !== ingredient.food) return [this.adapted(choice) ?? []].flat();
    // Nobody can go and buy "fish".
    if (this.isStrict && profile.food.traits.has('vague') && !this.holdings.has(profile.food)) return [];
    return [choiceWith(choice, { toBuy: this.holdings.has(profile.food) ? [] : [profile.food] })];
  }

  /** Without its preps, the mere white of its eggs, or espresso where a mug of coffee is meant. */
  private kindsOf(kind: Food, job: string): Item[] {
    const { knowledge } = this;
    const parts = providedBy(kind, knowledge.vocabulary).filter((food) => food !== kind);
    const isAble = (food: Food): boolean =>
      knowledge.craft.jobOf(food) === knowledge.craft.jobOf(kind) || knowledge.jobsOf(food).includes(job);
    return this.items.filter(
      ({ ingredient: { food, prep } }) => isKindOf(food, kind) && !prep && !parts.includes(food) && isAble(food),
    );
  }

  /** The critic has never met the kitchen's own names, so a thing is marked as the listed item that it stands for, or as its food. */
  private standing(own: Own, job: string, palette: Palette): Choice {
    const { knowledge } = this;
    const { item } = own;
    const { food, prep, missingRecipe } = item.ingredient;
    const at = knowledge.numberOf(palette);
    const straying = at === undefined ? knowledge.straying(item, job, palette) : own.strayings[at];
    const penalty = STRAYING_OWN * straying + makingOf(item, job) + overproofOf(item);
    const marked = (isListed: boolean, like?: Choice): Choice =>
      choiceWith(knowledge.choiceOf(item, job, palette, isListed, penalty), {
        marks: (like ?? knowledge.choiceOf(boughtItem(plainIngredient(food)), job, palette, isListed, 0)).marks,
      });
    if (straying > 0) return choiceWith((own.unlisted ??= marked(false)), { penalty });
    const kin = knowledge.choicesOf(palette, job).filter(({ profile }) => areKin(profile.food, food));
    const bought = kin.filter((each) => canBeBought(each.item));
    const like = bought.find(({ profile }) => profile.food === food) ?? bought.at(0);
    // Plain mayonnaise is not the lemon aioli that the palette had in mind.
    const plainer = like || kin.length === 0 ? 0 : (prep ?? missingRecipe) ? OTHER_PREP : UNPREPARED;
    return choiceWith(marked(true, like), { penalty: penalty + plainer + foreignIn(palette, item, like?.item) });
  }

  /** Where the palette has a way with a food that the kitchen lacks, the kitchen's nearest foods in that way. */
  private inWaysOf(listed: readonly Choice[], palette: Palette): Choice[] {
    const { knowledge, holdings } = this;
    const names = new Set(listed.map(({ item }) => item.ingredient.ownName));
    return listed.flatMap(({ item, job, marks }) => {
      if (!item.preparation?.way || holdings.sourcingOf(item).hasBase) return [];
      return remembered(this.ways, item, () =>
        holdings.things.flatMap((thing) => preparedLike(item, thing, knowledge) ?? []),
      )
        .filter(({ ingredient: { ownName } }) => !names.has(ownName) && names.add(ownName))
        .map((each) => {
          const penalty = BORROWED_WAY + foreignIn(palette, each, item);
          return choiceWith(knowledge.choiceOf(each, job, palette, false, penalty), { marks });
        });
    });
  }

  private ownFor(job: string): readonly Own[] {
    return remembered(this.byJob, job, () => {
      const { knowledge } = this;
      // A carrot is the center only once it is cooked in one of the palette's ways.
      const isRawCenter = ({ ingredient: { food }, flavor, preparation }: Item): boolean =>
        job === 'main' && food.group === 'vegetable' && flavor.texture === 'crisp' && !preparation;
      const able = this.items.filter(
        (item) => knowledge.jobsOf(item.ingredient.food).includes(job) && !isRawCenter(item),
      );
      // Sugar gives way to the syrup that it makes.
      const yieldsOther = ({ ingredient: { food } }: Item): boolean =>
        providedBy(food, knowledge.vocabulary).some(
          (made) =>
            !isKindOf(food, made) && made.group === 'sweet' && able.some(({ ingredient }) => ingredient.food === made),
        );
      return able
        .filter((item) => !yieldsOther(item))
        .map((item) => ({ item, strayings: knowledge.strayings(item, job), unlisted: undefined }));
    });
  }

  /** Whether one of the kitchen's own things stands for a palette's choice, so that it need be neither made nor bought. */
  private isOwn({ item, profile }: Choice): boolean {
    return canBeBought(item) && this.holdings.has(profile.food);
  }

  /** Nobody buys curaçao with Cointreau on the shelf, or makes a second orgeat. */
  private hasOneLike({ item, job, profile }: Choice): boolean {
    return this.ownFor(job).some((own) =>
      item.preparation?.lines.length
        ? own.item.ingredient.prep && own.item.ingredient.food === profile.food && job !== 'base'
        : likenessOf(profileOf(own.item), profile) >= AS_GOOD,
    );
  }

  /** With what would have to be bought. Infinity, if that can't be. */
  private penaltyFor({ item, job, penalty }: Choice): number {
    const { toBuy, hasBase } = this.holdings.sourcingOf(item);
    const slight = job === 'main' && !item.ingredient.food.roles.includes('filling') ? SLIGHT_MAIN : 0;
    if (toBuy.length === 0) return penalty + slight;
    if (this.isStrict) return Infinity;
    const prices = toBuy.reduce((sum, food) => sum + priceOf(food), 0);
    return penalty + slight + prices + (this.knowledge.craft.jobs[job].isCore && !hasBase ? BUYING.core : 0);
  }
}
