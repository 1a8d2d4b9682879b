import { Inject } from '@nestjs/common';
import { sql, type Kysely } from 'kysely';
import { Processes, Relay, type JobResult, type JobRun, type JobType, type Processor } from '@montagu/platform';
import { inThread, type Remote } from '@montagu/platform/threads';
import { LINK_FORMAT } from '@montagu/training';
import { CollectionRepository } from '../collections/collection.repository.js';
import { RecipeRepository } from '../recipes/recipe.repository.js';
import type { IngestionTables } from '../tables.js';
import type { LinkThread } from './link.worker.js';

/** It shares the import queue, so no import can be storing recipes linked the old way while it runs. */
export const LINK: JobType<object> = { kind: 'link', queue: 'import' };

const PAGE = 500;

/** Links a collection's recipes again, after its vocabulary, its domain or the release has changed. */
@Processes(LINK)
export class LinkProcessor implements Processor<object, void> {
  constructor(
    @Inject(CollectionRepository) private readonly collections: CollectionRepository,
    @Inject(RecipeRepository) private readonly recipes: RecipeRepository,
    @Inject(Relay) private readonly relay: Relay,
  ) {}

  async process(run: JobRun<object, void>): Promise<JobResult> {
    const { id, domain, vocabulary, recipeCount } = await this.collections.get(run.collection.name);
    await inThread('link', run.signal, async (thread: Remote<LinkThread>) => {
      await thread.open({ domain, vocabulary });
      for (let [after, done] = ['', 0]; ; done += PAGE) {
        run.report('linking recipes', Math.min(1, done / (recipeCount || 1)));
        const page = await this.recipes.list(id, {}, after, PAGE);
        if (page.length === 0) return;
        const changed = await thread.relink(page);
        if (changed.length > 0)
          await run.commit(async (transaction: Kysely<IngestionTables>) => {
            await this.collections.lock(run.collection, transaction);
            await this.recipes.relink(id, changed, transaction);
          });
        after = page[page.length - 1].id;
      }
    });
    await run.commit((transaction: Kysely<IngestionTables>) =>
      this.collections.update(id, { linkedWith: LINK_FORMAT, houseRevision: sql`house_revision + 1` }, transaction),
    );
    await this.relay.announce();
    return {};
  }
}
