import { remembered } from '@montagu/core';
import type { Item, Palette } from '@montagu/dishes';
import {
  compound,
  inSentence,
  isKindOf,
  providedBy,
  type Food,
  type KnownIngredient,
  type LineReader,
} from '@montagu/foods';
import type { Choice, Knowledge } from '../knowledge.js';
import { isPlain, type Seed } from './seeds.js';

/** The penalty for each thing that a kitchen would have to buy, and the further one if the recipe is built on it. */
const BUYING = 0.8;
const BUYING_THE_CORE = 3;

/** Every kitchen has pepper to season with, but not whole peppercorns to steep or to crust with. */
const isAssumed = ({ food, ownName }: KnownIngredient): boolean =>
  food.traits.has('staple') && !/peppercorn/i.test(ownName);

/** What one kitchen has, and so what it can make of each palette. */
export class Shelf {
  /** Each food that a line may ask for, with what the kitchen would use for it. */
  private readonly providers = new Map<Food, KnownIngredient>();
  private readonly items: Item[];
  private readonly choices = new WeakMap<Palette, Map<string, Choice[]>>();
  private readonly byJob = new Map<string, Item[]>();
  private readonly shares = new WeakMap<Palette, number>();

  /** With `isAll`, nothing else may be bought. */
  constructor(
    ingredients: readonly KnownIngredient[],
    readonly isAll: boolean,
    private readonly knowledge: Knowledge,
    reader: LineReader,
  ) {
    // A lime also gives its juice, and sugar a syrup.
    const yields = ingredients.flatMap((each) =>
      each.madeFrom.length > 0
        ? []
        : providedBy(each.food, knowledge.vocabulary).filter(
            (food, _, made) =>
              !made.some((other) => (other === each.food ? isKindOf(other, food) : other.ancestors.includes(food))),
          ),
    );
    const all = [
      ...ingredients,
      ...[...new Set(yields)]
        .filter((food) => !ingredients.some((each) => isKindOf(each.food, food)))
        .map((food) => reader.named([food.name])[0]),
    ].map(inSentence);
    // "Gin" in an old recipe gives way to the bottles themselves.
    const named = all.filter(
      (each) => each.ownName !== each.food.name || !all.some((other) => other.brand && isKindOf(other.food, each.food)),
    );
    const distinct = [
      ...new Map(named.toReversed().map((each) => [each.ownName.toLowerCase(), each])).values(),
    ].reverse();
    for (const each of distinct)
      if (!this.providers.has(each.food) && each.madeFrom.length === 0) this.providers.set(each.food, each);
    for (const each of distinct) {
      for (const kind of each.madeFrom.length > 0 ? [] : each.food.ancestors)
        if (!this.providers.has(kind)) this.providers.set(kind, each);
    }
    this.items = distinct.filter(({ food }) => !food.traits.has('staple')).map((each) => knowledge.itemOf(each));
  }

  has(food: Food): boolean {
    return (
      food.traits.has('staple') ||
      this.providers.has(food) ||
      this.items.some(({ ingredient }) => ingredient.food === food)
    );
  }

  /** The kitchen's own things for a job, and the palette's as the kitchen would make them. */
  choicesOf(palette: Palette, job: string): readonly Choice[] {
    const { knowledge } = this;
    const byJob = remembered(this.choices, palette, () => new Map());
    return remembered(byJob, job, () => [
      ...this.itemsFor(job).map((item) => {
        const straying = knowledge.straying(item, job, palette);
        return knowledge.choiceOf(item, job, palette, straying === 0, straying);
      }),
      ...this.borrowed(palette, job),
    ]);
  }

  /** The mean penalty of the palette's jobs, each done as well as the kitchen can. */
  penaltyOf(palette: Palette): number {
    return remembered(this.shares, palette, () => {
      // Every palette is asked this and few are tried, so the critic is spared the kitchen's own things.
      const least = [...palette.jobs.keys()].map((job) =>
        Math.min(
          2,
          ...this.itemsFor(job).map((item) => this.knowledge.straying(item, job, palette)),
          ...this.borrowed(palette, job).map((each) => each.penalty),
        ),
      );
      return least.reduce((sum, each) => sum + each, 0) / (least.length || 1);
    });
  }

