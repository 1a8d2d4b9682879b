import { Inject } from '@nestjs/common';
import { Processes, type JobResult, type JobRun, type JobType, type Processor } from '@montagu/platform';
import { inThread, proxy, type Remote } from '@montagu/platform/threads';
import type { TrainingSettings } from '@montagu/training';
import { READING_SHARE, Snapshots } from '../training/snapshots.js';
import type { EvaluateThread } from './evaluate.worker.js';

interface EvaluatePayload {
  settings: TrainingSettings;
  holdout: number;
  randomSeed: number;
}

export const EVALUATE: JobType<EvaluatePayload> = { kind: 'evaluate', queue: 'training' };

/** Trains and measures in a thread. It stores nothing but its result, and leaves the serving model alone. */
@Processes(EVALUATE)
export class EvaluateProcessor implements Processor<EvaluatePayload> {
  constructor(@Inject(Snapshots) private readonly snapshots: Snapshots) {}

  process(run: JobRun<EvaluatePayload>): Promise<JobResult> {
    const { settings, holdout, randomSeed } = run.payload;
    const report = (stage: string, share: number): void =>
      run.report(stage, READING_SHARE + share * (1 - READING_SHARE));
    return inThread('evaluate', run.signal, async (thread: Remote<EvaluateThread>) => {
      await this.snapshots.feed(thread, settings, run);
      return {
        evaluation: await thread.evaluate({ holdout, randomSeed, minSupport: settings.minSupport }, proxy(report)),
      };
    });
  }
}
