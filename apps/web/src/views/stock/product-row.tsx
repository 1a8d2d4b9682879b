import type { Product } from '@montagu/contracts';
import { Pencil } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { money } from '../../controls/figures.js';
import { doubtOf, expiryOf } from './marks.js';
import { editsFor, ProductForm } from './product-form.js';
import styles from './product-row.module.css';
import { useEdits, useLastSeen } from './use-edits.js';

function factsOf({ linkedFood, pack, price, abv, allergens, mayContain, onHand, useBy }: Product): string {
  return [
    linkedFood,
    [pack, price === undefined ? 'no price' : money(price)].filter(Boolean).join(price === undefined ? ', ' : ' for '),
    abv !== undefined && `${abv}%`,
    allergens.length > 0 && `allergens: ${allergens.join(', ')}`,
    mayContain.length > 0 && `may contain ${mayContain.join(', ')}`,
    onHand && `${onHand} on hand`,
    useBy && `use by ${useBy}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface ProductRowProps {
  collection: string;
  product: Product;
  onDone: (outcome: string) => void;
}

export function ProductRow({ collection, product, onDone }: ProductRowProps): ReactNode {
  const [edits, setEdits] = useEdits(collection, product.name);
  const [, setSeen] = useLastSeen(collection, product.name);
  const isOpen = Boolean(edits);
  useEffect(() => void (isOpen && setSeen(editsFor(product))), [isOpen, product, setSeen]);
  const opener = useRef<HTMLButtonElement>(null);
  const done = (outcome: string): void => {
    opener.current?.focus();
    onDone(outcome);
  };
  const doubt = doubtOf(product);
  const expiry = expiryOf(product);
  return (
    <li className="stack tight">
      <div className={styles.product}>
        <div>
          <div className="row">
            <b>{product.name}</b>
            {doubt && <span className="chip bad">{doubt}</span>}
            {expiry && <span className="chip warning">{expiry}</span>}
          </div>
          <p className="small faint">{factsOf(product)}</p>
        </div>
        <button
          ref={opener}
          type="button"
          className="button quiet screen-only"
          aria-label={`Edit ${product.name}`}
          aria-expanded={isOpen}
          onClick={() => setEdits(edits ?? {})}
        >
          <Pencil />
        </button>
      </div>
      {edits && doubt && (
        <p className="small warning">Say which food it is. Until then, no diet is claimed for a recipe that uses it.</p>
      )}
      {edits && (
        <ProductForm collection={collection} product={product} edits={edits} setEdits={setEdits} onDone={done} />
      )}
    </li>
  );
}
