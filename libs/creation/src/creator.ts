import { hashOf, mix } from '@montagu/core';
import { DISHES, type Finished } from '@montagu/dishes';
import { inStock, isKindOf, type KnownIngredient, type LineReader } from '@montagu/foods';
import { isWithin } from './budgets.js';
import { Composer, type Candidate } from './composing/composer.js';
import { PairsPalettes } from './composing/pairs-palette.js';
import { riffsOn, themeOf, type Theme } from './composing/riffs.js';
import { Scorer, type Learned } from './composing/scorer.js';
import { Shelf } from './composing/shelf.js';
import { knowledgeOf, type Knowledge } from './knowledge.js';
import { Affinity } from './learning/affinity.js';
import { Copies } from './learning/copies.js';
import { Leanings } from './learning/leanings.js';
import { Originals, type Original } from './learning/originals.js';
import type { CreationSection } from './learning/training.js';
import { obstacleTo, type Setbacks } from './obstacles.js';
import { orderOf, type Order, type Shelves } from './order.js';
import type { CreatedRecipe, Creation, CreationRequest } from './request.js';
import { carries, fits, needsCarrying } from './wishes/wish.js';
import { readWords, type Words } from './wishes/words.js';
import { Reasons } from './writing/reasons.js';
import { written } from './writing/writer.js';

const MOST_ATTEMPTS = 8;
/** For this many attempts at a recipe, even a near copy is turned down, and every wish must be met. */
const PATIENCE = 4;
/** Up to this `adventure`, a recipe is a classic with one thing changed. */
const MOST_CLASSIC = 0.1;

export function understoodIn({ seeds, foods, without, wishes, shunned, originals }: Words): string[] {
  if (foods.length + without.length + wishes.length + shunned.length + originals.length === 0) return [];
  return [
    ...originals.map(({ title }) => `like ${title}`),
    ...[...seeds, ...foods].map(({ ownName }) => `with ${ownName}`),
    ...wishes.map(({ name }) => name),
    ...shunned.map(({ name }) => `not ${name}`),
    ...without.map(({ ownName }) => `no ${ownName}`),
  ];
}

/** Creates recipes that the collection doesn't hold. The same section, house and request always give the same ones. */
export class Creator {
  readonly knowledge: Knowledge;
  private readonly learned: Learned;
  private readonly reasons: Reasons;
  private readonly copies: Copies;
  private readonly originals: Originals;
  private readonly shelves: Shelves = {};
  private readonly pairs?: PairsPalettes;
  private themes?: Theme[];

  constructor(
    section: CreationSection,
    private readonly reader: LineReader,
  ) {
    const { vocabulary, house } = reader;
    const knowledge = (this.knowledge = knowledgeOf(section.domain, vocabulary));
    const affinity = new Affinity(section.affinity, vocabulary);
    this.learned = { affinity, leanings: new Leanings(section, affinity, knowledge, vocabulary) };
    this.reasons = new Reasons(section.evidence, affinity, vocabulary);
    this.copies = new Copies(section.copies, section.domain, vocabulary);
    this.originals = new Originals(section.originals);
    this.pairs = section.amounts && new PairsPalettes(section.amounts, this.learned, knowledge);
    const used = section.ownNames
      .flatMap((name) => reader.read(name))
      .filter((each): each is KnownIngredient => each.food !== undefined);
    if (used.length + house.stock.length > 0 && !this.pairs)
      this.shelves.used = new Shelf([...house.stock, ...house.preps, ...used], false, knowledge, reader);
    if (house.stock.length > 0) this.shelves.stock = new Shelf(inStock(house), true, knowledge, reader);
  }

  readonly originalNamed = (name: string): Original | undefined =>
    this.originals.named(name) ?? this.knowledge.classics.originals.named(name);

  create(request: CreationRequest): Creation {
    const { knowledge, reader, pairs, originalNamed } = this;
    const words = readWords(request, { reader, originalNamed });
    const order = orderOf(request, words, reader, knowledge, this.shelves);
    if (pairs) order.seeds = order.seeds.map((seed) => ({ ...seed, item: pairs.measured(seed.item) }));
    const setbacks: Setbacks = {};
    const recipes = this.fill(order, setbacks, words.notes);
    if (recipes.length > 0)
      return {
        recipes,
        understood: understoodIn(words),
        notUnderstood: words.unknown,
        notes: [...new Set(words.notes)],
      };
    const succeeds = (eased: Order): boolean => this.fill(eased, {}, []).length > 0;
    throw obstacleTo(order, setbacks, succeeds, DISHES[knowledge.domain].noun, reader.vocabulary);
  }

