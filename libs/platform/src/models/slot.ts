import type { ServingModel } from '@montagu/corpus';
import type { LineReader } from '@montagu/foods';
import type { CurrentReading } from './house-store.js';
import type { Pointer } from './model-store.js';

/** What a process holds of one collection. */
export interface ModelSlot {
  pointer: Pointer;
  /** The last model that loaded. It goes on serving while the next loads, and if that fails. */
  model?: ServingModel;
  /** The collection as it was last read, and at which revisions. */
  current?: CurrentReading & { revisions: string; reader?: LineReader };
  /** The `current` that the model has caught up with. */
  followed?: ModelSlot['current'];
  failure?: { modelId: string; error: unknown; retryAt: number };
  /** Loading is put off until the first question. */
  dormant: boolean;
  /** Its house is wanted, even with no model. */
  isAsked?: boolean;
  askedAt?: number;
  /** Its model is large, so it isn't packed, and its engines are kept. */
  isLarge?: boolean;
}

export const revisionsOf = ({ revision, houseRevision }: Pointer): string => `${revision} ${houseRevision}`;

/** Whether its model is the one pointed to, and has caught up with the collection. */
export const isUpToDate = ({ model, pointer, followed }: ModelSlot): boolean =>
  model?.id === pointer.model?.id && followed?.revisions === revisionsOf(pointer);
