import type { ReactNode } from 'react';
import { Panel } from '../../controls/panel.js';
import { NO_DIET, useDiet, wordsFor } from '../../shell/use-diet.js';

/** Asks a new taster about the setting that the last one left, which is neither kept nor dropped unasked. */
export function InheritedDiet({ onSettled }: { onSettled: () => void }): ReactNode {
  const [diet, change] = useDiet();
  return (
    <Panel title="Your diets and allergies">
      <p role="status">
        The setting is now <b>{wordsFor(diet) || 'none'}</b>. Is that yours? You can change it at the top of the page.
      </p>
      <div className="row">
        <button type="button" className="button" onClick={onSettled}>
          Keep it
        </button>
        <button type="button" className="button" onClick={() => (change(NO_DIET), onSettled())}>
          Clear it
        </button>
      </div>
    </Panel>
  );
}
