import type { Generated } from 'kysely';
import type { CollectionKey } from '@montagu/platform';
import type { Context } from '@montagu/guests';

/** All that one user says about one recipe. */
export interface Said {
  rating: number | null;
  liked: string[];
  disliked: string[];
  context: Context;
  favorite: boolean;
  viewed: boolean;
  tags: string[];
}

/** What a row was before the last import that touched it. */
export interface ImportMark {
  job: string;
  /** A digest of what was said; empty if nothing was. */
  before: string;
  changedAt: string;
}

export interface FeedbackRow extends Said {
  userId: string;
  recipeId: string;
  changedAt: Date;
  importMark: ImportMark | null;
}

export interface ImportCounts {
  imported: number;
  updated: number;
  unchanged: number;
  problems: { index: number; message: string }[];
}

export interface FeedbackTables {
  collections: CollectionKey;
  feedback: FeedbackRow & { collectionId: number };
  votes: { collectionId: number; recipeId: string; count: number; total: number };
  ratingBatches: {
    collectionId: number;
    job: string;
    batch: number;
    answer: ImportCounts | null;
    createdAt: Generated<Date>;
  };
}
