import { Module } from '@nestjs/common';
import { ItemReader } from './item-reader.js';
import { PaperworkController } from './paperwork.controller.js';
import { Sheets } from './paperwork.service.js';
import { SavedMenuController } from './saved-menu.controller.js';
import { SavedMenuRepository } from './saved-menu.repository.js';
import { SavedMenus } from './saved-menu.service.js';

@Module({ providers: [SavedMenuController, SavedMenus, SavedMenuRepository, ItemReader, PaperworkController, Sheets] })
export class MenusModule {}
