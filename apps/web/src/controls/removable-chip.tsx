import { X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';

interface RemovableChipProps {
  /** What is removed. It is also the chip's text, unless there are children. */
  name: string;
  tone?: string;
  onRemove: () => void;
  children?: ReactNode;
}

/** The control before or after a chip, since the chip itself is about to go. A click with no pointer came from the keyboard. */
export function passFocusOn({ currentTarget, detail }: MouseEvent<HTMLElement>): void {
  if (detail > 0) return;
  const controls = [...document.querySelectorAll<HTMLElement>('main :is(button, input):enabled')].filter((each) =>
    each.checkVisibility(),
  );
  const at = controls.indexOf(currentTarget);
  (currentTarget.parentElement!.contains(controls[at + 1] ?? null) ? controls[at + 1] : controls[at - 1])?.focus();
}

export function RemovableChip({ name, tone = '', onRemove, children = name }: RemovableChipProps): ReactNode {
  return (
    <button
      type="button"
      className={`chip ${tone}`}
      aria-label={`Remove ${name}`}
      onClick={(event) => (passFocusOn(event), onRemove())}
    >
      {children} <X />
    </button>
  );
}
