import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CronExpressionParser } from 'cron-parser';
import { invalid, messageOf } from '@montagu/core';
import { Delivery, Directory, Jobs, LOG, ModelStore, Routine, type Log } from '@montagu/platform';
import { MODEL_FORMAT } from '@montagu/training';
import { ModelRepository } from '../models/model.repository.js';
import { PlanRepository, type TrainingPlan } from './plan.repository.js';
import { settingsOf } from './settings.js';
import { TRAIN } from './train.processor.js';

const QUEUE = 'schedules';
const NO_PLAN: TrainingPlan = { cron: '', settleSeconds: 0 };

/** Starts the trainings that nobody asks for: on a schedule, once changes settle, and after an upgrade or a restore. */
@Injectable()
export class Planner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly round: Routine;
  private checkedEdition?: string;

  constructor(
    @Inject(PlanRepository) private readonly plans: PlanRepository,
    @Inject(ModelRepository) private readonly models: ModelRepository,
    @Inject(ModelStore) private readonly store: ModelStore,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(Delivery) private readonly delivery: Delivery,
    @Inject(LOG) log: Log,
  ) {
    this.round = new Routine(
      () => this.follow(),
      (err) => log.warn({ err }, "can't follow the training plans"),
    );
  }

  async onApplicationBootstrap(): Promise<void> {
    // No worker may be left of the release that asked for them, and they would hold up the queue for ever.
    await this.jobs.supersede('rebuildFor', MODEL_FORMAT);
    await this.rebuild();
    this.delivery.receive(QUEUE, (id) => this.trainIfChanged(Number(id.replace('collection-', ''))));
    void this.round.start(1000);
  }

  onModuleDestroy(): Promise<void> {
    return this.round.stop();
  }

  async get(collection: string): Promise<TrainingPlan> {
    return (await this.plans.find((await this.directory.find(collection)).id)) ?? NO_PLAN;
  }

  async set(collection: string, { cron, settleSeconds }: TrainingPlan = NO_PLAN): Promise<TrainingPlan> {
    const plan = { cron: cron.trim(), settleSeconds };
    try {
      if (plan.cron && !/^@\w+$|^\S+(\s+\S+){4,5}$/.test(plan.cron)) throw new Error('it needs five fields');
      if (plan.cron) CronExpressionParser.parse(plan.cron, { tz: 'UTC' }).next();
    } catch (error) {
      throw invalid(`"${cron}" is not a cron pattern (${messageOf(error)}). "0 3 * * *" is 03:00 UTC each day.`);
    }
    await this.plans.set((await this.directory.find(collection)).id, plan);
    await this.round.run();
    return plan;
  }

  /** Only at the start and after a restore. Otherwise, during an upgrade, two releases would keep undoing each other's work. */
  private async rebuild(): Promise<void> {
    const edition = await this.directory.edition();
    if (edition === this.checkedEdition) return;
    for (const { collectionId, model, awaitsRebuild } of await this.store.pointers()) {
      if (!model || !awaitsRebuild) continue;
      await this.jobs.submit(TRAIN, {
        collectionId,
        payload: { settings: model.settings, rebuildFor: MODEL_FORMAT },
        requestId: randomUUID(),
      });
    }
    this.checkedEdition = edition;
  }

  /** The database holds the plans, so Redis gets its schedulers back here after it has lost them. */
  private async follow(): Promise<void> {
    await this.rebuild();
    for (const { id, revision } of await this.plans.settled()) {
      await this.trainIfChanged(id);
      await this.plans.markSettled(id, revision);
    }
    const scheduled = await this.plans.scheduled();
    await this.delivery.schedule(
      QUEUE,
      new Map(scheduled.map(({ collectionId, cron }) => [`collection-${collectionId}`, cron])),
    );
  }

  /** The same data and settings give the same model, so there is nothing to gain from an unchanged collection. */
  private async trainIfChanged(collectionId: number): Promise<void> {
    const [pointer] = await this.store.pointers(collectionId);
    const [latest] = await this.models.list(collectionId, 2 ** 31 - 1, 1);
    if (!pointer || pointer.revision <= (latest?.revision ?? 0)) return;
    const payload = { settings: settingsOf(pointer.model?.settings), automatic: true };
    await this.jobs.submit(TRAIN, { collectionId, payload, requestId: randomUUID() });
  }
}
