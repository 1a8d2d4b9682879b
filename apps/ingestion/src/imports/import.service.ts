import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import type { DeleteUserReviewsRequest, ImportRequest, ImportResponseSchema, Init } from '@montagu/contracts';
import { advised, impossible, invalid } from '@montagu/core';
import { Config, jobMessageOf, Jobs, noSuchCollection, type Call } from '@montagu/platform';
import { CollectionRepository } from '../collections/collection.repository.js';
import { checkName, Collections, countryOf } from '../collections/collection.service.js';
import type { IngestionTables } from '../tables.js';
import type { Kind } from './batches.js';
import { IMPORT } from './import.processor.js';
import { UploadOpener } from './upload-opener.js';
import { UploadWriter } from './upload.js';
import { UploadRepository } from './upload.repository.js';

/** A general collection takes anything, and a general recipe goes anywhere. */
function checkBelonging(guessed: string, { name, domain }: { name: string; domain: string }): void {
  if (guessed === domain || [guessed, domain].includes('general')) return;
  throw advised(
    impossible(`These are mostly ${guessed} recipes, and "${name}" is a ${domain} collection. Nothing was imported.`),
    'other-domain',
    'Choose another collection, or leave out checkDomain.',
  );
}

@Injectable()
export class Imports {
  constructor(
    @Inject(Config) private readonly config: Config,
    @Inject(Collections) private readonly collections: Collections,
    @Inject(CollectionRepository) private readonly repository: CollectionRepository,
    @Inject(UploadRepository) private readonly uploads: UploadRepository,
    @Inject(UploadOpener) private readonly opener: UploadOpener,
    @Inject(Jobs) private readonly jobs: Jobs,
  ) {}

  /** The files are stored whole before the job is accepted, so any worker can take it, or finish it. */
  async accept(
    messages: AsyncIterable<ImportRequest>,
    { requestId, signal }: Call,
  ): Promise<Init<typeof ImportResponseSchema>> {
    const upload = await this.uploads.create();
    try {
      const writer = new UploadWriter(this.config.maxUploadBytes, (position, chunk) =>
        this.uploads.addChunk(upload, position, chunk),
      );
      let settings: ImportRequest | undefined;
      let done = false;
      for await (const message of messages) {
        settings ??= await this.checked(message);
        if (message.file) writer.startFile(message.file);
        await writer.write(message.data);
        ({ done } = message);
      }
      if (!done) throw invalid('The upload ended without `done`, so it may be incomplete. Nothing was imported.');
      await writer.finish();
      const { collection, domain, guessDomain, country, kind, replace, columns, ratingScale, encoding } = settings!;
      const options = { columns, ratingScale, encoding };
      const { checkDomain } = settings!;
      const isGuessed = checkDomain || (guessDomain && !domain);
      const guessed = isGuessed ? await this.opener.domainOf(upload, writer.files, options, signal) : undefined;
      const { row, created } = await this.collections.ensure(
        collection,
        domain || (guessDomain ? guessed! : ''),
        country,
      );
      if (checkDomain && !created) checkBelonging(guessed!, row);
      const payload = { upload, replace, created, kind: (kind || 'recipes') as Kind, options };
      const job = await this.jobs.submit(
        IMPORT,
        { collectionId: row.id, payload, requestId },
        async (transaction: Kysely<IngestionTables>) => {
          await this.repository.lock(row, transaction);
          await this.uploads.complete(upload, row.id, writer.files, transaction);
        },
      );
      return { job: jobMessageOf(job), created, domain: row.domain };
    } catch (error) {
      // If this fails too, upkeep deletes it later.
      await this.uploads.deleteIncomplete(upload).catch(() => undefined);
      throw error;
    }
  }

  /** Gives how many uploads were deleted. */
  async forgetUser({ user, collection }: DeleteUserReviewsRequest): Promise<number> {
    const collectionId = collection ? (await this.repository.get(collection)).id : undefined;
    await this.uploads.forgetProblemsNaming(user, collectionId);
    return this.uploads.deleteUnfinishedOpinions(collectionId);
  }

  /** From the first message, so that a mistake is refused before a long upload. */
  private async checked(settings: ImportRequest): Promise<ImportRequest> {
    const { collection, domain, country, kind, replace } = settings;
    checkName(collection);
    if (replace && (kind === 'reviews' || kind === 'ratings'))
      throw invalid(`--replace works on recipes and stock, not ${kind}.`);
    const [existing] = await this.repository.list('', 1, [collection]);
    if (!existing && kind === 'ratings') throw noSuchCollection(collection);
    if (existing && domain && domain !== existing.domain) {
      throw impossible(
        `"${collection}" is a ${existing.domain} collection. Leave out --domain, or change it with: montagu collections change ${collection} --domain ${domain}`,
      );
    }
    if (existing && country && country !== countryOf(existing)) {
      throw impossible(
        `The country of "${collection}" is ${countryOf(existing)}. Leave out --country, or change it with: montagu collections change ${collection} --country ${country}`,
      );
    }
    return settings;
  }
}
