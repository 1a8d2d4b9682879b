import { Module } from '@nestjs/common';
import { GuestsModule } from './guests/guests.module.js';
import { KitchenModule } from './kitchen/kitchen.module.js';
import { MenusModule } from './menus/menus.module.js';
import { SearchModule } from './search/search.module.js';

@Module({ imports: [SearchModule, KitchenModule, GuestsModule, MenusModule] })
export class SimilarityModule {}
