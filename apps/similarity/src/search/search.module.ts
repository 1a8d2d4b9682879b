import { Module } from '@nestjs/common';
import { KitchenModule } from '../kitchen/kitchen.module.js';
import { PairingController } from './pairing.controller.js';
import { FoodPairings } from './pairing.service.js';
import { ReportController } from './reports/report.controller.js';
import { ClustersProcessor, DuplicatesProcessor, ReportMaker } from './reports/report.processor.js';
import { ReportRepository } from './reports/report.repository.js';
import { Reports } from './reports/report.service.js';
import { SimilarityController } from './similarity.controller.js';
import { Similarity } from './similarity.service.js';

@Module({
  imports: [KitchenModule],
  providers: [
    SimilarityController,
    Similarity,
    PairingController,
    FoodPairings,
    ReportController,
    Reports,
    ReportRepository,
    ReportMaker,
    DuplicatesProcessor,
    ClustersProcessor,
  ],
})
export class SearchModule {}
