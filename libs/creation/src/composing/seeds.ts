import { foldedTitle, foldedWords, remembered } from '@montagu/core';
import type { Item, Palette } from '@montagu/dishes';
import { inSentence, isKindOf, type KnownIngredient, type LineReader } from '@montagu/foods';
import { seedFeatures } from '../critic/features.js';
import { choiceWith, type Choice, type Knowledge } from '../knowledge.js';
import { isCategory } from './profile.js';
import { BORROWED_WAY, preparedLike, UNPREPARED } from './ways.js';

/** Something that must be in the recipe. */
export interface Seed {
  readonly item: Item;
  /** Any kind of its food will do, as when a wish says "with fish". */
  readonly isLoose?: boolean;
  /** It stays from an earlier recipe, and nobody named it. */
  readonly isKept?: boolean;
  /** What had better stand for it, as its syrup or liqueur does for a fruit in a stirred drink. */
  readonly pours?: readonly Item[];
}

export const goesInAs = (name: string, { ingredient }: Item, why?: string): string =>
  `The ${name} goes in as ${ingredient.ownName}${why ? `, ${why}` : ''}.`;

/** The penalty for muddling a seed in a drink that should be clear. */
export const CLOUDED = 2.5;

/** All eyes are on what was asked for, so its straying counts this many times over. */
const STRAYING_SEED = 1.4;
/** Past `from` it is a stranger there, which the critic, never having met the pair, can't see. */
const STRANGER = { from: 0.7, weight: 1.5 };
const penaltyAt = (straying: number): number =>
  STRAYING_SEED * straying + STRANGER.weight * Math.max(0, straying - STRANGER.from);
/** The penalty for a kind of a wished-for food that is good as it is: whoever says crab doesn't mean a crab cake. */
const OTHER_KIND = 0.6;
/** A seed that strays further than this from a palette has no way of its own there. */
const NEAR = 1.2;

/** Whether the user named just the food, and no product or state of their own. */
export const isPlain = ({ ownName, food, brand, madeFrom }: KnownIngredient): boolean =>
  !brand && madeFrom.length === 0 && foldedTitle(ownName) === foldedTitle(food.name);

/** "Bourbon" is the bar's one bourbon, and goes by its name, unless the words say more than the product's do. */
export function asStocked(named: KnownIngredient, { house }: LineReader): KnownIngredient {
  const item = named.product && house.stock.find(({ product }) => product === named.product);
  const facts = ['food', 'state', 'abv', 'contains'] as const;
  const isSame = item && facts.every((key) => item[key] === named[key]);
  if (!isSame || item.madeFrom.length !== named.madeFrom.length) return named;
  return inSentence({ ...named, name: item.name, ownName: item.ownName });
}

/** "Brown butter bourbon" is the bar's one prep that is a bourbon and has those words in its name. */
export function asPrepared(named: KnownIngredient, { house }: LineReader): KnownIngredient {
  if (named.prep || named.madeFrom.length === 0) return named;
  const words = foldedWords(named.ownName);
  const preps = house.preps.filter(
    ({ food, prep }) => food === named.food && words.every((word) => foldedWords(prep.title).includes(word)),
  );
  return preps.length === 1 ? preps[0] : named;
}

