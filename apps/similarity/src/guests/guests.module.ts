import { Module } from '@nestjs/common';
import { Catalog } from './feedback/catalog.js';
import { FeedbackController } from './feedback/feedback.controller.js';
import { FeedbackRepository } from './feedback/feedback.repository.js';
import { FeedbackKeeper } from './feedback/feedback.service.js';
import { OpinionRepository } from './feedback/opinion.repository.js';
import { RatingImportProcessor } from './feedback/rating-import.processor.js';
import { RatingImport } from './feedback/rating-import.service.js';
import { MenuController } from './menus/menu.controller.js';
import { Menus } from './menus/menu.service.js';
import { RecommendationController } from './recommendations/recommendation.controller.js';
import { Recommendations } from './recommendations/recommendation.service.js';
import { TagController } from './tags/tag.controller.js';
import { TagRepository } from './tags/tag.repository.js';
import { Tags } from './tags/tag.service.js';
import { Designer } from './tasting/designer.js';
import { StudyController } from './tasting/study.controller.js';
import { StudyRepository } from './tasting/study.repository.js';
import { Studies } from './tasting/study.service.js';
import { TastingController } from './tasting/tasting.controller.js';
import { TastingRepository } from './tasting/tasting.repository.js';
import { Tastings } from './tasting/tasting.service.js';
import { UserController } from './users/user.controller.js';
import { Users } from './users/user.service.js';

@Module({
  providers: [
    FeedbackController,
    FeedbackKeeper,
    RatingImport,
    RatingImportProcessor,
    Catalog,
    FeedbackRepository,
    OpinionRepository,
    MenuController,
    Menus,
    RecommendationController,
    Recommendations,
    TagController,
    Tags,
    TagRepository,
    StudyController,
    Studies,
    StudyRepository,
    Designer,
    TastingController,
    Tastings,
    TastingRepository,
    UserController,
    Users,
  ],
})
export class GuestsModule {}
