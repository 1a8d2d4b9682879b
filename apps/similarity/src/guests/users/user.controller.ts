import { Inject } from '@nestjs/common';
import { UserService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Users } from './user.service.js';

type Rpc = Controller<typeof UserService>;

@Serves(UserService)
export class UserController implements Rpc {
  constructor(@Inject(Users) private readonly users: Users) {}

  exportUser: Rpc['exportUser'] = (request, call) => this.users.export(request, call);
  eraseUser: Rpc['eraseUser'] = (request, call) => this.users.erase(request, call);
}
