import { commonestFirst, rowAt, rowCount, RowsBuilder, usesOf, type Rows } from '@montagu/corpus';
import { ROLES, type Food, type Vocabulary } from '@montagu/foods';
import { TopK } from '@montagu/core';
import { Level, trainLevel, type LevelSection } from './level.js';
import { Precedents } from './precedents.js';

export interface CluesSection {
  recipeCount: number;
  /** The foods in use, commonest first. */
  foods: Uint16Array;
  /** By food, the recipes that hold it. */
  uses: Uint32Array;
  /** By food, the sum of those recipes' sizes. */
  sizes: Float64Array;
  /** One for each of LEVELS. */
  levels: LevelSection[];
  /** An even sample of the recipes. */
  precedents: Rows;
}

/** Romaine counts as itself, as leafy greens, as a vegetable and as crunch. A level's weight is its share in the shortlist's score. */
const LEVELS: { classOf: (food: Food) => number; mostClasses: number; weight: number }[] = [
  { classOf: ({ id }) => id, mostClasses: 600, weight: 1 },
  { classOf: (food) => (food.ancestors.at(-2) ?? food).id, mostClasses: 400, weight: 0.5 },
  { classOf: (food) => (food.ancestors.at(-1) ?? food).id, mostClasses: 200, weight: 0.25 },
  { classOf: ({ roles }) => ROLES.indexOf(roles[0]) + 1, mostClasses: ROLES.length + 1, weight: 0.1 },
];
const PRECEDENTS_WEIGHT = 0.5;
const POPULARITY_WEIGHT = 0.02;
/** Every answer scans them. */
const MOST_PRECEDENTS = 50_000;

export const CLUE_COUNT = 9 + LEVELS.length * Level.CLUES;

export function trainClues(sets: Rows, vocabulary: Vocabulary): CluesSection {
  const recipeCount = rowCount(sets);
  const uses = usesOf(sets, vocabulary.foods.length);
  const sizes = new Float64Array(uses.length);
  for (let set = 0; set < recipeCount; set++) {
    const [from, to] = [sets.starts[set], sets.starts[set + 1]];
    for (let at = from; at < to; at++) sizes[sets.values[at]] += to - from;
  }
  const precedents = new RowsBuilder(Uint16Array);
  const kept = Math.min(recipeCount, MOST_PRECEDENTS);
  for (let at = 0; at < kept; at++) precedents.add(rowAt(sets, Math.floor((at * recipeCount) / kept)));
  const levels = LEVELS.map(({ classOf, mostClasses }) =>
    trainLevel(sets, Uint16Array.from(vocabulary.foods, classOf), mostClasses, Math.sqrt(recipeCount)),
  );
  return { recipeCount, foods: commonestFirst(uses), uses, sizes, levels, precedents: precedents.finish() };
}

/** Shortlists the foods that a partial recipe may be missing, and gathers what speaks for and against each. */
export class Clues {
  private readonly shortlist: TopK;
  private readonly levels: Level[];
  private readonly precedents: Precedents;
  /** By place in `section.foods`, EASE's score for each recipe that holds the food. */
  private readonly yields: Float64Array;
  /** By food, 1 if the forgotten recipe holds it. */
  private readonly own: Uint8Array;
  private forgotten?: number;
  private forgottenSize = 0;
  private givenCount = 0;

  constructor(
    private readonly section: CluesSection,
    shortlistLength: number,
  ) {
    this.shortlist = new TopK(shortlistLength);
    this.levels = section.levels.map((level) => new Level(level, section.recipeCount));
    this.precedents = new Precedents(section.precedents, section.uses.length);
    this.yields = new Float64Array(section.foods.length);
    this.own = new Uint8Array(section.uses.length);
  }

  /** Takes one precedent out of every count and model, so that it can be asked about as if it were new. */
  forget(precedent: number): void {
    const recipe = [...rowAt(this.section.precedents, precedent)];
    this.forgotten = precedent;
    this.forgottenSize = recipe.length;
    this.own.fill(0);
    for (const food of recipe) this.own[food] = 1;
    for (const level of this.levels) level.forget(recipe);
  }

  /** Gives the shortlist, by a plain weighted sum. A class's score is shared among its foods by their popularity. */
  consider(given: readonly number[], allowed: (food: number) => boolean = () => true): number[] {
    const { shortlist, precedents, own, yields } = this;
    const { foods, uses, recipeCount } = this.section;
    this.givenCount = given.length;
    precedents.consider(given, this.forgotten);
    yields.fill(POPULARITY_WEIGHT / recipeCount);
    this.levels.forEach((level, depth) => {
      level.consider(given);
      const { rows, ease, uses: classUses } = level;
      const { weight } = LEVELS[depth];
      for (let at = 0; at < foods.length; at++) {
        const row = rows[foods[at]];
        if (row >= 0 && ease[row] > 0) yields[at] += (weight * ease[row]) / classUses[row];
      }
    });
    shortlist.clear(0);
    for (let at = 0; at < foods.length; at++) {
      const food = foods[at];
      if (uses[food] === own[food]) continue;
      const votes = precedents.broad[food] + precedents.sharp[food];
      const score = (uses[food] - own[food]) * yields[at] + PRECEDENTS_WEIGHT * votes;
      if (score > shortlist.threshold && !given.includes(food) && allowed(food)) shortlist.offer(food, score);
    }
    return [...shortlist.items];
  }

  /** CLUE_COUNT numbers for each food of the last shortlist. The first is the logarithm of its score there. */
  describe(): Float32Array {
    const { shortlist, precedents, section } = this;
    const clues = new Float32Array(shortlist.items.length * CLUE_COUNT);
    for (let rank = 0, at = 0; rank < shortlist.items.length; rank++) {
      const food = shortlist.items[rank];
      const own = this.own[food];
      const uses = section.uses[food] - own;
      clues[at++] = Math.log(shortlist.scores[rank]);
      clues[at++] = Math.log(uses / section.recipeCount);
      clues[at++] = Math.log(precedents.broad[food] + 0.01);
      clues[at++] = Math.log(precedents.sharp[food] + 0.01);
      clues[at++] = precedents.closest[food];
      clues[at++] = precedents.best;
      clues[at++] = Math.log(this.givenCount + 1);
      clues[at++] = Math.log((section.sizes[food] - own * this.forgottenSize) / uses);
      clues[at++] = this.levels[0].rows[food] < 0 ? 1 : 0;
      for (const level of this.levels) {
        level.describe(food, uses, own, clues, at);
        at += Level.CLUES;
      }
    }
    return clues;
  }
}
