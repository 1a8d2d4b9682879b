import { Module } from '@nestjs/common';
import { CompletionModule } from './completion/completion.module.js';
import { GenerationController } from './creation/generation.controller.js';
import { Generator } from './creation/generation.service.js';
import { DraftController } from './menus/draft.controller.js';
import { Drafts } from './menus/draft.service.js';

@Module({ imports: [CompletionModule], providers: [GenerationController, Generator, DraftController, Drafts] })
export class GenerationModule {}
