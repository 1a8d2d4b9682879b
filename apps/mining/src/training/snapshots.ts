import { Inject, Injectable } from '@nestjs/common';
import { RecipeService } from '@montagu/contracts';
import type { Domain } from '@montagu/core';
import type { OwnVocabulary } from '@montagu/foods';
import { HouseStore, type JobRun } from '@montagu/platform';
import { Clients } from '@montagu/rpc';
import { transfer, type Remote } from '@montagu/platform/threads';
import type { TrainingSettings } from '@montagu/training';
import type { intakeFunctions } from './intake-functions.js';

/** The share of a job's progress that reading takes. */
export const READING_SHARE = 0.3;

/** A message's bytes are a view of a larger buffer, all of which would be copied to the thread. */
function movable(view: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(view);
  return transfer(bytes, [bytes.buffer]);
}

@Injectable()
export class Snapshots {
  constructor(
    @Inject(Clients) private readonly clients: Clients,
    @Inject(HouseStore) private readonly houses: HouseStore,
  ) {}

  /** Streams a collection from ingestion into a thread. Gives the revision that was read. */
  async feed(
    thread: Remote<typeof intakeFunctions>,
    settings: TrainingSettings,
    run: JobRun<unknown, unknown>,
  ): Promise<number> {
    let [revision, total, read] = [0, 0, 0];
    run.report('reading recipes', 0);
    for await (const part of this.clients.of(RecipeService).snapshot({ collection: run.collection.name }, run)) {
      if (part.domain) {
        [revision, total] = [part.revision, part.recipeCount];
        const house = (await this.houses.read(run.collection.id))?.records;
        await thread.open(part.domain as Domain, JSON.parse(part.vocabulary) as OwnVocabulary, settings, house);
      }
      if (part.recipes.length > 0) read += await thread.addRecipes(movable(part.recipes));
      if (part.reviews.length > 0) await thread.addReviews(movable(part.reviews));
      run.report('reading recipes', (READING_SHARE * read) / Math.max(total, read, 1));
    }
    return revision;
  }
}
