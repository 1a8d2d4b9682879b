import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely } from 'kysely';
import { Database, jsonb } from '@montagu/platform';
import type { TastingMarks, Pair } from '@montagu/guests';
import type { TastingTables, TastingRow } from './tables.js';

/** A pair left unanswered this long is taken as abandoned, and is made up for in later deals. */
const ABANDONED = sql`interval '1 hour'`;

@Injectable()
export class TastingRepository {
  constructor(@Inject(Database) private readonly db: Kysely<TastingTables>) {}

  dealtTo(studyId: string, participant: string, transaction: Kysely<TastingTables>): Promise<TastingRow[]> {
    return transaction
      .selectFrom('tastings')
      .selectAll()
      .where((where) => where.and({ studyId, participant }))
      .orderBy('number')
      .execute();
  }

  /** For each pair that has been dealt: how often, and to how many who have answered or still may. */
  async loads(
    studyId: string,
    transaction: Kysely<TastingTables>,
  ): Promise<{ pair: number; dealt: number; live: number }[]> {
    const { rows } = await sql<{ pair: number; dealt: number; live: number }>`
      select pair, count(*)::integer as dealt,
        count(*) filter (where marks is not null or dealt_at > now() - ${ABANDONED})::integer as live
      from tastings where study_id = ${studyId} group by pair`.execute(transaction);
    return rows;
  }

  add(rows: Omit<TastingRow, 'marks' | 'dealtAt'>[], transaction: Kysely<TastingTables>): Promise<TastingRow[]> {
    return transaction.insertInto('tastings').values(rows).returningAll().execute();
  }

  async mark(
    { studyId, participant, number }: TastingRow,
    marks: TastingMarks[],
    transaction: Kysely<TastingTables>,
  ): Promise<void> {
    await transaction
      .updateTable('tastings')
      .set({ marks: jsonb(marks) })
      .where((where) => where.and({ studyId, participant, number }))
      .execute();
  }

  answers(studyId: string): Promise<(TastingRow & { marks: TastingMarks[] })[]> {
    return this.db
      .selectFrom('tastings')
      .selectAll()
      .where('studyId', '=', studyId)
      .where('marks', 'is not', null)
      .$narrowType<{ marks: TastingMarks[] }>()
      .orderBy('participant')
      .orderBy('number')
      .execute();
  }

  async participantCount(studyId: string): Promise<number> {
    const { rows } = await sql<{ count: number }>`
      select count(distinct participant)::integer from tastings where study_id = ${studyId} and marks is not null`.execute(
      this.db,
    );
    return rows[0].count;
  }

  allBy(participant: string, collectionId?: number): Promise<(TastingRow & { collection: string; recipes: Pair })[]> {
    return this.db
      .selectFrom('tastings')
      .innerJoin('studies', 'studies.id', 'tastings.studyId')
      .innerJoin('collections', 'collections.id', 'studies.collectionId')
      .selectAll('tastings')
      .select(['collections.name as collection', sql<Pair>`design -> 'pairs' -> pair`.as('recipes')])
      .where('participant', '=', participant)
      .$if(collectionId !== undefined, (query) => query.where('collectionId', '=', collectionId!))
      .orderBy('dealtAt')
      .orderBy('number')
      .execute();
  }

  async deleteBy(participant: string, collectionId?: number): Promise<number> {
    const studies = this.db
      .selectFrom('studies')
      .select('id')
      .where('collectionId', '=', collectionId ?? 0);
    const { numDeletedRows } = await this.db
      .deleteFrom('tastings')
      .where('participant', '=', participant)
      .$if(collectionId !== undefined, (query) => query.where('studyId', 'in', studies))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }
}
