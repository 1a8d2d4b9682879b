import type { ReactNode } from 'react';
import { useDraft } from './use-stored.js';

interface DisclosureProps {
  summary: ReactNode;
  /** The name under which it is remembered to be open or shut. */
  draft: string;
  isUsuallyOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** A part that folds away. It stays as it was left, so that what was typed in it is in sight after Back or a reload. */
export function Disclosure({ summary, draft, isUsuallyOpen = false, className, children }: DisclosureProps): ReactNode {
  const [isOpen = isUsuallyOpen, setOpen] = useDraft<boolean>(`open.${draft}`);
  return (
    <details className={className} open={isOpen}>
      <summary onClick={(event) => (event.preventDefault(), setOpen(!isOpen))}>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
