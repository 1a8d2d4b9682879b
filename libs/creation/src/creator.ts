import { finish, hashOf, mix, type Steps } from '@montagu/core';
import { dialectOf, inDialect, sparing, type Dialect, DISHES, type Finished, type Palette } from '@montagu/dishes';
import { inStock, isKnown, isMetric, type LineReader, type UnitSystem } from '@montagu/foods';
import { isWithin } from './budgets.js';
import { Chance } from './composing/chance.js';
import { Composer, type Candidate } from './composing/composer.js';
import { PairsPalettes } from './composing/pairs-palette.js';
import { MOST_CLASSIC, riffsOn } from './composing/riffs.js';
import { Scorer, type Learned } from './composing/scorer.js';
import { Shelf } from './composing/shelf.js';
import { Survey, Surveys } from './composing/surveys.js';
import { Existing, ownDishesOf } from './existing.js';
import { knowledgeOf, type Knowledge } from './knowledge.js';
import { Affinity } from './learning/affinity.js';
import { fingerprintOf } from './learning/copies.js';
import { recipesWith } from './learning/evidence.js';
import { HousePortions } from './learning/house-portions.js';
import { Leanings } from './learning/leanings.js';
import type { Original } from './learning/originals.js';
import { KITCHEN, type CreationSection } from './learning/training.js';
import { obstacleTo, type Setbacks } from './obstacles.js';
import { poursIn } from './order-drinks.js';
import { looserOf } from './order-reshaping.js';
import { orderOf, type Order, type Shelves } from './order.js';
import type { CreatedRecipe, Creation, CreationRequest } from './request.js';
import { carriesPlainly, fills, fits, isGranted, isMarked, isShunned } from './wishes/wish.js';
import { misspellingsIn } from './wishes/misspellings.js';
import { readWords, understoodIn } from './wishes/words.js';
import { Reasons } from './writing/reasons.js';
import { inOwnWords } from './writing/own-words.js';
import { written } from './writing/writer.js';

const MOST_ATTEMPTS = 8;
/** For this many attempts at a recipe, even a near copy is turned down, and every wish must be met. */
const PATIENCE = 4;
/** A food is often written if it is in this many recipes, and this share of them. */
const OFTEN = { recipes: 5, share: 0.005 };

/** What has come of an order so far. */
interface Progress extends Setbacks {
  recipes: CreatedRecipe[];
  /** Each recipe's ingredients as a key, and the fingerprint of its foods. */
  made: Set<string | number>;
  notes: string[];
}

/** Creates recipes that the collection doesn't hold. The same section, house and request always give the same ones. */
export class Creator {
  readonly knowledge: Knowledge;
  private readonly learned: Learned;
  private readonly reasons: Reasons;
  private readonly existing: Existing;
  private readonly shelves: Shelves;
  private readonly surveys = new Surveys();
  private readonly pairs?: PairsPalettes;
  private readonly dialect: Dialect;
  private cachedUnits?: UnitSystem;
  private portions?: HousePortions;

  constructor(
    section: CreationSection,
    private readonly reader: LineReader,
  ) {
    const { vocabulary, house } = reader;
    const knowledge = (this.knowledge = knowledgeOf(section.domain, vocabulary));
    const affinity = new Affinity(section.affinity, vocabulary);
    this.learned = { affinity, leanings: new Leanings(section, affinity, knowledge, vocabulary) };
    this.reasons = new Reasons(section.evidence, affinity, vocabulary);
    this.pairs = section.amounts && new PairsPalettes(section.amounts, this.learned, knowledge);
    const { evidence } = section;
    const often = Math.max(OFTEN.recipes, OFTEN.share * evidence.recipeCount);
    this.shelves = { isWritten: ({ id }) => recipesWith(evidence, id) >= often };
    // A few recipes are no menu by themselves, but beside a list of stock they are.
    const isStarting = house.stock.length > 0 && section.evidence.recipeCount < KITCHEN.fewest;
    const named = isStarting ? ownDishesOf(reader) : section.ownNames.map((name) => reader.read(name));
    const used = named.flat().filter(isKnown);
    const inPreps = house.preps.flatMap(({ prep }) => prep.parts).filter(isKnown);
    const own = [...house.stock, ...house.preps, ...used, ...inPreps];
    if (used.length + house.stock.length > 0 && !this.pairs)
      this.shelves.used = new Shelf(own, false, knowledge, reader);
    if (house.stock.length > 0) this.shelves.stock = new Shelf(inStock(house), true, knowledge, reader);
    this.dialect = dialectOf(
      vocabulary.country,
      own.map(({ ownName }) => ownName),
    );
    this.existing = new Existing(section, used.length > 0, reader, knowledge);
  }

