import { findRecipe, LineReadings, rowCount, type Corpus } from '@montagu/corpus';
import type { Review } from '@montagu/core';
import { gramsOf, type LineReader } from '@montagu/foods';
import { changesIn, type Change } from './changes.js';
import { trainCooccurrence } from './cooccurrence.js';
import { LinkCounter } from './links.js';
import type { ReviewTallies, SubstitutesSection } from './section.js';
import { SentenceEncoder } from './sentences.js';

/** Takes reviews one at a time, so that they never sit in memory together. It needs none. */
export class SubstitutesTrainer {
  private readonly replacements: LinkCounter;
  private readonly tallies: ReviewTallies;
  private readonly reviewed = new Map<number, { reviews: number; changed: number }>();
  private encoder?: SentenceEncoder;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: LineReader,
    private readonly readings = new LineReadings(corpus, reader),
  ) {
    const foodCount = reader.vocabulary.foods.length;
    const tally = (): Uint32Array => new Uint32Array(foodCount);
    this.replacements = new LinkCounter(foodCount);
    this.tallies = { mentioned: tally(), replaced: tally(), omitted: tally(), added: tally() };
  }

  /** A change counts once, however often the review tells of it. */
  addReview({ text, recipeId }: Review): void {
    this.encoder ??= new SentenceEncoder(this.reader.vocabulary);
    const foods = {
      mentioned: new Set<number>(),
      replaced: new Set<number>(),
      omitted: new Set<number>(),
      added: new Set<number>(),
    };
    const changes = new Map<string, Change>();
    for (const sentence of this.encoder.encode(text)) {
      for (const food of sentence.foods) if (food) foods.mentioned.add(food.id);
      for (const change of changesIn(sentence)) changes.set(`${change.from?.id} ${change.to?.id}`, change);
    }
    for (const { from, to } of changes.values()) {
      if (from && to) this.replacements.add(from.id, to.id);
      if (from) foods[to ? 'replaced' : 'omitted'].add(from.id);
      else if (to) foods.added.add(to.id);
    }
    for (const food of foods.replaced) foods.omitted.delete(food);
    for (const kind of ['mentioned', 'replaced', 'omitted', 'added'] as const) {
      for (const food of foods[kind]) this.tallies[kind][food]++;
    }
    const recipe = recipeId === undefined ? undefined : findRecipe(this.corpus, recipeId);
    if (recipe !== undefined) {
      const { reviews, changed } = this.reviewed.get(recipe) ?? { reviews: 0, changed: 0 };
      this.reviewed.set(recipe, { reviews: reviews + 1, changed: changed + Math.min(1, changes.size) });
    }
  }

  finish(): SubstitutesSection {
    const recipes = Uint32Array.from(this.reviewed.keys()).sort();
    return {
      replacements: this.replacements.finish(),
      reviews: this.tallies,
      reviewed: {
        recipes,
        reviews: recipes.map((recipe) => this.reviewed.get(recipe)!.reviews),
        changed: recipes.map((recipe) => this.reviewed.get(recipe)!.changed),
      },
      cooccurrence: trainCooccurrence(this.corpus, this.reader.vocabulary),
      ...this.readLines(),
    };
  }

  /** Each distinct line counts once, so a line pasted into many recipes is still one opinion. */
  private readLines(): Pick<SubstitutesSection, 'choices' | 'logGrams'> {
    const { lineTexts } = this.corpus;
    const foodCount = this.reader.vocabulary.foods.length;
    const choices = new LinkCounter(foodCount);
    const [sums, weighed] = [new Float64Array(foodCount), new Uint32Array(foodCount)];
    for (let line = 0; line < rowCount(lineTexts); line++) {
      for (const ingredient of this.readings.ofLine(line)) {
        const { food, alternatives } = ingredient;
        if (!food) continue;
        for (const other of alternatives) {
          choices.add(food.id, other.id);
          choices.add(other.id, food.id);
        }
        const grams = gramsOf(ingredient);
        if (!grams) continue;
        sums[food.id] += Math.log(grams);
        weighed[food.id]++;
      }
    }
    return { choices: choices.finish(), logGrams: Float32Array.from(sums, (sum, food) => sum / weighed[food]) };
  }
}