  /** A choice made with the kitchen's own products, and with what it lacks marked. Nothing, if that can't be bought. */
  adapted(choice: Choice): Choice | undefined {
    const { item, job } = choice;
    const { preparation, ingredient } = item;
    const lines = preparation?.lines.map((line) => this.provided(line)) ?? [];
    const toBuy =
      lines.length > 0
        ? preparation!.lines.filter((_, at) => !lines[at]).map(({ food }) => food)
        : this.has(ingredient.food)
          ? []
          : [ingredient.food];
    if (this.isAll && toBuy.length > 0) return undefined;
    const lacksCore = this.knowledge.craft.jobs[job].isCore && toBuy.length > 0 && !lines[0];
    const penalty = choice.penalty + BUYING * toBuy.length + (lacksCore ? BUYING_THE_CORE : 0);
    if (!preparation || lines.length === 0) return { ...choice, penalty, toBuy };
    const used = lines.map((line, at) => line ?? preparation.lines[at]);
    const { composition = ingredient.composition, ...contents } = compound(
      used,
      preparation.makes && { ...preparation.makes, food: ingredient.food },
    );
    const made = {
      ...item,
      ingredient: { ...ingredient, ...contents, composition },
      preparation: { ...preparation, lines: used },
    };
    return { ...choice, item: made, penalty, toBuy };
  }

  /** A seed's placing, with "gin" as each of the kitchen's gins. What was asked for by name costs nothing to buy. */
  asked(choice: Choice, { item: { ingredient }, isLoose }: Seed, palette: Palette): Choice[] {
    const { item, job, isListed, penalty, profile } = choice;
    if (item.preparation?.lines.length) return [this.adapted(choice) ?? []].flat();
    const own = isPlain(ingredient)
      ? this.items.filter((each) => isKindOf(each.ingredient.food, profile.food) && !each.ingredient.prep)
      : [];
    const strayingOf = (each: Item): number => (isLoose ? this.knowledge.straying(each, job, palette) : penalty);
    // The food itself is still there for when the constraints rule out every bottle.
    const bought = { ...choice, penalty: penalty + BUYING_THE_CORE, toBuy: [profile.food] };
    if (own.length > 0)
      return [
        ...own.map((each) => this.knowledge.choiceOf(each, job, palette, isListed, strayingOf(each))),
        ...(isLoose ? [] : [bought]),
      ];
    if (isLoose && profile.food !== ingredient.food) return [this.adapted(choice) ?? []].flat();
    return [{ ...choice, toBuy: this.has(profile.food) ? [] : [profile.food] }];
  }

  /** A line of a component or an extra, in the kitchen's own product. "Mustard" will do for dijon, but roast chicken not for raw. */
  provided(line: KnownIngredient): KnownIngredient | undefined {
    const { food, quantity, unit, note } = line;
    const wider = food.parent && this.providers.get(food.parent);
    const own =
      this.providers.get(food) ?? (wider?.food === food.parent && !wider?.food.traits.has('vague') ? wider : undefined);
    const isAlike =
      own && own.state === line.state && own.food.traits.has('needs cooking') === food.traits.has('needs cooking');
    return isAlike
      ? {
          ...own,
          ownName: own.ownName === food.name ? line.ownName : own.ownName,
          quantity,
          unit,
          note,
          size: undefined,
          quantityMax: undefined,
        }
      : isAssumed(line)
        ? line
        : undefined;
  }

  private itemsFor(job: string): readonly Item[] {
    return remembered(this.byJob, job, () => {
      const { knowledge } = this;
      const able = this.items.filter(({ ingredient }) => knowledge.jobsOf(ingredient.food).includes(job));
      // Sugar gives way to the syrup that it makes.
      const yieldsOther = ({ ingredient: { food } }: Item): boolean =>
        providedBy(food, knowledge.vocabulary).some(
          (made) =>
            !isKindOf(food, made) && made.group === 'sweet' && able.some(({ ingredient }) => ingredient.food === made),
        );
      return able.filter((item) => !yieldsOther(item));
    });
  }

  /** The palette's choices for a job that the kitchen would have to make or buy. */
  private borrowed(palette: Palette, job: string): Choice[] {
    return this.knowledge.choicesOf(palette, job).flatMap((choice) => {
      const isOwn = !choice.item.preparation?.lines.length && this.has(choice.profile.food);
      return isOwn ? [] : (this.adapted(choice) ?? []);
    });
  }
}
