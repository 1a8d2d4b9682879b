import type { ReactNode } from 'react';
import { ProductForm, type Edits } from './product-form.js';
import { useEdits, useLastSeen } from './use-edits.js';

interface DeletedProductProps {
  collection: string;
  name: string;
  /** The product that a name would clash with. */
  namesakeOf: (name?: string) => string | undefined;
  onDone: (outcome: string) => void;
}

/** The open form of a product that someone has deleted. Saving enters all of it again, its label too. */
export function DeletedProduct({ collection, name, namesakeOf, onDone }: DeletedProductProps): ReactNode {
  const [edits = {}, setEdits] = useEdits(collection, name);
  const [seen = { name }] = useLastSeen(collection, name);
  const whole: Edits = {
    ...seen,
    ...edits,
    allergens: { ...seen.allergens, ...edits.allergens },
    mayContain: { ...seen.mayContain, ...edits.mayContain },
  };
  return (
    <div className="stack tight">
      <p className="warning" role="status">
        <b>{name} was deleted while you were changing it.</b> Save it to put it back.
      </p>
      <ProductForm
        collection={collection}
        formerly={name}
        taken={namesakeOf(whole.name)}
        edits={whole}
        setEdits={setEdits}
        onDone={onDone}
      />
    </div>
  );
}
