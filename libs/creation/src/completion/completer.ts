import { teachingSets, type Corpus } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import type { Food, Vocabulary } from '@montagu/foods';
import { Clues, trainClues, type CluesSection } from './clues.js';
import { examplesOf } from './examples.js';
import { trainRanker } from './ranker-training.js';
import { chancesOf, standardized, UNITS, type RankerSection } from './ranker.js';
import { sharesOf } from './shares.js';

export interface CompletionSection {
  clues: CluesSection;
  ranker: RankerSection;
}

export interface MissingFood {
  food: Food;
  /** The chance that this is the one, if one food of the shortlist is missing. */
  score: number;
}

/** Also the most foods that an answer can hold. */
const SHORTLIST_LENGTH = 100;

export function trainCompletion(corpus: Corpus, vocabulary: Vocabulary): CompletionSection {
  const random = seededRandom(0);
  const clues = trainClues(teachingSets(corpus).sets, vocabulary);
  return { clues, ranker: trainRanker(examplesOf(clues, random), random) };
}

/** Says what a recipe is missing. It suggests only foods that the collection uses. */
export class Completer {
  private readonly clues: Clues;
  private readonly units = new Float64Array(SHORTLIST_LENGTH * UNITS);
  /** For each kind of food, its commonest in the collection. */
  private readonly commonest = new Map<Food, number>();

  constructor(
    private readonly section: CompletionSection,
    private readonly vocabulary: Vocabulary,
  ) {
    this.clues = new Clues(section.clues, SHORTLIST_LENGTH);
    for (const id of section.clues.foods.toReversed()) {
      const food = vocabulary.foods[id];
      for (const kind of [food, ...food.ancestors]) this.commonest.set(kind, id);
    }
  }

  /** The likeliest first. With nothing given, that means the commonest. */
  complete(given: readonly Food[], limit: number, allowed: (food: Food) => boolean = () => true): MissingFood[] {
    const { clues, section } = this;
    const { foods } = this.vocabulary;
    const ids = [...new Set(given.map((food) => this.standInFor(food)))].sort((a, b) => a - b);
    const shortlist = clues.consider(ids, (id) => allowed(foods[id]));
    const chances =
      ids.length > 0
        ? chancesOf(standardized(clues.describe(), section.ranker), section.ranker.weights, this.units)
        : sharesOf(shortlist.map((id) => section.clues.uses[id]));
    return shortlist
      .map((id, rank) => ({ food: foods[id], score: chances[rank] }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }

  /**
   * A food that the collection has never seen is taken for its commonest close relative. One that has only
   * distant ones, such as other vegetables, still counts at the wider levels.
   */
  private standInFor(food: Food): number {
    if (this.section.clues.uses[food.id] > 0) return food.id;
    const kinds = [food, ...food.ancestors.filter(({ traits }) => !traits.has('vague'))];
    return kinds.map((kind) => this.commonest.get(kind)).find((id) => id !== undefined) ?? food.id;
  }
}
