import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { Inject, Injectable } from '@nestjs/common';
import type {
  CreateStudyRequest,
  GetStudyResultsResponseSchema,
  Init,
  ListStudiesRequest,
  ListStudiesResponseSchema,
  SourceMeansSchema,
  StudySchema,
} from '@montagu/contracts';
import { writeTable } from '@montagu/formats';
import { Config, Directory, offsetPage, type Call } from '@montagu/platform';
import { resultsOf, type TastingMarks } from '@montagu/guests';
import { Designer } from './designer.js';
import { StudyRepository, type StudyName, type StudyRow } from './study.repository.js';
import type { TastingRow } from './tables.js';
import { TastingRepository } from './tasting.repository.js';
import { sided } from './tasting.service.js';

type Study = Init<typeof StudySchema>;

const ROWS_EACH_PART = 500;

function* partsOf<T>(rows: T[]): Iterable<T[]> {
  for (let from = 0; from < rows.length; from += ROWS_EACH_PART) yield rows.slice(from, from + ROWS_EACH_PART);
}

/** A study, as its operator sees it. */
@Injectable()
export class Studies {
  constructor(
    @Inject(Config) private readonly config: Config,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Designer) private readonly designer: Designer,
    @Inject(StudyRepository) private readonly studies: StudyRepository,
    @Inject(TastingRepository) private readonly tastings: TastingRepository,
  ) {}

  async create(request: CreateStudyRequest, call: Call): Promise<Study> {
    const { collectionId, design } = await this.designer.design(request, call);
    const study = randomUUID();
    await this.studies.add(study, collectionId, request.title, design);
    return this.get({ study });
  }

  async get(name: StudyName): Promise<Study> {
    return this.answerOf(await this.studies.get(name));
  }

  async list(request: ListStudiesRequest): Promise<Init<typeof ListStudiesResponseSchema>> {
    if (request.collection) await this.directory.find(request.collection);
    const { offset, limit, nextToken } = offsetPage(request);
    const rows = await this.studies.list(request.collection, offset, limit + 1);
    const studies = await Promise.all(rows.slice(0, limit).map((row) => this.answerOf(row)));
    return { studies, nextPageToken: nextToken(offset + rows.length) };
  }

  async close(name: StudyName): Promise<Study> {
    await this.studies.close((await this.studies.get(name)).id);
    return this.get(name);
  }

  async delete(name: StudyName): Promise<void> {
    await this.studies.delete((await this.studies.get(name)).id);
  }

  async results(name: StudyName): Promise<Init<typeof GetStudyResultsResponseSchema>> {
    const study = await this.studies.get(name);
    const { pairs, sources } = study.design;
    const answers = await this.tastings.answers(study.id);
    const { means, pairs: byPair, ...tests } = resultsOf(answers, pairs.length);
    const bySource = (both: Partial<TastingMarks>[]): Init<typeof SourceMeansSchema>[] =>
      both.map((marks, side) => ({ source: sources[side], ...marks }));
    return {
      study: await this.answerOf(study),
      answers: answers.length,
      pairs: byPair.map((pair, at) => ({ seed: pairs[at].seed, answers: pair.answers, sources: bySource(pair.means) })),
      sources: bySource(means),
      ...tests,
    };
  }

  async *export(name: StudyName): AsyncIterable<{ text: string }> {
    const { id, design } = await this.studies.get(name);
    const headers = [
      ...['participant', 'position', 'pair', 'seed', 'left'],
      ...design.sources.flatMap((source) => ['personal', 'impersonal', 'foods'].map((column) => `${source}_${column}`)),
    ];
    const cellsOf = (answer: TastingRow): string[] => {
      const { seed, entries } = design.pairs[answer.pair];
      const sides = answer.marks!.flatMap(({ personal, impersonal }, side) => [
        personal,
        impersonal,
        entries[side].foods.join(', '),
      ]);
      return [answer.participant, answer.number, answer.pair + 1, seed, sided(design.sources, answer)[0], ...sides].map(
        String,
      );
    };
    for await (const text of writeTable(headers, Readable.from(partsOf(await this.tastings.answers(id))), cellsOf))
      yield { text };
  }

  private async answerOf({ id, collection, title, design, closed, createdAt }: StudyRow): Promise<Study> {
    return {
      id,
      collection,
      title,
      ...design,
      closed,
      participantKey: this.config.keys.forStudy(id),
      participants: await this.tastings.participantCount(id),
      createTime: timestampFromDate(createdAt),
    };
  }
}
