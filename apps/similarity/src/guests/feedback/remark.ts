import { createHash } from 'node:crypto';
import { invalid } from '@montagu/core';
import { tagNamed, type Context } from '@montagu/guests';
import type { Said } from './tables.js';

/** One piece of feedback, with its reasons in canonical words. What it leaves out stays as it was. */
export interface Remark {
  /** Null takes it back. */
  rating?: number | null;
  liked: string[];
  disliked: string[];
  context: Context;
  favorite?: boolean;
  viewed?: boolean;
  tags: string[];
  removeTags?: string[];
}

const MOST_TAGS = 200;
const LONGEST_TAG = 100;

export const NOTHING: Said = {
  rating: null,
  liked: [],
  disliked: [],
  context: {},
  favorite: false,
  viewed: false,
  tags: [],
};

const sorted = (words: string[]): string[] => [...new Set(words)].sort();

/** Equal for two rows that say the same. */
export function digestOf({ rating, liked, disliked, context, favorite, viewed, tags }: Said): string {
  const parts = [rating, liked, disliked, Object.entries(context).sort(), favorite, viewed, tags];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

export const isSilent = ({ rating, liked, disliked, favorite, viewed, tags }: Said): boolean =>
  rating === null && !favorite && !viewed && liked.length + disliked.length + tags.length === 0;

function tagsAfter(before: string[], { tags, removeTags = [] }: Remark): string[] {
  const removed = new Set(['', ...removeTags.map(tagNamed)]);
  const after = sorted([...before, ...tags.map(tagNamed)]).filter((tag) => !removed.has(tag));
  if (tags.some(({ length }) => length > LONGEST_TAG)) throw invalid(`A tag can have up to ${LONGEST_TAG} characters.`);
  if (after.length > MOST_TAGS)
    throw invalid(`One user can give one recipe up to ${MOST_TAGS} tags. Remove some first.`);
  return after;
}

/** Reasons and context explain a rating, so they go when the rating changes. */
export function amended(before: Said, remark: Remark): Said {
  const { rating = before.rating, liked, disliked, context, favorite = before.favorite } = remark;
  const both = liked.find((about) => disliked.includes(about));
  if (both) throw invalid(`"${both}" is given as both liked and disliked.`);
  const earlier = before.rating === null || rating === before.rating ? before : NOTHING;
  const reasons = liked.length + disliked.length > 0 ? remark : earlier;
  return {
    rating,
    liked: sorted(reasons.liked),
    disliked: sorted(reasons.disliked),
    context: Object.keys(context).length > 0 ? context : earlier.context,
    favorite,
    viewed: before.viewed || Boolean(remark.viewed),
    tags: tagsAfter(before.tags, remark),
  };
}
