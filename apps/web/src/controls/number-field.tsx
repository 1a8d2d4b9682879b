import { useId, type ReactNode } from 'react';
import { Field } from './field.js';
import { figure } from './figures.js';
import { isMistyped, type NumberRule } from './typed-number.js';

interface NumberFieldProps {
  label: string;
  rule: NumberRule;
  placeholder?: string;
  /** As typed. `numberIn` reads it. */
  value: string;
  onChange: (text: string) => void;
}

/** A text box, since a browser's number box drops the comma of "5,00". While it is mistyped, its form can't be sent. */
export function NumberField({ label, rule, placeholder, value, onChange }: NumberFieldProps): ReactNode {
  const id = useId();
  const wanted = rule.whole ? `a whole number from ${rule.min ?? 0} to` : 'a number such as 12.50, up to';
  const fault = isMistyped(value, rule) ? `Write ${wanted} ${figure(rule.max)}.` : '';
  return (
    <div className="field">
      <Field label={label}>
        <input
          ref={(input) => input?.setCustomValidity(fault)}
          inputMode={rule.whole ? 'numeric' : 'decimal'}
          maxLength={20}
          placeholder={placeholder}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? id : undefined}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {fault && (
        <small id={id} className="bad">
          {fault}
        </small>
      )}
    </div>
  );
}
