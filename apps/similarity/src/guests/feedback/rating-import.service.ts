import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely } from 'kysely';
import type { ImportRatingsRequest, ImportRatingsRequest_Row as Row } from '@montagu/contracts';
import { MontaguError } from '@montagu/core';
import { Database, Directory, jsonb } from '@montagu/platform';
import { contextIn, reasonIn } from '@montagu/guests';
import { type Calling } from '@montagu/rpc';
import { Catalog } from './catalog.js';
import { FeedbackRepository, type FeedbackChange, type FeedbackKey } from './feedback.repository.js';
import { amended, digestOf, isSilent, type Remark } from './remark.js';
import type { FeedbackRow, ImportCounts, FeedbackTables } from './tables.js';

type Batch = Pick<ImportRatingsRequest, 'collection' | 'job' | 'batch' | 'rows'>;

const keyOf = ({ userId, recipeId }: FeedbackKey): string => `${userId}\0${recipeId}`;
const subjectOf = ({ user, recipeId }: Row): FeedbackKey => ({ userId: user, recipeId });

/** What the import has made of a row so far. One that it hasn't touched is unchanged. */
function outcomeOf(row: FeedbackRow, job: string): 'imported' | 'updated' | 'unchanged' {
  if (row.importMark?.job !== job || row.importMark.before === digestOf(row)) return 'unchanged';
  return row.importMark.before ? 'updated' : 'imported';
}

/**
 * A file may rate one recipe twice for one user, and the later row stands. Importing it again passes through the earlier
 * rating, so each row remembers what it was before the import, and one that ends there counts as unchanged.
 */
function withRemark(row: FeedbackRow, remark: Remark, job: string, now: Date): FeedbackRow {
  const importMark =
    row.importMark?.job === job
      ? row.importMark
      : { job, before: isSilent(row) ? '' : digestOf(row), changedAt: row.changedAt.toISOString() };
  const said = amended(row, remark);
  return {
    ...row,
    ...said,
    importMark,
    changedAt: digestOf(said) === importMark.before ? new Date(importMark.changedAt) : now,
  };
}

@Injectable()
export class RatingImport {
  constructor(
    @Inject(Database) private readonly db: Kysely<FeedbackTables>,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(FeedbackRepository) private readonly feedback: FeedbackRepository,
  ) {}

  /** The answer is stored with the ratings, so a batch that comes again changes nothing and counts the same. */
  async store(request: Batch, call: Calling): Promise<ImportCounts> {
    const { job, batch } = request;
    const { id: collectionId } = await this.directory.find(request.collection);
    const read = await this.readerFor(request, call);
    if (batch === 0)
      await this.db
        .deleteFrom('ratingBatches')
        .where('createdAt', '<', sql<Date>`now() - interval '30 days'`)
        .execute();
    return this.db.transaction().execute(async (transaction) => {
      const { answer: earlier } = await transaction
        .insertInto('ratingBatches')
        .values({ collectionId, job, batch })
        .onConflict((conflict) => conflict.columns(['collectionId', 'job', 'batch']).doUpdateSet({ batch }))
        .returning('answer')
        .executeTakeFirstOrThrow();
      if (earlier) return earlier;
      const answer = await this.apply(collectionId, request, read, transaction);
      await transaction
        .updateTable('ratingBatches')
        .set({ answer: jsonb(answer) })
        .where((where) => where.and({ collectionId, job, batch }))
        .execute();
      return answer;
    });
  }

  private async apply(
    collectionId: number,
    { job, rows }: Batch,
    read: (row: Row) => Remark,
    transaction: Kysely<FeedbackTables>,
  ): Promise<ImportCounts> {
    const counts: ImportCounts = { imported: 0, updated: 0, unchanged: 0, problems: [] };
    const now = new Date();
    const remarks = rows.flatMap((row, index) =>
      noting(counts, index, () => ({ index, subject: subjectOf(row), remark: read(row) })),
    );
    const locked = await this.feedback.lock(
      collectionId,
      remarks.map(({ subject }) => subject),
      transaction,
    );
    const changes = new Map<string, FeedbackChange>(locked.map((row) => [keyOf(row), { before: row, after: row }]));
    for (const { index, subject, remark } of remarks) {
      const change = changes.get(keyOf(subject))!;
      for (const after of noting(counts, index, () => withRemark(change.after, remark, job, now))) {
        counts.unchanged++;
        counts[outcomeOf(change.after, job)]--;
        counts[outcomeOf(after, job)]++;
        change.after = after;
      }
    }
    await this.feedback.save(collectionId, [...changes.values()], transaction);
    return counts;
  }

  /** A reason whose words take no side takes the rating's. */
  private async readerFor({ collection, rows }: Batch, call: Calling): Promise<(row: Row) => Remark> {
    const [checkRecipe, readReason] = await Promise.all([
      this.catalog.recipeCheck(
        collection,
        rows.map(({ recipeId }) => recipeId),
        call,
      ),
      this.catalog.reasonReader(
        collection,
        rows.flatMap(({ reasons }) => reasons.map((text) => reasonIn(text).about)),
        call,
      ),
    ]);
    return (row) => {
      checkRecipe(row.recipeId);
      const reasons = row.reasons.map(reasonIn);
      const onSide = (side: boolean): string[] =>
        reasons.filter(({ liked = row.rating > 3 }) => liked === side).flatMap(({ about }) => readReason(about));
      return { ...row, liked: onSide(true), disliked: onSide(false), context: contextIn(row) };
    };
  }
}

/** The work's result, or none and a problem with this row. */
function noting<T>({ problems }: ImportCounts, index: number, work: () => T): T[] {
  try {
    return [work()];
  } catch (error) {
    if (!(error instanceof MontaguError)) throw error;
    // A message may cut a character in half, which PostgreSQL's JSON refuses.
    problems.push({ index, message: Buffer.from(error.message).toString() });
    return [];
  }
}
