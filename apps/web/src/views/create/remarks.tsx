import type { ModelStamp } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Stale } from '../../controls/states.js';
import type { Deal } from './use-deal.js';

/** How the order's words were read. */
export function Understanding({ deal: { understood, notUnderstood, notes } }: { deal: Deal }): ReactNode {
  if (understood.length + notUnderstood.length + notes.length === 0) return null;
  return (
    <div className="small screen-only" role="status">
      {understood.length > 0 && (
        <p>
          Understood: <b>{understood.join(' · ')}</b>
        </p>
      )}
      {notUnderstood.length > 0 && (
        <p className="warning">
          Not understood, so passed over: <b>{notUnderstood.join(', ')}</b>
        </p>
      )}
      {notes.length > 0 && <p className="warning">{notes.join(' ')}</p>}
    </div>
  );
}

/** Which model answered. `linked` is the version that a shared link was made with. */
export function Provenance({ model, linked }: { model?: ModelStamp; linked?: number }): ReactNode {
  if (!model) return null;
  return (
    <>
      <p className="small faint">
        From {model.collection}, model {model.version}.
        {linked !== undefined && linked !== model.version && (
          <span className="warning"> This link was made with model {linked}, so the recipe may differ.</span>
        )}
      </p>
      <Stale model={model} />
    </>
  );
}
