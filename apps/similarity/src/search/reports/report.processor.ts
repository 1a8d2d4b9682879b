import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import { RecipeService } from '@montagu/contracts';
import type { Domain } from '@montagu/core';
import type { OwnVocabulary } from '@montagu/foods';
import { Clients } from '@montagu/rpc';
import type { ClusterRequest } from '@montagu/search';
import {
  Models,
  Processes,
  type JobResult,
  type JobRun,
  type JobType,
  type Processor,
  type ServingModel,
} from '@montagu/platform';
import { inThread, proxy, type Remote } from '@montagu/platform/threads';
import { POINT_SECTIONS } from '../engines.js';
import { ReportRepository } from './report.repository.js';
import type { DuplicatesRequest, ReportRequest, ReportThread } from './report.worker.js';
import type { ReportTables } from './tables.js';

export const DUPLICATES: JobType<DuplicatesRequest> = { kind: 'duplicates', queue: 'reports' };
export const CLUSTERS: JobType<ClusterRequest> = { kind: 'clusters', queue: 'reports' };

/** The checkpoint says whether the report is finished. Until then, an attempt starts over. */
type Run = JobRun<ReportRequest, boolean>;

/** The embedded database answers nothing else during a write. */
const ROWS_IN_A_WRITE = 2000;
/** The share of a job that comes before its writes. */
const COMPUTING = 0.8;

/** Works out a report from the serving model. The last one of its method goes on being read until this one is whole. */
@Injectable()
export class ReportMaker {
  constructor(
    @Inject(Models) private readonly models: Models,
    @Inject(ReportRepository) private readonly reports: ReportRepository,
    @Inject(Clients) private readonly clients: Clients,
  ) {
    models.require(POINT_SECTIONS);
  }

  async make(run: Run): Promise<JobResult> {
    if (run.checkpoint) return {};
    const { id, payload, collection } = run;
    const write = (work: (transaction: Kysely<ReportTables>) => Promise<void>, finished = false): Promise<boolean> =>
      run.commit((transaction: Kysely<ReportTables>) => work(transaction).then(() => finished));
    const model = await this.models.serving({ collection: collection.name });
    // Duplicates go by the recipes as they are now, and preps count too.
    const isAfresh = payload.method === 'duplicates' && (model.stamp.stale || model.reader.house.prepIds.size > 0);
    const sections = isAfresh ? undefined : model.get(POINT_SECTIONS);
    const stage = payload.method === 'duplicates' ? 'comparing recipes' : 'clustering';
    run.report(stage, 0);
    await inThread('report', run.signal, async (thread: Remote<ReportThread>) => {
      const progress = proxy((share: number) => run.report(stage, COMPUTING * share));
      const revision = isAfresh ? await this.feed(thread, model, run) : model.revision;
      const { recipeCount, groupCount, memberCount } = await thread.make(sections, payload, progress);
      const report = {
        id,
        collectionId: collection.id,
        method: payload.method,
        modelVersion: model.stamp.version,
        revision,
        recipeCount,
        groupCount: payload.method === 'hierarchical' ? recipeCount : groupCount,
      };
      await write((transaction) => this.reports.begin(report, transaction));
      const rowCount = Math.max(groupCount, memberCount);
      for (let from = 0; from < rowCount; from += ROWS_IN_A_WRITE) {
        run.report('storing the report', COMPUTING + ((1 - COMPUTING) * from) / rowCount);
        const to = from + ROWS_IN_A_WRITE;
        const [groups, members] = await Promise.all([thread.groups(from, to), thread.members(from, to)]);
        await write((transaction) => this.reports.add(id, groups, members, transaction));
      }
      await write((transaction) => this.reports.finish(report, transaction), true);
    });
    return {};
  }

  /** Streams the recipes from ingestion into the thread. Gives the revision that was read. */
  private async feed(thread: Remote<ReportThread>, { reader }: ServingModel, run: Run): Promise<number> {
    let revision = 0;
    for await (const part of this.clients.of(RecipeService).snapshot({ collection: run.collection.name }, run)) {
      if (part.reviews.length > 0) break;
      if (part.recipes.length > 0) await thread.addRecipes(new Uint8Array(part.recipes));
      if (!part.domain) continue;
      ({ revision } = part);
      await thread.open(part.domain as Domain, JSON.parse(part.vocabulary) as OwnVocabulary, reader.house.records);
    }
    return revision;
  }
}

@Processes(DUPLICATES)
export class DuplicatesProcessor implements Processor<DuplicatesRequest, boolean> {
  constructor(@Inject(ReportMaker) private readonly maker: ReportMaker) {}

  process = (run: Run): Promise<JobResult> => this.maker.make(run);
}

@Processes(CLUSTERS)
export class ClustersProcessor implements Processor<ClusterRequest, boolean> {
  constructor(@Inject(ReportMaker) private readonly maker: ReportMaker) {}

  process = (run: Run): Promise<JobResult> => this.maker.make(run);
}
