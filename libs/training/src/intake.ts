import { CorpusBuilder, LineReadings, type Corpus, type LineReading, type TrainingSettings } from '@montagu/corpus';
import type { Domain, Recipe, Review } from '@montagu/core';
import { LineReader, vocabularyWith, type HouseRecords, type OwnVocabulary } from '@montagu/foods';

/** All that a section may be trained from. */
export interface TrainingInput {
  corpus: Corpus;
  reader: LineReader;
  readings: LineReadings;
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
  private readonly readings: LineReading[] = [];
  private readonly reviews: Uint8Array[] = [];

  constructor(
    domain: Domain,
    private readonly own: OwnVocabulary,
    private readonly settings: TrainingSettings,
    house?: HouseRecords,
  ) {
    this.reader = new LineReader(vocabularyWith(own), domain, house);
    this.recipes = new CorpusBuilder(this.reader, settings, this.readings);
  }

  /** Gives how many there were. Preps are ingredients, so the corpus leaves them out. */
  addRecipes(jsonLines: Uint8Array): number {
    const recipes = recordsIn<Recipe & { id: string }>(jsonLines);
    for (const recipe of recipes) if (!this.reader.house.prepIds.has(recipe.id)) this.recipes.add(recipe);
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
    const corpus = this.recipes.finish();
    return { corpus, reader, readings: new LineReadings(corpus, reader, this.readings), own, reviews, settings };
  }
}
