import { Module } from '@nestjs/common';
import { AnalysisController } from './analysis.controller.js';
import { Analyzer } from './analysis.service.js';
import { PantryController } from './pantry.controller.js';
import { PantrySearcher } from './pantry.service.js';
import { StoredRecipes } from './stored-recipes.js';
import { SubstituteController } from './substitute.controller.js';
import { Substituter } from './substitute.service.js';

@Module({
  providers: [
    AnalysisController,
    Analyzer,
    SubstituteController,
    Substituter,
    PantryController,
    PantrySearcher,
    StoredRecipes,
  ],
  exports: [StoredRecipes],
})
export class KitchenModule {}
