import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely } from 'kysely';
import { Database, jsonb, secondsFromNow } from '@montagu/platform';
import type { GroupRow, MemberRow, ReportRow, ReportTables } from './tables.js';

type Transaction = Kysely<ReportTables>;
type NewReport = Omit<ReportRow, 'finishedAt'>;
type Span = Pick<GroupRow, 'start' | 'size'>;

/** Which of a report's groups to list. */
export interface GroupFilter {
  /** For a tree: a branch, the last split or the depth at which it is cut, and whether to list what lies above that. */
  cut?: { within: GroupRow; lastSplit?: number; depth?: number; branches: boolean };
  /** Only the groups that hold one of these members. */
  positions?: number[];
}

@Injectable()
export class ReportRepository {
  constructor(@Inject(Database) private readonly db: Kysely<ReportTables>) {}

  /** A collection's reports are made one at a time, so an unfinished one was abandoned. */
  async begin(report: NewReport, transaction: Transaction): Promise<void> {
    await transaction
      .deleteFrom('reports')
      .where('collectionId', '=', report.collectionId)
      .where('finishedAt', 'is', null)
      .execute();
    await transaction.insertInto('reports').values(report).execute();
  }

  async add(reportId: string, groups: GroupRow[], members: MemberRow[], transaction: Transaction): Promise<void> {
    await sql`
      insert into report_groups select ${reportId}::uuid, * from jsonb_to_recordset(${jsonb(groups)}) as given (
        id integer, start integer, size integer, name text, foods jsonb, "typicalId" text, "typicalTitle" text,
        "parentId" integer, depth integer, height real)`.execute(transaction);
    await sql`
      insert into report_members select ${reportId}::uuid, * from jsonb_to_recordset(${jsonb(members)}) as given (
        position integer, id text, title text, "groupId" integer, distance real, membership real, difference text)`.execute(
      transaction,
    );
  }

  async finish({ id, collectionId, method }: NewReport, transaction: Transaction): Promise<void> {
    await transaction
      .deleteFrom('reports')
      .where('collectionId', '=', collectionId)
      .where('method', '=', method)
      .where('id', '<>', id)
      .execute();
    await transaction
      .updateTable('reports')
      .set({ finishedAt: secondsFromNow(0) })
      .where('id', '=', id)
      .execute();
  }

  /** With no method, the latest clustering. */
  latest(collectionId: number, method: string): Promise<ReportRow | undefined> {
    return this.db
      .selectFrom('reports')
      .selectAll()
      .where('collectionId', '=', collectionId)
      .where('method', method ? '=' : '<>', method || 'duplicates')
      .where('finishedAt', 'is not', null)
      .orderBy('finishedAt', 'desc')
      .executeTakeFirst();
  }

  groupsAfter(reportId: string, id: number, limit: number): Promise<GroupRow[]> {
    return this.db
      .selectFrom('reportGroups')
      .selectAll()
      .where('reportId', '=', reportId)
      .where('id', '>', sql<number>`${id}::bigint`)
      .orderBy('id')
      .limit(limit)
      .execute();
  }

  /** A tree's clusters are numbered in the order that they split. Gives the last of a branch's first few splits, or 0. */
  async lastSplit(reportId: string, { start, size }: Span, splits: number): Promise<number> {
    const { rows } = await sql<{ id: number }>`
      select coalesce(max(id), 0) as id from (
        select id from report_groups
        where report_id = ${reportId} and size > 1 and start >= ${start} and start + size <= ${start + size}
        order by id limit ${splits}
      ) as splits`.execute(this.db);
    return rows[0].id;
  }

  /** From left to right, each before its halves. */
  async groups(
    reportId: string,
    { cut, positions }: GroupFilter,
    offset: number,
    limit: number,
  ): Promise<{ rows: GroupRow[]; total: number }> {
    let query = this.db.selectFrom('reportGroups').where('reportId', '=', reportId);
    if (positions) {
      const holds = positions.map((position) => sql`(start <= ${position} and start + size > ${position})`);
      query = query.where(sql<boolean>`(${sql.join(holds, sql` or `)})`);
    }
    if (cut) {
      const { within, lastSplit, depth, branches } = cut;
      query = query.where(sql<boolean>`start >= ${within.start} and start + size <= ${within.start + within.size}`);
      if (lastSplit !== undefined) {
        query = query.where(sql<boolean>`(id = ${within.id} or parent_id <= ${lastSplit})`);
        if (!branches) query = query.where('id', '>', lastSplit);
      } else if (depth !== undefined) {
        query = query.where('depth', '<=', depth);
        if (!branches) query = query.where(sql<boolean>`(depth = ${depth} or size = 1)`);
      }
    }
    const { total } = await query.select(sql<number>`count(*)::integer`.as('total')).executeTakeFirstOrThrow();
    const rows = await query.selectAll().orderBy('start').orderBy('size', 'desc').offset(offset).limit(limit).execute();
    return { rows, total };
  }

  membersWithId(reportId: string, id: string): Promise<MemberRow[]> {
    return this.db
      .selectFrom('reportMembers')
      .selectAll()
      .where('reportId', '=', reportId)
      .where('id', '=', id)
      .execute();
  }

  /** The first few of each group. */
  async firstMembers(reportId: string, groups: Span[], most: number): Promise<MemberRow[]> {
    const positions = groups.flatMap(({ start, size }) =>
      Array.from({ length: Math.min(size, most) }, (_, at) => start + at),
    );
    const { rows } = await sql<MemberRow>`
      select * from report_members where report_id = ${reportId} and position = any(${positions}::integer[])
      order by position`.execute(this.db);
    return rows;
  }

  membersAfter(
    reportId: string,
    { group, title }: { group?: Span; title: string },
    position: number,
    limit: number,
  ): Promise<MemberRow[]> {
    let query = this.db
      .selectFrom('reportMembers')
      .selectAll()
      .where('reportId', '=', reportId)
      .where('position', '>', sql<number>`${position}::bigint`);
    if (group) query = query.where('position', '>=', group.start).where('position', '<', group.start + group.size);
    if (title) query = query.where(sql<boolean>`strpos(lower(title), lower(${title})) > 0`);
    return query.orderBy('position').limit(limit).execute();
  }
}
