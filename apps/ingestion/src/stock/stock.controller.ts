import { Inject } from '@nestjs/common';
import { StockService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Stocks } from './stock.service.js';

type Rpc = Controller<typeof StockService>;

@Serves(StockService)
export class StockController implements Rpc {
  constructor(@Inject(Stocks) private readonly stocks: Stocks) {}

  listProducts: Rpc['listProducts'] = (request) => this.stocks.list(request);
  setProduct: Rpc['setProduct'] = async (request) => ({ product: await this.stocks.set(request) });
  deleteProduct: Rpc['deleteProduct'] = (request) => this.stocks.delete(request).then(() => ({}));
}
