import { Module } from '@nestjs/common';
import { CollectionController } from './collections/collection.controller.js';
import { CollectionRepository } from './collections/collection.repository.js';
import { Collections } from './collections/collection.service.js';
import { ImportProcessor } from './imports/import.processor.js';
import { Imports } from './imports/import.service.js';
import { RatingUploads } from './imports/rating-upload.service.js';
import { UploadOpener } from './imports/upload-opener.js';
import { UploadController } from './imports/upload.controller.js';
import { UploadRepository } from './imports/upload.repository.js';
import { Exports } from './recipes/export.service.js';
import { RecipeController } from './recipes/recipe.controller.js';
import { RecipeRepository } from './recipes/recipe.repository.js';
import { Recipes } from './recipes/recipe.service.js';
import { ReviewRepository } from './recipes/review.repository.js';
import { ChangeRepository } from './search/change.repository.js';
import { SearchIndexes } from './search/search-indexes.js';
import { Search } from './search/search.service.js';
import { StockController } from './stock/stock.controller.js';
import { StockRepository } from './stock/stock.repository.js';
import { Stocks } from './stock/stock.service.js';
import { Upkeep } from './upkeep.js';
import { LinkProcessor } from './vocabulary/link.processor.js';
import { Readers } from './vocabulary/readers.js';
import { VocabularyController } from './vocabulary/vocabulary.controller.js';
import { Vocabularies } from './vocabulary/vocabulary.service.js';

@Module({
  providers: [
    ...[CollectionController, Collections, CollectionRepository],
    ...[RecipeController, Recipes, Exports, RecipeRepository, ReviewRepository],
    ...[Imports, ImportProcessor, UploadController, RatingUploads, UploadOpener, UploadRepository],
    ...[VocabularyController, Vocabularies, LinkProcessor, Readers],
    ...[Search, SearchIndexes, ChangeRepository],
    ...[StockController, Stocks, StockRepository],
    Upkeep,
  ],
})
export class IngestionModule {}
