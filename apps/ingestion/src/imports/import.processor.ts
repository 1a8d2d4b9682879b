import { Inject } from '@nestjs/common';
import type { Kysely } from 'kysely';
import type { ReadOptions } from '@montagu/formats';
import {
  explained,
  Processes,
  Relay,
  type JobResult,
  type JobRun,
  type JobType,
  type Processor,
} from '@montagu/platform';
import { inThread, proxy, type Remote } from '@montagu/platform/threads';
import { CollectionRepository, revised } from '../collections/collection.repository.js';
import { RecipeRepository } from '../recipes/recipe.repository.js';
import { ReviewRepository } from '../recipes/review.repository.js';
import type { Tables } from '../tables.js';
import type { Batch, Kind } from './batches.js';
import type { ImportThread } from './import.worker.js';
import { RatingSink } from './rating-sink.js';
import { added, emptySummary, type Summary } from './summary.js';
import { UploadRepository } from './upload.repository.js';

interface ImportPayload {
  upload: string;
  kind: Kind;
  replace: boolean;
  options: ReadOptions;
}

interface Checkpoint {
  batches: number;
  /** The recipes that `replace` has gathered. */
  staged: number;
  summary: Summary;
  finished?: boolean;
}

type Run = JobRun<ImportPayload, Checkpoint>;

export const IMPORT: JobType<ImportPayload> = { kind: 'import', queue: 'import' };

/** A thread reads and links while this one stores. Each batch commits with its checkpoint, so none counts twice. */
@Processes(IMPORT)
export class ImportProcessor implements Processor<ImportPayload, Checkpoint> {
  constructor(
    @Inject(CollectionRepository) private readonly collections: CollectionRepository,
    @Inject(RecipeRepository) private readonly recipes: RecipeRepository,
    @Inject(ReviewRepository) private readonly reviews: ReviewRepository,
    @Inject(UploadRepository) private readonly uploads: UploadRepository,
    @Inject(RatingSink) private readonly ratings: RatingSink,
    @Inject(Relay) private readonly relay: Relay,
  ) {}

  async process(run: Run): Promise<JobResult> {
    let checkpoint = run.checkpoint ?? { batches: 0, staged: 0, summary: emptySummary() };
    if (!checkpoint.finished) {
      const stored = await inThread(
        'import',
        run.signal,
        (thread: Remote<ImportThread>) => this.storeBatches(thread, run, checkpoint),
        { keep: true },
      );
      checkpoint = await run.commit((transaction: Kysely<Tables>) => this.finish(run, stored, transaction));
    }
    await this.relay.announce();
    return { summary: checkpoint.summary };
  }

  private async storeBatches(thread: Remote<ImportThread>, run: Run, checkpoint: Checkpoint): Promise<Checkpoint> {
    const { upload, kind, options } = run.payload;
    const { domain, vocabulary } = await this.collections.get(run.collection.name);
    // An outage must still be known for one when it comes back from the thread.
    const fetch = (position: number): Promise<Uint8Array> =>
      this.uploads.chunk(upload, position).catch((error: Error) => Promise.reject(explained(error) ?? error));
    await thread.open(kind, options, { domain, vocabulary }, await this.uploads.files(upload), proxy(fetch));
    for (let [read, index] = [await thread.next(), 0]; read.batch; index++) {
      run.report(`reading ${kind}`, read.progress);
      const storing = index < checkpoint.batches ? checkpoint : this.store(read.batch, run, checkpoint);
      [read, checkpoint] = await Promise.all([thread.next(), storing]);
    }
    return checkpoint;
  }

  private async store(
    { recipes, reviews, ratings, settled }: Batch,
    run: Run,
    before: Checkpoint,
  ): Promise<Checkpoint> {
    const { collection, payload } = run;
    const rated = ratings.length > 0 ? await this.ratings.store(ratings, run, before.batches) : {};
    const after = { ...before, batches: before.batches + 1, summary: added(added(before.summary, settled), rated) };
    return run.commit(async (transaction: Kysely<Tables>) => {
      if (payload.replace) {
        await this.recipes.stage(payload.upload, recipes, transaction);
        return { ...after, staged: after.staged + recipes.length };
      }
      await this.collections.lock(collection, transaction);
      const { imported, updated } =
        recipes.length > 0 ? await this.recipes.put(collection.id, recipes, transaction) : { imported: 0, updated: 0 };
      const reviewed = reviews.length > 0 ? await this.reviews.add(collection.id, reviews, transaction) : 0;
      const changed = imported + updated + reviewed;
      if (changed > 0) await this.collections.update(collection.id, revised(imported, reviewed), transaction);
      const unchanged = recipes.length + reviews.length - changed;
      return { ...after, summary: added(after.summary, { imported: imported + reviewed, updated, unchanged }) };
    });
  }

  private async finish(
    { collection, payload }: Run,
    stored: Checkpoint,
    transaction: Kysely<Tables>,
  ): Promise<Checkpoint> {
    let { summary } = stored;
    if (payload.replace && summary.rejected === 0 && stored.staged > 0) {
      await this.collections.lock(collection, transaction);
      const { imported, updated, deleted } = await this.recipes.replaceWithStaged(
        collection.id,
        payload.upload,
        transaction,
      );
      if (imported + updated + deleted > 0)
        await this.collections.update(collection.id, revised(imported - deleted), transaction);
      summary = added(summary, { imported, updated, deleted, unchanged: stored.staged - imported - updated });
    } else summary = added(summary, { skipped: stored.staged });
    await this.uploads.delete(payload.upload, transaction);
    return { ...stored, summary, finished: true };
  }
}
