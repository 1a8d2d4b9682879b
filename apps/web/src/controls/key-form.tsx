import { useState, type ReactNode } from 'react';
import { refresh, retryAction } from '../api/hooks.js';
import { isParticipant, keepKey } from '../api/key.js';

/** What a header can carry. */
const PRINTABLE = /^[ -~]+$/;

/** Takes a key, and tries again what was refused with `error`. It may stand inside another form, so it is not one itself. */
export function KeyForm({ error }: { error: Error }): ReactNode {
  const [key, setKey] = useState('');
  if (isParticipant()) return null;
  const usable = PRINTABLE.test(key.trim());
  const use = (): void => {
    keepKey(key.trim());
    retryAction(error);
    void refresh();
  };
  return (
    <div className="row" data-retry>
      <input
        type="password"
        aria-label="Key"
        placeholder="Paste a key"
        autoComplete="off"
        value={key}
        onChange={(event) => setKey(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (usable) use();
        }}
      />
      <button type="button" className="button primary" disabled={!usable} onClick={use}>
        Use this key
      </button>
    </div>
  );
}
