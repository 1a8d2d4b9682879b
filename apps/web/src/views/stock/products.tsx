import type { Product } from '@montagu/contracts';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { Empty } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { DeletedProduct } from './deleted-product.js';
import { doubtOf, expiryOf } from './marks.js';
import { ProductForm, type Edits } from './product-form.js';
import { ProductRow } from './product-row.js';
import { useEditedNames, useEdits } from './use-edits.js';

const PAGE = 100;
const START = { query: '', filter: '', shown: PAGE };
const FILTERS: Record<string, (product: Product) => unknown> = {
  'Needs a food': doubtOf,
  'Use soon': (product) => expiryOf(product),
  'No price': ({ price }) => price === undefined,
};

interface ProductsProps {
  collection: string;
  products: Product[];
  /** Every page of them has arrived. */
  isWhole: boolean;
}

export function Products({ collection, products, isWhole }: ProductsProps): ReactNode {
  const [added, setAdded] = useDraft<Edits>(`new-product.${collection}`);
  const [place = START, setPlace] = useDraft<typeof START>(`stock.${collection}`);
  const [outcome, setOutcome] = useState('');
  // A product that was deleted while its form was open has left its edits under the name.
  const [, setLeftover] = useEdits(collection, added?.name?.trim() ?? '');
  const closeAdder = (said: string): void => {
    if (said) setLeftover(undefined);
    setOutcome(said);
  };
  const deleted = useEditedNames(collection).filter((name) => isWhole && products.every((each) => each.name !== name));
  const namesakeOf = (typed?: string): string | undefined =>
    products.find(({ name }) => name.toLowerCase() === typed?.trim().toLowerCase())?.name;
  const query = place.query.trim().toLowerCase();
  const found = products.filter(
    (product) =>
      `${product.name} ${product.linkedFood}`.toLowerCase().includes(query) &&
      (!place.filter || FILTERS[place.filter](product)),
  );
  const adder = (
    <button type="button" className="button screen-only" onClick={() => setAdded(added ?? {})}>
      <Plus /> Add a product
    </button>
  );
  return (
    <Panel title={counted(products.length, 'product')} aside={adder}>
      {added && (
        <ProductForm
          collection={collection}
          taken={namesakeOf(added.name)}
          edits={added}
          setEdits={setAdded}
          onDone={closeAdder}
        />
      )}
      {deleted.map((name) => (
        <DeletedProduct key={name} collection={collection} name={name} namesakeOf={namesakeOf} onDone={setOutcome} />
      ))}
      {products.length > 0 && (
        <div className="row screen-only">
          <input
            type="search"
            aria-label="Find a product"
            placeholder="Find a product"
            value={place.query}
            onChange={({ target }) => setPlace({ ...place, query: target.value })}
          />
          {Object.entries(FILTERS).map(([filter, holds]) => (
            <button
              key={filter}
              type="button"
              className="chip"
              aria-pressed={filter === place.filter}
              onClick={() => setPlace({ ...place, filter: filter === place.filter ? '' : filter })}
            >
              {filter} · {products.filter(holds).length}
            </button>
          ))}
        </div>
      )}
      <p role="status" className={outcome ? 'small good' : 'unseen'}>
        {outcome}
      </p>
      {products.length === 0 && <Empty title="No stock yet">Import a spreadsheet, or add a product.</Empty>}
      {products.length > 0 && found.length === 0 && <Empty title="No product fits" />}
      <ul className="ruled">
        {found.slice(0, place.shown).map((product) => (
          <ProductRow key={product.name} collection={collection} product={product} onDone={setOutcome} />
        ))}
      </ul>
      {found.length > place.shown && (
        <button type="button" className="button" onClick={() => setPlace({ ...place, shown: place.shown + PAGE })}>
          Show more
        </button>
      )}
    </Panel>
  );
}