  /** Those of the kitchen's own dishes, where most are metric, and otherwise those of its country. */
  private get units(): UnitSystem {
    if (this.cachedUnits) return this.cachedUnits;
    const dishes = ownDishesOf(this.reader);
    const metric = dishes.filter((dish) => dish.some(({ unit }) => isMetric(unit)));
    const isAmerican = this.reader.vocabulary.country === 'us' && metric.length <= dishes.length / 2;
    return (this.cachedUnits = isAmerican ? 'us' : 'metric');
  }

  readonly originalNamed = (name: string): Original | undefined => this.existing.named(name);

  create(request: CreationRequest): Creation {
    return finish(this.creating(request));
  }

  /** A step for each attempt at a recipe. Other orders run between steps, so what they share must hold for them all. */
  *creating(request: CreationRequest): Steps<Creation> {
    const { knowledge, reader, pairs, originalNamed } = this;
    const words = readWords(request, { reader, originalNamed });
    const order = orderOf({ ...request, units: request.units || this.units }, words, reader, knowledge, this.shelves);
    if (pairs) order.seeds = order.seeds.map((seed) => ({ ...seed, item: pairs.measured(seed.item) }));
    const fill = (eased: Order): Steps<Progress> => this.fill(eased, new Survey());
    const first = yield* this.fill(order, this.surveys.of(request));
    const looser = first.recipes.length === 0 ? looserOf(order, knowledge) : undefined;
    const wishes = [...order.wishes, ...(looser?.wishes ?? [])];
    const { recipes, notes } = looser
      ? yield* fill({ ...order, theme: undefined, seeds: looser.seeds, wishes })
      : first;
    if (recipes.length === 0)
      throw yield* obstacleTo(order, first, fill, DISHES[knowledge.domain].noun, reader.vocabulary);
    if (looser) notes.push(looser.note);
    return {
      recipes,
      understood: understoodIn(words),
      notUnderstood: words.unknown,
      units: order.units,
      misspellings: misspellingsIn(words.unknown, reader),
      notes: [...new Set([...words.notes, ...notes])],
    };
  }

  private *fill(order: Order, survey: Survey): Steps<Progress> {
    yield;
    if (order.shelf) yield* order.shelf.weighing();
    const scorer = new Scorer(order, this.knowledge, this.learned);
    const composer = new Composer(scorer, this.knowledge, survey);
    // The seeds are mixed in, or one random seed would favor the same palettes whatever they were.
    const first = mix(order.randomSeed) ^ hashOf(order.seeds.map(({ item }) => item.ingredient.food.name).join());
    const progress: Progress = { recipes: [], made: new Set(), notes: [] };
    for (let attempt = 0; attempt < MOST_ATTEMPTS && progress.recipes.length < order.count; attempt++) {
      yield;
      scorer.daring = 1 + attempt / 2;
      const salt = mix(first + progress.recipes.length * MOST_ATTEMPTS + attempt);
      const chance = new Chance(salt, scorer.paletteChance * scorer.daring);
      const isPatient = attempt < PATIENCE;
      let chosen: Candidate | undefined;
      for (const candidate of this.candidates(composer, scorer, chance, isPatient)) {
        if (candidate && this.takes(candidate, order, isPatient, progress)) {
          chosen = candidate;
          break;
        }
        yield;
      }
      if (!chosen) continue;
      scorer.remember(chosen.palette, chosen.choices);
      attempt = -1;
    }
    return { ...progress, unfilled: composer.unfilled };
  }

  private candidates(
    composer: Composer,
    scorer: Scorer,
    chance: Chance,
    isPatient: boolean,
  ): Iterable<Candidate | void> {
    const { order } = scorer;
    const palettes = (bonusOf?: (at: number) => number): Palette[] =>
      this.pairs ? [this.pairs.draw(scorer, chance)] : composer.palettes(chance, bonusOf);
    const classics = !order.theme && order.adventure <= MOST_CLASSIC && isPatient ? this.existing.suiting(order) : [];
    const theme = order.theme ?? classics.at(Math.floor(chance.draw(-2) * classics.length));
    return theme
      ? riffsOn(theme, palettes, composer, scorer, this.knowledge, chance)
      : composer.candidatesOf(palettes(), chance);
  }

