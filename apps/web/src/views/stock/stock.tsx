import { StockService } from '@montagu/contracts';
import { useEffect, type ReactNode } from 'react';
import { usePages } from '../../api/hooks.js';
import { Answer } from '../../controls/states.js';
import { View } from '../../controls/view.js';
import { WithCollection } from '../../shell/collections.js';
import { Products } from './products.js';
import { Spreadsheet } from './spreadsheet.js';

function Panels({ collection }: { collection: string }): ReactNode {
  const list = usePages(StockService.method.listProducts, { collection, pageSize: 1000 });
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = list;
  // The search and the counts cover every product.
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [data, hasNextPage, isFetching, isError, fetchNextPage]);
  return (
    <div className="beside">
      <Answer to={list}>
        {(pages) => (
          <Products
            collection={collection}
            products={pages.flatMap(({ products }) => products)}
            isWhole={!hasNextPage}
          />
        )}
      </Answer>
      <div className="screen-only">
        <Spreadsheet collection={collection} stocked={Boolean(data?.[0].products.length)} />
      </div>
    </div>
  );
}

export default function Stock(): ReactNode {
  return (
    <View title="Stock" lead="What the kitchen buys. Its prices and labels count in every recipe within seconds.">
      <WithCollection>{({ name }) => <Panels collection={name} />}</WithCollection>
    </View>
  );
}
