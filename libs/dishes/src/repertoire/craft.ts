import type { Method } from '@montagu/core';
import type { Amount, Food, KnownIngredient, UnitSystem } from '@montagu/foods';
import type { Balance } from '../cocktail/balance/balance.js';
import type { Item } from './item.js';
import type { Palette, Repertoire } from './repertoire.js';
import type { CriticWeights } from './schemas.js';

/** What an ingredient can do in a recipe. */
export interface Job {
  /** The vocabulary's role for it, which answers give. */
  readonly role: string;
  /** The penalty, in marks of appeal, for adding it to a form that has no place for it. */
  readonly extra: number;
  /** The recipe is built on it: a small kitchen doesn't buy it in, and a riff changes it only to something close. */
  readonly isCore?: boolean;
  /** It is what a recipe is known by, so a riff keeps it even against a wish. */
  readonly isSignature?: boolean;
}

export interface Slot {
  readonly job: string;
  /** What does the job in the recipe that the form is modeled on, with its amount. */
  readonly model?: KnownIngredient;
}

/** The shape of a recipe. */
export interface Form {
  readonly name: string;
  readonly needs: readonly Slot[];
  /** Filled sometimes, or when the size asks. */
  readonly may: readonly Slot[];
  /** It is only for the palettes that name it. */
  readonly onlyIfNamed?: boolean;
  readonly style?: string;
  readonly isHot: boolean;
  readonly isAlcoholFree?: boolean;
  /** A stirred or a hot drink is. */
  readonly isClear?: boolean;
  /** What it takes to serve, such as ice. */
  readonly takes?: readonly Food[];
  /** The foods that it is cooked in or under, which a riff never changes. */
  readonly keeps?: readonly string[];
  /** As its model is served. */
  readonly balance?: Balance;
}

export interface Part extends Slot {
  readonly item: Item;
}

/** Whether it is cooked and goes in while it is warm, as a sauce or a pickle does not. */
export const isServedHot = ({ job, item }: Part): boolean =>
  item.preparation?.isCooked === true &&
  !item.preparation.steps.some((step) => /\b(chill|cool)\b/i.test(step)) &&
  (job === 'main' || job === 'partner' || job === 'cheese' || item.preparation.lines.length === 0);

/** A recipe whose ingredients are chosen, but not yet measured or written. */
export interface Draft<F extends Form = Form> {
  readonly palette: Palette;
  readonly form: F;
  /** In the order of the dish's jobs. */
  readonly parts: readonly Part[];
  /** Those of the recipe that it is a riff on. */
  readonly garnishes?: readonly KnownIngredient[];
}

export interface Serving {
  readonly servings: number;
  readonly units: UnitSystem;
  /** An extra, as the kitchen has it, or as it would be bought. Nothing, if it may not be added. */
  readonly offer: (ingredient: KnownIngredient, mayBuy?: boolean) => KnownIngredient | undefined;
  /** Nothing is toasted or warmed. */
  readonly isUncooked: boolean;
  /** What had to be cooked is cooled. */
  readonly isCold: boolean;
  /** How much of a bought thing the kitchen would use, where its own dishes show that. */
  readonly ownAmountOf?: (usual: KnownIngredient) => Amount | undefined;
  /** What the user asked for, what grants a wish and what a riff changed, which the name should mention. */
  readonly seeds: readonly Item[];
  /** Whether a name belongs to another recipe. */
  readonly isTaken: (name: string) => boolean;
}

export interface Extra {
  readonly ingredient: KnownIngredient;
  readonly role: string;
  /** Follows its line: ", for garnish". */
  readonly remark?: string;
}

export interface Finished {
  readonly name: string;
  readonly description: string;
  /** For each part, its ingredient with the amount for all the servings. */
  readonly ingredients: readonly KnownIngredient[];
  readonly extras: readonly Extra[];
  /** Parts whose own cooking is left out, since `steps` use them raw and cook them with the rest. */
  readonly unprepared?: readonly Item[];
  /** What comes before any component is made, then before whatever is served hot is cooked, and then after it all. */
  readonly firstSteps?: readonly string[];
  readonly coldSteps?: readonly string[];
  readonly steps: readonly string[];
  readonly drink?: { style: string; method: Method; glass: string; garnish: string; balance: Balance };
}

/** All that creation needs to know of a kind of dish, read against one vocabulary. */
export interface Craft<F extends Form = Form> {
  readonly mostIngredients: number;
  readonly usualServings: number;
  /** With no palettes, recipes come from the collection's pairs alone. */
  readonly repertoire: Repertoire;
  readonly weights: CriticWeights;
  /** How much being new counts beside appeal. The more classics there are to fall back into, the more it must. */
  readonly noveltyWeight: number;
  /** How much the collection's pairs count. Where no palette gives coherence, they must. */
  readonly pairWeight: number;
  readonly forms: ReadonlyMap<string, F>;
  /** In the order in which a recipe lists them. */
  readonly jobs: Readonly<Record<string, Job>>;
  /** A smaller size drops a form's last needs, where otherwise it takes another form. */
  readonly shrinks: boolean;
  /** The job of a food that no palette lists. Nothing, if it has no place in this kind of dish. */
  jobOf(food: Food): string | undefined;
  /** Whether two foods go badly together, unless a palette says otherwise. */
  clash(first: Food, second: Food): boolean;
  /** Why two things can never share a recipe, if they can't. */
  conflict(first: KnownIngredient, second: KnownIngredient): string | undefined;
  /** The item with whatever cooking makes it safe in this kind of dish. */
  readied(item: Item): Item;
  /** The ingredient in about the amount that one serving takes, before any is measured. */
  roughly(part: Part): KnownIngredient;
  /** The shape of an existing recipe, for a riff on it. */
  formOf(title: string, slots: readonly Required<Slot>[], method?: Method, glass?: string): F;
  /** Measures and writes a draft. Nothing, if it doesn't work. */
  finish(draft: Draft<F>, serving: Serving): Finished | undefined;
}
