import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Directory, Jobs, LOG, Routine, type Log } from '@montagu/platform';
import { CollectionRepository } from './collections/collection.repository.js';
import { UploadRepository } from './imports/upload.repository.js';
import { LINK } from './vocabulary/link.processor.js';

/** What ingestion does unasked: it links recipes again after an upgrade or a restore, and clears away abandoned uploads. */
@Injectable()
export class Upkeep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly cleaning: Routine;
  private readonly relinking: Routine;
  private checkedEdition?: string;

  constructor(
    @Inject(CollectionRepository) private readonly collections: CollectionRepository,
    @Inject(UploadRepository) uploads: UploadRepository,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(LOG) log: Log,
  ) {
    this.relinking = new Routine(
      () => this.relink(),
      (err) => log.warn({ err }, "can't check the recipes' links"),
    );
    this.cleaning = new Routine(
      () => uploads.deleteAbandoned().then(() => collections.deleteSetAside()),
      (err) => log.warn({ err }, "can't delete abandoned uploads"),
    );
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.relink();
    void this.relinking.start(2000);
    void this.cleaning.start(3_600_000);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.relinking.stop(), this.cleaning.stop()]);
  }

  /** Only at the start and after a restore. Otherwise two releases would undo each other's work. */
  private async relink(): Promise<void> {
    const edition = await this.directory.edition();
    if (edition === this.checkedEdition) return;
    for (const { id } of await this.collections.linkedByAnotherRelease()) {
      await this.jobs.submit(LINK, { collectionId: id, payload: {}, requestId: randomUUID() });
    }
    this.checkedEdition = edition;
  }
}
