import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { Inject, Injectable } from '@nestjs/common';
import { checkClustering, type ClusterMethod } from '@montagu/search';
import type {
  FindClustersRequest,
  FindDuplicatesRequest,
  Init,
  JobSchema,
  ListClustersRequest,
  ListClustersResponseSchema,
  ListDuplicatesRequest,
  ListDuplicatesResponseSchema,
  ListMembersRequest,
  ListMembersResponseSchema,
  ModelStampSchema,
  ReportSchema,
} from '@montagu/contracts';
import { textAt } from '@montagu/corpus';
import { impossible, invalid, notFound } from '@montagu/core';
import { Directory, jobMessageOf, Jobs, keyedPage, Models, offsetPage, type Call } from '@montagu/platform';
import { CORPUS, RECIPE_NAMES } from '../../kitchen/asked-recipe.js';
import { POINT_SECTIONS } from '../engines.js';
import { CLUSTERS, DUPLICATES } from './report.processor.js';
import { ReportRepository, type GroupFilter } from './report.repository.js';
import type { GroupRow, MemberRow, ReportRow } from './tables.js';

type Queued = { job: Init<typeof JobSchema> };

interface Latest {
  row: ReportRow;
  /** What every answer says of its report. */
  about: { report: Init<typeof ReportSchema>; model: Init<typeof ModelStampSchema> };
}

const DUPLICATES_SHOWN = 20;
const USUAL_CUT = 20;

@Injectable()
export class Reports {
  constructor(
    @Inject(Models) private readonly models: Models,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(ReportRepository) private readonly reports: ReportRepository,
  ) {}

  async findDuplicates(request: FindDuplicatesRequest, { requestId }: Call): Promise<Queued> {
    const { collectionId } = await this.models.serving(request);
    const payload = { method: 'duplicates', maxDistance: request.maxDistance } as const;
    return { job: jobMessageOf(await this.jobs.submit(DUPLICATES, { collectionId, payload, requestId })) };
  }

  async findClusters(request: FindClustersRequest, { requestId }: Call): Promise<Queued> {
    const model = await this.models.serving(request);
    const method = (request.method || 'hierarchical') as ClusterMethod;
    if (method === 'hierarchical' && request.count)
      throw invalid('A tree is cut when it is listed, so it takes no count here. Leave it out, or use k-means.');
    const payload = { method, count: request.count || undefined, randomSeed: request.randomSeed };
    checkClustering(model.get(POINT_SECTIONS).points.byBalance.length, payload);
    const job = await this.jobs.submit(CLUSTERS, { collectionId: model.collectionId, payload, requestId });
    return { job: jobMessageOf(job) };
  }

  async listDuplicates(request: ListDuplicatesRequest): Promise<Init<typeof ListDuplicatesResponseSchema>> {
    const { row, about } = await this.latest(request, 'duplicates');
    const fetch = (after: number, limit: number): Promise<GroupRow[]> => this.reports.groupsAfter(row.id, after, limit);
    const { rows, nextPageToken } = await keyedPage(request, 0, fetch, ({ id }) => id);
    const members = await this.reports.firstMembers(row.id, rows, DUPLICATES_SHOWN);
    const groups = rows.map(({ id, size }) => ({ id, size, recipes: members.filter(({ groupId }) => groupId === id) }));
    return { groups, nextPageToken, ...about };
  }

  async listClusters(request: ListClustersRequest): Promise<Init<typeof ListClustersResponseSchema>> {
    const { row, about } = await this.latest(request, request.method);
    const { offset, limit, nextToken } = offsetPage(request);
    const places = request.recipeId ? await this.placesOf(request, row) : undefined;
    const filter = { cut: await this.cutFor(request, row), positions: places?.map(({ position }) => position) };
    const { rows, total } = await this.reports.groups(row.id, filter, offset, limit);
    const clusters = rows.map((group) => ({
      ...group,
      membership: places?.find(({ groupId }) => groupId === group.id)?.membership,
    }));
    return { clusters, totalSize: total, nextPageToken: nextToken(total), ...about };
  }

  async listMembers(request: ListMembersRequest): Promise<Init<typeof ListMembersResponseSchema>> {
    const { row, about } = await this.latest(request, request.method);
    const filter = {
      group: request.groupId ? await this.group(row, request.groupId) : undefined,
      title: request.title,
    };
    const { rows, nextPageToken } = await keyedPage(
      request,
      -1 as number,
      (after, limit) => this.reports.membersAfter(row.id, filter, after, limit),
      ({ position }) => position,
    );
    return { members: rows, nextPageToken, model: about.model };
  }

  /** A report may be older than the model, so its own ids come first. */
  private async placesOf(request: ListClustersRequest, report: ReportRow): Promise<MemberRow[]> {
    const withId = await this.reports.membersWithId(report.id, request.recipeId);
    if (withId.length > 0) return withId;
    const model = await this.models.serving(request);
    const id = textAt(model.get(CORPUS).ids, model.get(RECIPE_NAMES).one(request.recipeId));
    const withTitle = await this.reports.membersWithId(report.id, id);
    if (withTitle.length > 0) return withTitle;
    throw notFound(`No cluster holds the recipe ${JSON.stringify(id)}. If it is new, cluster again.`);
  }

  private async cutFor(request: ListClustersRequest, report: ReportRow): Promise<GroupFilter['cut']> {
    const { count, depth, branches, recipeId } = request;
    if (report.method !== 'hierarchical') {
      if (!count && !depth && !request.within) return undefined;
      throw invalid(
        `Only a tree can be cut, and these clusters are ${report.method}. Ask for the method hierarchical.`,
      );
    }
    if (count && depth) throw invalid('Cut the tree by count or by depth, not both.');
    const within = await this.group(report, request.within || 1);
    if (depth) return { within, branches, depth: within.depth + depth };
    if (recipeId && !count) return { within, branches };
    return { within, branches, lastSplit: await this.reports.lastSplit(report.id, within, (count || USUAL_CUT) - 1) };
  }

  private async group(report: ReportRow, id: number): Promise<GroupRow> {
    const [group] = await this.reports.groupsAfter(report.id, id - 1, 1);
    if (!group) throw notFound(`The ${report.method} report has nothing with the id ${id}. List it again for the ids.`);
    return group;
  }

  private async latest(request: { collection: string; domain: string }, method: string): Promise<Latest> {
    const name = request.collection || (await this.models.serving(request)).stamp.collection;
    const collection = await this.directory.find(name);
    const row = await this.reports.latest(collection.id, method);
    if (!row) {
      const command = method === 'duplicates' ? 'duplicates' : `clusters${method && ` --method ${method}`}`;
      throw impossible(
        `"${name}" has no ${method || 'cluster'} report yet. Make one with: montagu ${command} -c ${name}`,
      );
    }
    const { recipeCount, groupCount, finishedAt, modelVersion, revision } = row;
    const report = { method: row.method, recipeCount, groupCount, createTime: timestampFromDate(finishedAt!) };
    return {
      row,
      about: { report, model: { collection: name, version: modelVersion, stale: revision < collection.revision } },
    };
  }
}
