import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { Init, ReadRatingsResponseSchema } from '@montagu/contracts';
import { invalid } from '@montagu/core';
import { Jobs, type Call } from '@montagu/platform';
import { inThread, type Remote } from '@montagu/platform/threads';
import type { ImportThread } from './import.worker.js';
import { UploadOpener, type ImportPayload } from './upload-opener.js';
import { UploadRepository } from './upload.repository.js';

type RatingBatch = Init<typeof ReadRatingsResponseSchema>;
type JobName = { collection: string; job: string };

/** Similarity owns ratings, so it works their imports, and asks here for the files' rows. */
@Injectable()
export class RatingUploads {
  constructor(
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(UploadOpener) private readonly opener: UploadOpener,
    @Inject(UploadRepository) private readonly uploads: UploadRepository,
  ) {}

  async *read(request: JobName, { signal }: Call): AsyncIterable<RatingBatch> {
    const payload = await this.payloadOf(request);
    const batches = new PassThrough({ objectMode: true, highWaterMark: 1 });
    const feed = async (thread: Remote<ImportThread>): Promise<void> => {
      await this.opener.open(thread, request.collection, payload);
      for (let read = await thread.next(); read.batch; read = await thread.next()) {
        const ratings = read.batch.ratings.map(({ record: { context, ...rating }, ...place }) => ({
          ...place,
          rating: { ...rating, ...context },
        }));
        const batch: RatingBatch = { ratings, settled: read.batch.settled, progress: read.progress };
        if (!batches.write(batch)) await once(batches, 'drain', { signal });
      }
    };
    inThread('import', signal, feed, { keep: true }).then(
      () => batches.end(),
      (error: Error) => batches.destroy(error),
    );
    yield* batches as AsyncIterable<RatingBatch>;
  }

  async delete(request: JobName): Promise<void> {
    await this.uploads.delete((await this.payloadOf(request)).upload);
  }

  private async payloadOf({ collection, job }: JobName): Promise<ImportPayload> {
    const payload = (await this.jobs.get(job, collection)).payload as ImportPayload;
    if (payload.kind !== 'ratings') throw invalid(`The job "${job}" is not an import of ratings.`);
    return payload;
  }
}
