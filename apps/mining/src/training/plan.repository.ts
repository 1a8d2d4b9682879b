import { Inject, Injectable } from '@nestjs/common';
import { sql, type Generated, type Kysely } from 'kysely';
import { Database, type CollectionKey } from '@montagu/platform';

export interface TrainingPlan {
  cron: string;
  settleSeconds: number;
}

export interface PlanTables {
  /** `settledRevision` is the last one that a settled change was trained for, so a failure is not repeated. */
  trainingPlans: TrainingPlan & { collectionId: number; settledRevision: Generated<number> };
  collections: CollectionKey;
}

@Injectable()
export class PlanRepository {
  constructor(@Inject(Database) private readonly db: Kysely<PlanTables>) {}

  find(collectionId: number): Promise<TrainingPlan | undefined> {
    return this.db
      .selectFrom('trainingPlans')
      .select(['cron', 'settleSeconds'])
      .where('collectionId', '=', collectionId)
      .executeTakeFirst();
  }

  async set(collectionId: number, plan: TrainingPlan): Promise<void> {
    await this.db
      .insertInto('trainingPlans')
      .values({ collectionId, ...plan })
      .onConflict((conflict) => conflict.column('collectionId').doUpdateSet(plan))
      .execute();
  }

  scheduled(): Promise<{ collectionId: number; cron: string }[]> {
    return this.db.selectFrom('trainingPlans').select(['collectionId', 'cron']).where('cron', '<>', '').execute();
  }

  settled(): Promise<{ id: number; revision: number }[]> {
    return this.db
      .selectFrom('trainingPlans')
      .innerJoin('collections', 'collections.id', 'collectionId')
      .select(['id', 'revision'])
      .where('settleSeconds', '>', 0)
      .whereRef('revision', '>', 'settledRevision')
      .where(sql<boolean>`changed_at < now() - make_interval(secs => settle_seconds)`)
      .execute();
  }

  async markSettled(collectionId: number, settledRevision: number): Promise<void> {
    await this.db
      .updateTable('trainingPlans')
      .set({ settledRevision })
      .where('collectionId', '=', collectionId)
      .execute();
  }
}