  /** Finishes a candidate and adds it to the answer, unless something is wrong with it. */
  private takes(candidate: Candidate, order: Order, isPatient: boolean, progress: Progress): boolean {
    const { palette, form, choices, riffOn } = candidate;
    const key = choices
      .map(({ profile }) => profile.hash)
      .sort()
      .join();
    const foods = choices.map(({ profile }) => profile.food);
    // The same foods, prepared another way, are a last resort.
    const foodsKey = fingerprintOf(foods);
    let unmet = order.wishes.filter(
      (wish) => !isGranted(wish, palette, choices, order.shelf?.isStrict === true || riffOn !== undefined),
    );
    if (
      progress.made.has(key) ||
      (isPatient &&
        (unmet.length > 0 ||
          progress.made.has(foodsKey) ||
          // A child's lunch or a Christmas special is meant to be familiar.
          (!palette.onlyIfWished &&
            this.existing.resembles(
              choices.map(({ profile }) => profile),
              Boolean(riffOn),
            ))))
    )
      return false;

    const finished = this.finished(candidate, order, progress.recipes);
    if (!finished) return false;
    if (isPatient && !order.wishes.every((wish) => isMarked(wish, choices, finished.ingredients, Boolean(riffOn))))
      return false;
    if (
      this.existing.has(foods) ||
      this.existing.has([...foods, ...finished.extras.map(({ ingredient }) => ingredient.food)])
    ) {
      progress.copied = true;
      return false;
    }
    unmet = order.wishes.filter((wish) => unmet.includes(wish) || fits(wish, { ...form, ...finished.drink }) === false);
    if (unmet.some(({ isFirm }) => isPatient || isFirm)) return false;
    const recipe = inOwnWords(
      written(candidate, finished, order, this.reasons, this.knowledge),
      this.dialectFor(order),
    );
    if (!order.budgets.every((budget) => isWithin(budget, recipe))) return false;
    unmet = order.wishes.filter((wish) => unmet.includes(wish) || !fills(wish, recipe));
    if (isPatient && unmet.length > 0) return false;

    progress.notes.push(
      ...poursIn(candidate.asked, order.seeds),
      ...unmet.map(({ name }) => `The wish "${name}" could not be met beside the rest of the request.`),
    );
    progress.recipes.push(recipe);
    progress.made.add(key).add(foodsKey);
    return true;
  }

  private finished(candidate: Candidate, order: Order, earlier: readonly CreatedRecipe[]): Finished | undefined {
    const { servings, units, constraints, isUncooked, wishes, shelf, budgets } = order;
    const isCold = wishes.some(({ hot }) => hot === false);
    const carriers = wishes.flatMap((wish) => candidate.choices.find((choice) => carriesPlainly(wish, choice)) ?? []);
    return this.knowledge.craft.finish(candidate, {
      servings,
      units,
      isUncooked: isUncooked || isCold,
      isCold,
      seeds: [...candidate.asked, ...(candidate.changed ?? carriers)].map(({ item }) => item),
      offer: (ingredient, mayBuy) => {
        const own =
          shelf?.holdings.extra(ingredient) ?? (!shelf || (mayBuy && !shelf.isStrict) ? ingredient : undefined);
        if (!own || !constraints.admits(own) || isShunned(own.food, order.shunned)) return undefined;
        // What has no price might break a limit on cost.
        return budgets.some(({ spentOn }) => spentOn({ ...own, garnish: false }) === undefined) ? undefined : own;
      },
      ownAmountOf: shelf && ((usual) => (this.portions ??= new HousePortions(ownDishesOf(this.reader))).of(usual)),
      isTaken: (american) => {
        const name = inDialect(this.dialectFor(order), american, true);
        return earlier.some((recipe) => recipe.name === name) || this.existing.named(name) !== undefined;
      },
    });
  }

  private dialectFor({ seeds }: Order): Dialect {
    return sparing(
      this.dialect,
      seeds.map(({ item }) => item.ingredient.ownName),
    );
  }
}
