import { remembered, type Domain } from '@montagu/core';
import { teachingSets, type Corpus } from '@montagu/corpus';
import { meaningsAbroad, type Food, type Vocabulary } from '@montagu/foods';
import { Clues, trainClues, type CluesSection } from './clues.js';
import FITTED from './generated/ranker.js';
import { chancesOf, standardized, UNITS, type Ranker } from './ranker.js';
import { sharesOf } from './shares.js';

export interface MissingFood {
  food: Food;
  /** The chance that this is the one, if one food of the shortlist is missing. */
  score: number;
}

/** Also the most foods that an answer can hold. */
const SHORTLIST_LENGTH = 100;

const FAR_LIKELIER = 10;

const rankers = new Map<Domain, Ranker>();

const rankerOf = (domain: Domain): Ranker =>
  remembered(rankers, domain, () => ({
    means: Float32Array.from(FITTED.means),
    scales: Float32Array.from(FITTED.scales),
    weights: Float64Array.from((FITTED.tuned[domain] ?? FITTED.weights).flat()),
  }));

export const trainCompletion = (corpus: Corpus, vocabulary: Vocabulary): CluesSection =>
  trainClues(teachingSets(corpus).sets, vocabulary);

/** Says what a recipe is missing. It suggests only foods that the collection uses. */
export class Completer {
  private readonly clues: Clues;
  private readonly ranker: Ranker;
  private readonly units = new Float64Array(SHORTLIST_LENGTH * UNITS);

  constructor(
    private readonly section: CluesSection,
    private readonly vocabulary: Vocabulary,
    domain: Domain,
  ) {
    this.ranker = rankerOf(domain);
    this.clues = new Clues(section, vocabulary, SHORTLIST_LENGTH);
  }

  /** The likeliest first. With nothing given, that means the commonest. */
  complete(given: readonly Food[], limit: number, allowed: (food: Food) => boolean = () => true): MissingFood[] {
    const meant = given.map((food) => this.meaningOf(food, given));
    return this.ranked(meant, (food) => !given.includes(food) && allowed(food)).slice(0, limit);
  }

  private ranked(given: readonly Food[], allowed: (food: Food) => boolean): MissingFood[] {
    const { clues, ranker, section } = this;
    const { foods } = this.vocabulary;
    const ids = [...new Set(given.map(({ id }) => id))].sort((a, b) => a - b);
    const shortlist = clues.consider(ids, (id) => allowed(foods[id]));
    const chances =
      ids.length > 0
        ? chancesOf(standardized(clues.describe(), ranker), ranker.weights, this.units)
        : sharesOf(shortlist.map((id) => section.uses[id]));
    return shortlist.map((id, rank) => ({ food: foods[id], score: chances[rank] })).sort((a, b) => b.score - a.score);
  }

  /**
   * A name is taken for what it means in another country, if that is far likelier beside the other foods:
   * coriander is the leaf with pâté and a baguette, and the seed with cumin and turmeric.
   */
  private meaningOf(food: Food, given: readonly Food[]): Food {
    const abroad = meaningsAbroad(food.name)
      .flatMap((name) => this.vocabulary.find(name) ?? [])
      .filter((other) => !given.includes(other));
    if (abroad.length === 0) return food;
    const rest = given.filter((other) => other !== food);
    const meanings = this.ranked(rest, (other) => other === food || abroad.includes(other));
    const own = meanings.find((meaning) => meaning.food === food)?.score ?? 0;
    return meanings.find(({ score }) => score > FAR_LIKELIER * own)?.food ?? food;
  }
}