  private fill(order: Order, setbacks: Setbacks, notes: string[]): CreatedRecipe[] {
    const { knowledge } = this;
    const scorer = new Scorer(order, knowledge, this.learned);
    const composer = new Composer(scorer, knowledge);
    // The seeds are mixed in, or one random seed would favor the same palettes whatever they were.
    const first = mix(order.randomSeed) ^ hashOf(order.seeds.map(({ item }) => item.ingredient.food.name).join());
    const recipes: CreatedRecipe[] = [];
    const made = new Set<string>();
    for (let attempt = 0; attempt < MOST_ATTEMPTS && recipes.length < order.count; attempt++) {
      scorer.salt = mix(first + recipes.length * MOST_ATTEMPTS + attempt);
      scorer.daring = 1 + attempt / 2;
      const isPatient = attempt < PATIENCE;
      for (const candidate of this.candidates(composer, scorer, isPatient).sort((a, b) => b.score - a.score)) {
        const key = candidate.choices
          .map(({ profile }) => profile.hash)
          .sort()
          .join();
        const unmet = order.wishes.filter(
          (wish) => needsCarrying(wish) && !candidate.choices.some((choice) => carries(wish, choice)),
        );
        if (made.has(key) || (isPatient && unmet.length > 0)) continue;
        const finished = this.finished(candidate, order, recipes);
        if (!finished) continue;
        if (this.isCopy(candidate, finished, isPatient)) {
          setbacks.copied = true;
          continue;
        }
        const recipe = written(candidate, finished, order, this.reasons, knowledge);
        if (!order.budgets.every((budget) => isWithin(budget, recipe))) continue;
        for (const { name } of unmet) notes.push(`Nothing that the rest of the request allows is ${name}.`);
        recipes.push(recipe);
        made.add(key);
        scorer.remember(candidate.palette, candidate.choices);
        attempt = -1;
        break;
      }
    }
    setbacks.unfilled = composer.unfilled;
    return recipes;
  }

  private candidates(composer: Composer, scorer: Scorer, isPatient: boolean): Candidate[] {
    const { order } = scorer;
    const palettes = (bonusOf?: (at: number) => number): ReturnType<Composer['palettes']> =>
      this.pairs ? [this.pairs.draw(scorer)] : composer.palettes(bonusOf);
    const theme = order.theme ?? (order.adventure <= MOST_CLASSIC && isPatient ? this.classicFor(scorer) : undefined);
    return theme ? riffsOn(theme, palettes, composer, scorer, this.knowledge) : composer.candidatesOf(palettes());
  }

  /** A classic that has the seeds, or one of a kitchen's own recipes. */
  private classicFor(scorer: Scorer): Theme | undefined {
    const { knowledge, reader } = this;
    const { seeds, size, style, constraints, wishes } = scorer.order;
    const originals = this.shelves.used ? this.originals : knowledge.classics.originals;
    this.themes ??= Array.from(
      { length: originals.size },
      (_, at) => themeOf(originals.at(at), reader, knowledge) ?? [],
    ).flat();
    const fitting = this.themes.filter(
      ({ ingredients, form }) =>
        seeds.every(({ item }) =>
          ingredients.some(({ food }) => isKindOf(food, item.ingredient.food) || isKindOf(item.ingredient.food, food)),
        ) &&
        (size ?? ingredients.length) === ingredients.length &&
        (style ?? form.style) === form.style &&
        wishes.every((wish) => fits(wish, form) !== false) &&
        constraints.admitsAll(ingredients),
    );
    return fitting.at(Math.floor(scorer.draw(-2) * fitting.length));
  }

  private finished(candidate: Candidate, order: Order, earlier: readonly CreatedRecipe[]): Finished | undefined {
    const { servings, units, constraints, isUncooked, wishes, shelf } = order;
    const finished = this.knowledge.craft.finish(candidate, {
      servings,
      units,
      isUncooked: isUncooked || wishes.some(({ hot }) => hot === false),
      seeds: candidate.asked.map(({ item }) => item),
      offer: (ingredient) => {
        const own = shelf ? shelf.provided(ingredient) : ingredient;
        return own && constraints.admits(own) ? own : undefined;
      },
      isTaken: (name) => earlier.some((recipe) => recipe.name === name) || this.originals.named(name) !== undefined,
    });
    const drink = finished?.drink;
    const isAsWished =
      !drink ||
      candidate.riffOn !== undefined ||
      wishes.every((wish) => fits(wish, { ...drink, isHot: candidate.form.isHot }) !== false);
    return isAsWished ? finished : undefined;
  }

  /** A classic under another name isn't new. A riff is meant to be close, so only an exact copy counts against it. */
  private isCopy({ choices, riffOn }: Candidate, { extras }: Finished, isPatient: boolean): boolean {
    const foods = choices.map(({ profile }) => profile.food);
    const served = [...foods, ...extras.map(({ ingredient }) => ingredient.food)];
    const { copies: classics } = this.knowledge.classics;
    if (this.copies.has(foods) || this.copies.has(served)) return true;
    return (
      isPatient && (classics.has(foods) || (!riffOn && (this.copies.hasTwinOf(foods) || classics.hasTwinOf(foods))))
    );
  }
}
