import { CorpusBuilder, type Corpus, type RatingFilter } from '@montagu/corpus';
import type { Domain, Recipe, Review } from '@montagu/core';
import { vocabularyWith, type OwnVocabulary, LineReader } from '@montagu/foods';

export interface TrainingSettings extends RatingFilter {
  /** Left out, the paper's, or as much more as a small collection needs. */
  minSupport?: number;
}

/** All that a section may be trained from. */
export interface TrainingInput {
  corpus: Corpus;
  reader: LineReader;
  own: OwnVocabulary;
  reviews: Iterable<Review>;
  settings: TrainingSettings;
}

const decoder = new TextDecoder();

const recordsIn = <T>(jsonLines: Uint8Array): T[] =>
  decoder
    .decode(jsonLines)
    .split('\n')
    .map((line) => JSON.parse(line) as T);

/** Gathers a snapshot of a collection as it arrives, in batches of JSON Lines. */
export class Intake {
  private readonly reader: LineReader;
  private readonly recipes: CorpusBuilder;
  private readonly reviews: Uint8Array[] = [];

  constructor(
    domain: Domain,
    private readonly own: OwnVocabulary,
    private readonly settings: TrainingSettings,
  ) {
    this.reader = new LineReader(vocabularyWith(own), domain);
    this.recipes = new CorpusBuilder(this.reader, settings);
  }

  /** Gives how many there were. */
  addRecipes(jsonLines: Uint8Array): number {
    const recipes = recordsIn<Recipe & { id: string }>(jsonLines);
    for (const recipe of recipes) this.recipes.add(recipe);
    return recipes.length;
  }

  addReviews(jsonLines: Uint8Array): void {
    this.reviews.push(jsonLines);
  }

  finish(): TrainingInput {
    const { reader, own, settings, reviews: batches } = this;
    const reviews = {
      *[Symbol.iterator](): Iterator<Review> {
        for (const batch of batches) yield* recordsIn<Review>(batch);
      },
    };
    return { corpus: this.recipes.finish(), reader, own, reviews, settings };
  }
}
