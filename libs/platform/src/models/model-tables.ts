import type { Generated, Selectable } from 'kysely';
import type { Quality, TrainingSettings } from '@montagu/corpus';
import type { CollectionKey } from '../database/directory.js';
import type { JobTable } from '../jobs/job.js';

export interface StoredSection {
  checksum: string;
  bytes: number;
}

export interface ModelTable {
  id: Generated<string>;
  collectionId: number;
  /** Null until the model is whole. */
  version: number | null;
  format: string;
  /** The collection's revision that it was trained from. */
  revision: number;
  settings: TrainingSettings;
  quality: Quality;
  recipeCount: number;
  learnedCount: number;
  sections: Record<string, StoredSection>;
  hasServed: Generated<boolean>;
  createdAt: Generated<Date>;
}

export type ModelRow = Selectable<ModelTable>;

export interface ModelTables {
  models: ModelTable;
  modelChunks: { modelId: string; section: string; position: number; data: Uint8Array };
  modelPointers: {
    collectionId: number;
    modelId: string;
    pinned: boolean;
    /** Kept here so that a pruned version's number is never given again. */
    lastVersion: number;
  };
  collections: CollectionKey;
  jobs: JobTable;
}