/** Each way in which a seed can stand in a palette's recipe. `ways` remembers it as prepared like each listed item. */
function placingsOf(
  { item, isLoose, isKept }: Seed,
  palette: Palette,
  ways: Map<Item, Item | undefined>,
  knowledge: Knowledge,
): Choice[] {
  const { ingredient } = item;
  const isMade = Boolean(item.preparation?.lines.length);
  const isJustFood = isPlain(ingredient);
  // A banana that was locked doesn't come back caramelized, though what is raw still needs a way.
  const isSettled = isMade || (isKept && !item.preparation);
  const isRendition = (other: Item): boolean =>
    isLoose
      ? isKindOf(other.ingredient.food, ingredient.food)
      : !isSettled && isJustFood && other.ingredient.food === ingredient.food;
  const found: Choice[] = [];
  for (const job of palette.jobs.keys()) {
    for (const listed of knowledge.choicesOf(palette, job)) {
      if (listed.item.ingredient.ownName === ingredient.ownName ? isMade || isJustFood : isRendition(listed.item)) {
        const isOtherKind = listed.profile.food !== ingredient.food && knowledge.lists(ingredient.food);
        found.push(isOtherKind ? choiceWith(listed, { penalty: OTHER_KIND }) : listed);
        continue;
      }
      if (isSettled || (isLoose && isCategory(ingredient.food)) || !listed.item.preparation?.way) continue;
      const prepared = remembered(ways, listed.item, () => preparedLike(listed.item, ingredient, knowledge));
      if (!prepared) continue;
      const isSame = listed.item.preparation.lines[0].food === ingredient.food;
      found.push(knowledge.choiceOf(prepared, job, palette, true, isSame ? 0 : BORROWED_WAY));
    }
  }
  const jobs = new Set([...knowledge.jobsOf(ingredient.food), ...found.map(({ job }) => job)]);
  const asItComes = [...jobs].map((job) => {
    const straying = knowledge.straying(item, job, palette);
    const hasBetter = found.some((choice) => choice.job === job);
    // A category is the last resort for a loose seed, since no line should be one.
    const vagueness = isLoose && isCategory(ingredient.food) ? 3 : 0;
    return knowledge.choiceOf(
      item,
      job,
      palette,
      straying === 0,
      penaltyAt(straying) + (hasBetter ? UNPREPARED : 0) + vagueness,
    );
  });
  return [...found, ...asItComes].map((choice) => {
    const { appeal, originality } = knowledge.critic.sum(seedFeatures(choice, palette.name));
    return choiceWith(choice, {
      marks: { appeal: choice.marks.appeal + appeal, originality: choice.marks.originality + originality },
    });
  });
}

/** The seeds whose placings are remembered. Past this many they are all forgotten, so that memory stays flat. */
const MOST_REMEMBERED = 400;

/** A seed, with where it can stand in each palette and how promising that is. */
export class Placings {
  /** For each palette, the critic's appeal for the seed's best placing, less its penalty. */
  readonly promises: Float32Array;
  private readonly placings = new Map<Palette, Choice[]>();
  private readonly ways = new Map<Item, Item | undefined>();

  constructor(
    private readonly seed: Seed,
    private readonly knowledge: Knowledge,
  ) {
    const straying = knowledge.strayingOf(seed.item.ingredient.food);
    const isNear = (at: number): boolean => seed.isLoose === true || seed.pours !== undefined || straying[at] < NEAR;
    this.promises = Float32Array.from(knowledge.palettes, (palette, at) =>
      isNear(at)
        ? Math.max(...this.in(palette).map(({ marks, penalty }) => marks.appeal - penalty))
        : -penaltyAt(straying[at]) - UNPREPARED,
    );
  }

  in(palette: Palette): Choice[] {
    let found = this.placings.get(palette);
    if (found) return found;
    const { seed, knowledge } = this;
    found = placingsOf(seed, palette, this.ways, knowledge);
    if (seed.pours)
      found = [
        ...seed.pours.flatMap((item) => placingsOf({ item, isKept: true }, palette, new Map(), knowledge)),
        ...found.map((choice) => choiceWith(choice, { penalty: choice.penalty + CLOUDED })),
      ];
    if (palette.name) this.placings.set(palette, found);
    return found;
  }
}

const shared = new WeakMap<Knowledge, Map<string, Placings>>();

/** A plain food is the same seed in every request and collection, so its placings are shared. */
export function placingsFor(seed: Seed, knowledge: Knowledge): Placings {
  const { ingredient, preparation } = seed.item;
  const isShared =
    isPlain(ingredient) && !ingredient.product && !preparation?.lines.length && ingredient.quantity === undefined;
  if (!isShared || seed.pours) return new Placings(seed, knowledge);
  const all = remembered(shared, knowledge, () => new Map());
  const key = [
    ingredient.ownName,
    ingredient.food.id,
    ingredient.state,
    ingredient.contains,
    ingredient.mayContain,
    ingredient.abv,
    seed.isLoose,
    seed.isKept,
  ].join();
  if (!all.has(key) && all.size >= MOST_REMEMBERED) all.clear();
  return remembered(all, key, () => new Placings(seed, knowledge));
}
