import { useId, type ReactNode } from 'react';
import { Field } from '../controls/field.js';
import { useCollections } from './collections.js';

interface CollectionFieldProps {
  label: string;
  /** Only collections of this domain are suggested. */
  domain?: string;
  value: string;
  onChange: (name: string) => void;
}

/** The name of a collection, new or existing. It remarks on a new one that differs from an old one only in case. */
export function CollectionField({ label, domain, value, onChange }: CollectionFieldProps): ReactNode {
  const { all } = useCollections();
  const known = useId();
  const alike = all.map(({ name }) => name).filter((name) => name.toLowerCase() === value.trim().toLowerCase());
  return (
    <div className="field">
      <Field label={label}>
        <input
          required
          list={known}
          maxLength={63}
          autoCapitalize="none"
          placeholder="New or existing"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <datalist id={known}>
        {all.map((each) => each.domain === (domain ?? each.domain) && <option key={each.name} value={each.name} />)}
      </datalist>
      {alike.length > 0 && !alike.includes(value.trim()) && (
        <p className="small warning" role="status">
          This would be a second collection beside {alike[0]}.{' '}
          <button type="button" className="chip" onClick={() => onChange(alike[0])}>
            Use {alike[0]}
          </button>
        </p>
      )}
    </div>
  );
}
