import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './text-entry.module.css';
import { useDraft, type Stored } from './use-stored.js';

interface TextEntryProps {
  /** Names the box, and shows in it while it is empty. */
  label: string;
  /** The word on the button. */
  action: string;
  maxLength: number;
  /** The name under which what is typed is remembered. */
  draft: string;
  /** The text stays in the box if this fails. */
  onEnter: (text: string) => unknown;
}

/** What stands in the box, not yet entered. */
export const useEntry = (draft: string): Stored<string> => useDraft(`entry.${draft}`);

/** A box and a button, for adding one short text at a time. */
export function TextEntry({ label, action, maxLength, draft, onEnter }: TextEntryProps): ReactNode {
  const [text = '', setText] = useEntry(draft);
  const enter = useMutation({
    mutationFn: async (entered: string) => await onEnter(entered),
    onSuccess: () => setText(undefined),
  });
  return (
    <form
      className={`${styles.entry} screen-only`}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !enter.isPending) enter.mutate(text.trim());
      }}
    >
      <input
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        readOnly={enter.isPending}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="button">{action}</button>
    </form>
  );
}
