import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';

const MOST_UNDONE = 10;

/** The versions that Undo and Redo lead to, the nearest last. */
export interface Timeline<T> {
  earlier?: T[];
  later?: T[];
}

/** The versions once `replaced` has given way to a new one. */
export const after = <T,>(replaced: T, { earlier = [] }: Timeline<T>): Timeline<T> => ({
  earlier: [...earlier, replaced].slice(-MOST_UNDONE),
  later: undefined,
});

interface UndoingProps<T> {
  shown: T;
  versions: Timeline<T>;
  onUndo: (version: T, versions: Timeline<T>) => void;
  onRedo?: UndoingProps<T>['onUndo'];
}

/** Undo, and Redo for an Undo that was a slip. */
export function Undoing<T>({ shown, versions, onUndo, onRedo = onUndo }: UndoingProps<T>): ReactNode {
  const { earlier = [], later = [] } = versions;
  if (earlier.length + later.length === 0) return null;
  const undo = (): void => onUndo(earlier.at(-1)!, { earlier: earlier.slice(0, -1), later: [...later, shown] });
  const redo = (): void => onRedo(later.at(-1)!, { earlier: [...earlier, shown], later: later.slice(0, -1) });
  return (
    <div className="row">
      <button type="button" className="button quiet" disabled={earlier.length === 0} onClick={undo}>
        <Undo2 /> Undo
      </button>
      <button type="button" className="button quiet" disabled={later.length === 0} onClick={redo}>
        <Redo2 /> Redo
      </button>
    </div>
  );
}
