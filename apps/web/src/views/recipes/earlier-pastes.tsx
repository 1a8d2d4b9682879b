import type { ReactNode } from 'react';
import { Panel } from '../../controls/panel.js';
import { draftNow, useDraft } from '../../controls/use-stored.js';

/** A pasted recipe's lines as they were left, and the name under which its title and figures are remembered. */
export interface Paste {
  draft: string;
  lines: string[];
}

const MOST_KEPT = 20;

/** The latest first. */
export function useEarlierPastes(): [Paste[], (pastes: Paste[]) => void] {
  const [pastes = [], setPastes] = useDraft<Paste[]>('pasted.earlier');
  return [pastes, (all) => setPastes(all.slice(0, MOST_KEPT))];
}

export function EarlierPastes({ pastes, onOpen }: { pastes: Paste[]; onOpen: (paste: Paste) => void }): ReactNode {
  if (pastes.length === 0) return null;
  return (
    <Panel title="Pasted earlier">
      <div className="row">
        {pastes.map((paste) => (
          <button key={paste.draft} type="button" className="button" onClick={() => onOpen(paste)}>
            {draftNow<{ title?: string }>(`save.${paste.draft}`)?.title || `${paste.lines[0].slice(0, 30)}…`}
          </button>
        ))}
      </div>
    </Panel>
  );
}
