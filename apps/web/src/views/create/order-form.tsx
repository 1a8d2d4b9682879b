import type { Collection } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../controls/choice.js';
import { Disclosure } from '../../controls/disclosure.js';
import { Field } from '../../controls/field.js';
import { FoodList } from '../../controls/food-list.js';
import { RemovableChip } from '../../controls/removable-chip.js';
import { wordsFor } from '../../shell/use-diet.js';
import { useLinkedDiet } from '../../shell/use-linked-diet.js';
import { Adventure } from './adventure.js';
import { DomainSwitch } from './domain-switch.js';
import { Leaning } from './leaning.js';
import styles from './order-form.module.css';
import type { OrderFields } from './order.js';
import { StockLimits } from './stock-limits.js';

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const EFFORTS = { bought: 'Bought', quick: 'Quick', 'prep day': 'Prep day' };

interface OrderFormProps {
  collection: Collection;
  order: OrderFields;
  onChange: (change: Partial<OrderFields>) => void;
  onDropLinkedDiet: () => void;
}

function Any({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: readonly (string | number)[];
  value?: string | number;
  onChange: (value?: string) => void;
}): ReactNode {
  return (
    <Field label={label}>
      <select value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">Any</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </Field>
  );
}

export function OrderForm({ collection, order, onChange, onDropLinkedDiet }: OrderFormProps): ReactNode {
  const { name, domain } = collection;
  const dish = profileOf(domain);
  const [linked, forget] = useLinkedDiet();
  // Beside the recipe there is room for everything. Above it, on a phone, the recipe comes first.
  const [isShaped] = useState(
    () => order.without.length > 0 || Boolean(order.taste) || matchMedia('(min-width: 76rem)').matches,
  );
  return (
    <section className={`${styles.order} screen-only`} aria-label="Your order">
      <DomainSwitch collection={collection} />
      <FoodList
        label="Start with foods or a wish"
        placeholder={dish.examples?.seeds}
        collection={name}
        foods={order.seeds}
        onChange={(seeds) => onChange({ seeds })}
      />
      {(order.only.length > 0 || wordsFor(linked)) && (
        <div className="row">
          {order.only.length > 0 && (
            <RemovableChip name="Only from my kitchen" onRemove={() => onChange({ only: [] })} />
          )}
          {wordsFor(linked) && (
            <RemovableChip name={`This link’s ${wordsFor(linked)}`} onRemove={() => (onDropLinkedDiet(), forget())} />
          )}
        </div>
      )}
      {dish.styles.length > 0 && (
        <Any label="Style" options={dish.styles} value={order.style} onChange={(style) => onChange({ style })} />
      )}
      <StockLimits collection={name} order={order} onChange={onChange} />
      <Disclosure summary="Effort, size and tastes" draft="order" isUsuallyOpen={isShaped}>
        <div className="field">
          <span className="label" aria-hidden>
            Effort
          </span>
          <Choice<string>
            label="Effort"
            options={EFFORTS}
            value={order.effort ?? 'quick'}
            onChange={(effort) => onChange({ effort })}
          />
        </div>
        <Adventure value={order.adventure} onChange={(adventure) => onChange({ adventure })} />
        <Any
          label="Size"
          options={SIZES}
          value={order.size}
          onChange={(size) => onChange({ size: size ? Number(size) : undefined })}
        />
        <FoodList
          label="Leave out"
          collection={name}
          foods={order.without}
          onChange={(without) => onChange({ without })}
        />
        <Leaning collection={name} taste={order.taste} onChange={(taste) => onChange({ taste })} />
      </Disclosure>
    </section>
  );
}
