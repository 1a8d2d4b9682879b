import { Inject } from '@nestjs/common';
import { MenuService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Menus } from './menu.service.js';

type Rpc = Controller<typeof MenuService>;

@Serves(MenuService)
export class MenuController implements Rpc {
  constructor(@Inject(Menus) private readonly menus: Menus) {}

  planMenu: Rpc['planMenu'] = (request) => this.menus.plan(request);
}
