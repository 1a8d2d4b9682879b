import type { Collection } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Field } from '../../controls/field.js';
import { FoodList } from '../../controls/food-list.js';
import { Adventure } from './adventure.js';
import { DomainSwitch } from './domain-switch.js';
import { Leaning } from './leaning.js';
import styles from './order-form.module.css';
import type { Order } from './order.js';

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];

interface OrderFormProps {
  collection: Collection;
  order: Order;
  onChange: (change: Partial<Order>) => void;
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

export function OrderForm({ collection, order, onChange }: OrderFormProps): ReactNode {
  const { name, domain } = collection;
  const dish = profileOf(domain);
  // Beside the recipe there is room for everything. Above it, on a phone, the recipe comes first.
  const [shaping] = useState(() => order.diets.length > 0 || matchMedia('(min-width: 76rem)').matches);
  const [excluding] = useState(order.avoidAllergens.length + order.without.length > 0);
  return (
    <section className={`${styles.order} screen-only`} aria-label="Your order">
      <DomainSwitch collection={collection} />
      <FoodList
        label="Start with"
        placeholder={dish.examples?.seeds}
        collection={name}
        foods={order.seeds}
        onChange={(seeds) => onChange({ seeds })}
      />
      {order.only.length > 0 && (
        <button type="button" className="chip" onClick={() => onChange({ only: [] })}>
          Only from my kitchen <X aria-label="Remove" />
        </button>
      )}
      <Adventure value={order.adventure} onChange={(adventure) => onChange({ adventure })} />
      <Leaning collection={name} taste={order.taste} onChange={(taste) => onChange({ taste })} />
      <details open={shaping}>
        <summary>Size and style</summary>
        <div className={styles.pair}>
          <Any
            label="Size"
            options={SIZES}
            value={order.size}
            onChange={(size) => onChange({ size: size ? Number(size) : undefined })}
          />
          {dish.styles.length > 0 && (
            <Any label="Style" options={dish.styles} value={order.style} onChange={(style) => onChange({ style })} />
          )}
        </div>
      </details>
      <details open={excluding}>
        <summary>Dislikes</summary>
        <FoodList
          label="Leave out"
          collection={name}
          foods={order.without}
          onChange={(without) => onChange({ without })}
        />
      </details>
    </section>
  );
}
