import { Module } from '@nestjs/common';
import { BackupModule } from './backup/backup.module.js';
import { EvaluateProcessor } from './evaluation/evaluate.processor.js';
import { JobController } from './jobs/job.controller.js';
import { ItemsetLister } from './models/itemset.service.js';
import { ModelController } from './models/model.controller.js';
import { ModelRepository } from './models/model.repository.js';
import { Versions } from './models/version.service.js';
import { PlanRepository } from './training/plan.repository.js';
import { Planner } from './training/planner.js';
import { Snapshots } from './training/snapshots.js';
import { TrainProcessor } from './training/train.processor.js';
import { Trainings } from './training/training.service.js';

@Module({
  imports: [BackupModule],
  providers: [
    JobController,
    ...[ModelController, Versions, ItemsetLister, ModelRepository],
    ...[Trainings, TrainProcessor, EvaluateProcessor, Snapshots, Planner, PlanRepository],
  ],
})
export class MiningModule {}
