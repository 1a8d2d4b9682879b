import { StockService, VocabularyService, type Product } from '@montagu/contracts';
import { ALLERGENS } from '@montagu/core';
import { useId, type ReactNode, type SubmitEvent } from 'react';
import { change, useAnswer } from '../../api/hooks.js';
import { useTask } from '../../api/use-task.js';
import { Field } from '../../controls/field.js';
import { NumberField } from '../../controls/number-field.js';
import { Failed } from '../../controls/states.js';
import { Toggles } from '../../controls/toggles.js';
import { numberIn, PRICE, type NumberRule } from '../../controls/typed-number.js';
import { useSettled } from '../../controls/use-settled.js';
import { labelWith, marksAfter, NONE, type LabelMarks } from './label-marks.js';

const { setProduct, deleteProduct } = StockService.method;

const STRENGTH: NumberRule = { max: 100 };

const TEXT_FIELDS = ['name', 'food', 'pack', 'price', 'abv', 'onHand', 'useBy'] as const;

type TextField = (typeof TEXT_FIELDS)[number];
type LabelField = 'allergens' | 'mayContain';

/** The fields that have been typed in. Only they are sent, so that another person's change to the rest stands. */
export type Edits = Partial<Record<TextField, string> & Record<LabelField, LabelMarks>>;

/** All that would have to be typed to enter a product again. */
export const editsFor = (product: Product): Edits => ({
  ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, String(product[field] ?? '')])),
  allergens: marksAfter([], product.allergens),
  mayContain: marksAfter([], product.mayContain),
});

interface ProductFormProps {
  collection: string;
  /** Absent for a new one. */
  product?: Product;
  /** For a new one that takes the place of a deleted one: that one's name. */
  formerly?: string;
  /** The name that a new one would clash with. */
  taken?: string;
  edits: Edits;
  /** Undefined closes the form. */
  setEdits: (edits: Edits | undefined) => void;
  onDone: (outcome: string) => void;
}

function FoodNames({ id, collection, text }: { id: string; collection: string; text: string }): ReactNode {
  const query = useSettled(text.trim());
  const found = useAnswer(VocabularyService.method.searchFoods, query ? { query, collection, limit: 8 } : undefined);
  return (
    <datalist id={id}>
      {found.data?.foods.map(({ name }) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

export function ProductForm({
  collection,
  product,
  formerly,
  taken,
  edits,
  setEdits,
  onDone,
}: ProductFormProps): ReactNode {
  const foods = useId();
  const task = `product.${collection}/${product?.name ?? formerly ?? ''}`;
  const close = (outcome: string): void => (setEdits(undefined), onDone(outcome));
  const textOf = (field: TextField): string => edits[field] ?? String(product?.[field] ?? '');
  const labelOf = (field: LabelField): string[] => labelWith(edits[field], product?.[field]);
  const name = textOf('name').trim();
  const save = useTask(task, {
    run() {
      const figures = { price: numberIn(edits.price ?? '', PRICE), abv: numberIn(edits.abv ?? '', STRENGTH) };
      const typed = {
        ...edits,
        allergens: edits.allergens && labelOf('allergens'),
        mayContain: edits.mayContain && labelOf('mayContain'),
      };
      const clear = Object.entries(typed).flatMap(([field, value]) => (value?.toString().trim() === '' ? [field] : []));
      return change(setProduct, { collection, product: { ...typed, ...figures, name }, clear });
    },
    keep: () => close(`Saved ${name}.`),
  });
  const remove = useTask(`${task}/delete`, {
    run: () => change(deleteProduct, { collection, name }),
    keep: () => close(`Deleted ${name}.`),
  });
  const onEdit = (more: Edits): void => setEdits({ ...edits, ...more });
  const cancel = (): void => (save.drop(), remove.drop(), close(''));
  const boxOf = (field: TextField): object => ({
    maxLength: 200,
    value: textOf(field),
    onChange: ({ target }: { target: { value: string } }) => onEdit({ [field]: target.value }),
  });
  const togglesOf = (field: LabelField): { chosen: string[]; onChange: (chosen: string[]) => void } => ({
    chosen: labelOf(field),
    onChange: (chosen) => onEdit({ [field]: marksAfter(labelOf(field), chosen, edits[field]) }),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    save.start();
  };
  const confirmRemoval = (): void => {
    if (!confirm(`Delete ${name} from the stock?`)) return;
    remove.start();
  };
  return (
    <form aria-label={product?.name ?? formerly ?? 'New product'} onSubmit={submit}>
      <fieldset className="stack tight" disabled={save.isPending || remove.isPending}>
        {!product && (
          <Field label="Name">
            <input
              {...boxOf('name')}
              required
              pattern=".*\S.*"
              autoFocus={!formerly}
              placeholder="As your kitchen calls it"
            />
          </Field>
        )}
        {taken && <p className="small bad">{taken} is in the stock already. Change it in the list.</p>}
        <div className="fields">
          <Field label="Food">
            <input {...boxOf('food')} list={foods} placeholder={product?.linkedFood || 'What it is'} />
          </Field>
          <Field label="Pack size">
            <input {...boxOf('pack')} placeholder="70cl, 2 kg" />
          </Field>
          <NumberField
            label="Pack price"
            rule={PRICE}
            value={textOf('price')}
            onChange={(price) => onEdit({ price })}
          />
          <NumberField label="Alcohol, %" rule={STRENGTH} value={textOf('abv')} onChange={(abv) => onEdit({ abv })} />
          <Field label="On hand">
            <input {...boxOf('onHand')} placeholder="Amount or packs" />
          </Field>
          <Field label="Use by">
            <input {...boxOf('useBy')} type="date" max="9999-12-31" />
          </Field>
        </div>
        <FoodNames id={foods} collection={collection} text={edits.food ?? ''} />
        <Toggles label="Allergens on its label" options={[NONE, ...ALLERGENS]} {...togglesOf('allergens')} />
        <Toggles label="May contain" options={ALLERGENS} {...togglesOf('mayContain')} />
        <div className="row">
          <button className="button primary" disabled={Boolean(taken)}>
            Save product
          </button>
          <button type="button" className="button" onClick={cancel}>
            Cancel
          </button>
          {product && (
            <button type="button" className="button quiet" onClick={confirmRemoval}>
              Delete
            </button>
          )}
        </div>
      </fieldset>
      <Failed error={save.error ?? remove.error} />
    </form>
  );
}
