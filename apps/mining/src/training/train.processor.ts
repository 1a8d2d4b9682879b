import { Inject } from '@nestjs/common';
import type { Init, TrainingSchema } from '@montagu/contracts';
import { MontaguError } from '@montagu/core';
import {
  ModelStore,
  Processes,
  Replicas,
  type JobResult,
  type JobRun,
  type JobType,
  type Processor,
} from '@montagu/platform';
import { inThread, proxy, type Remote } from '@montagu/platform/threads';
import {
  isClearlyWorse,
  MODEL_FORMAT,
  type Quality,
  type TrainedSection,
  type TrainingSettings,
} from '@montagu/training';
import { ModelRepository, type Transaction, type Version } from '../models/model.repository.js';
import { READING_SHARE, Snapshots } from './snapshots.js';
import type { TrainThread } from './train.worker.js';

interface TrainPayload {
  settings: TrainingSettings;
  force?: boolean;
  /** Nobody asked for it: a schedule did, or a change that settled. */
  automatic?: boolean;
  /** The MODEL_FORMAT of the release that needs the serving model built again. */
  rebuildFor?: string;
}

interface Checkpoint {
  draft: string;
  /** Set once the model is published. */
  training?: Init<typeof TrainingSchema>;
}

interface Facts {
  quality: Quality;
  recipeCount: number;
  learnedCount: number;
}

type Run = JobRun<TrainPayload, Checkpoint>;

export const TRAIN: JobType<TrainPayload> = { kind: 'train', queue: 'training' };

/** Automatic training would otherwise fill the disk. */
const AUTOMATIC_KEEP = 10;
const STARTED = new Date();
const STORING_FROM = 0.95;

function reasonToHoldBack(
  quality: Quality,
  serving: Version | undefined,
  { force, automatic, rebuildFor }: TrainPayload,
): string | undefined {
  if (!serving || rebuildFor) return undefined;
  if (serving.format !== MODEL_FORMAT && serving.createdAt > STARTED)
    return 'A later release is serving. Train again once the upgrade is done.';
  if (force) return undefined;
  if (automatic && serving.pinned) return `Version ${serving.version} is pinned.`;
  if (serving.format !== MODEL_FORMAT || !isClearlyWorse(quality, serving.quality)) return undefined;
  return `It scores ${quality.score.toFixed(3)}, clearly worse than the ${serving.quality.score.toFixed(3)} of version ${serving.version}.`;
}

/** Trains in threads, stores the model whole, and only then moves the collection's pointer. */
@Processes(TRAIN)
export class TrainProcessor implements Processor<TrainPayload, Checkpoint> {
  constructor(
    @Inject(Snapshots) private readonly snapshots: Snapshots,
    @Inject(ModelRepository) private readonly models: ModelRepository,
    @Inject(ModelStore) private readonly store: ModelStore,
    @Inject(Replicas) private readonly replicas: Replicas,
  ) {}

  async process(run: Run): Promise<JobResult> {
    const { rebuildFor = MODEL_FORMAT } = run.payload;
    if (rebuildFor !== MODEL_FORMAT)
      throw new MontaguError('UNAVAILABLE', 'It waits for a worker of the release that asked for it.');
    const { draft, training } = run.checkpoint?.training ? run.checkpoint : await this.train(run);
    run.report('loading on replicas', 1);
    const replicasBehind = training!.activated ? await this.replicas.behind(draft, run.signal) : 0;
    return { training: { ...training, replicasBehind } };
  }

  private async inTwoThreads(run: Run): Promise<Facts & { revision: number; sections: TrainedSection[] }> {
    const report = (section: string, share: number): void =>
      run.report(`training ${section}`, READING_SHARE + share * (STORING_FROM - READING_SHARE));
    return inThread('train', run.signal, (counter: Remote<TrainThread>) =>
      inThread('train', run.signal, async (reader: Remote<TrainThread>) => {
        const revision = await this.snapshots.feed(reader, run.payload.settings, run);
        const { handover, ...counts } = await reader.finishReading();
        const [{ sections, quality }, counted] = await Promise.all([
          reader.trainByReading(proxy(report)),
          counter.trainByCounting(handover),
        ]);
        return { ...counts, quality, revision, sections: [...sections, ...counted] };
      }),
    );
  }

  private async train(run: Run): Promise<Checkpoint> {
    const { settings } = run.payload;
    const { revision, sections, ...facts } = await this.inTwoThreads(run);
    run.report('storing', STORING_FROM);
    const stored = Object.fromEntries(
      sections.map(({ name, bytes, checksum }) => [name, { checksum, bytes: bytes.length }]),
    );
    const model = {
      ...facts,
      collectionId: run.collection.id,
      format: MODEL_FORMAT,
      revision,
      settings,
      sections: stored,
    };
    const { draft } = await run.commit(async (transaction: Transaction) => ({
      draft: await this.models.startDraft(model, transaction),
    }));
    for (const { name, bytes, checksum } of sections) await this.store.write(draft, name, bytes, checksum);
    return run.commit(async (transaction: Transaction) => ({
      draft,
      training: await this.publish(draft, facts, run, transaction),
    }));
  }

  private async publish(
    draft: string,
    facts: Facts,
    { collection, payload }: Run,
    transaction: Transaction,
  ): Promise<Init<typeof TrainingSchema>> {
    await this.models.lock(collection.id, transaction);
    const serving = await this.models.serving(collection.id, transaction);
    const version = await this.models.number(collection.id, draft, transaction);
    const reason = reasonToHoldBack(facts.quality, serving, payload);
    if (!reason)
      await this.models.point(collection.id, draft, Boolean(payload.rebuildFor && serving?.pinned), transaction);
    if (payload.automatic) await this.models.prune(collection.id, AUTOMATIC_KEEP, transaction);
    return { ...facts, version, activated: !reason, reason };
  }
}
