import { Inject } from '@nestjs/common';
import { SavedMenuService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { SavedMenus } from './saved-menu.service.js';

type Rpc = Controller<typeof SavedMenuService>;

@Serves(SavedMenuService)
export class SavedMenuController implements Rpc {
  constructor(@Inject(SavedMenus) private readonly menus: SavedMenus) {}

  saveMenu: Rpc['saveMenu'] = (request, call) => this.menus.save(request, call);
  getMenu: Rpc['getMenu'] = (request, call) => this.menus.get(request, call);
  readItems: Rpc['readItems'] = (request, call) => this.menus.readItems(request, call);
  listMenus: Rpc['listMenus'] = (request) => this.menus.list(request);
  deleteMenu: Rpc['deleteMenu'] = (request) => this.menus.delete(request);
}
