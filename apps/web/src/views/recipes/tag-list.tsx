import { TagService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { TagLinks } from './tag-links.js';

const MOST_SHOWN = 12;

/** The tags that users have given and that hold the search's words, the most used first. */
export function TagList({ collection, words }: { collection: string; words: string }): ReactNode {
  const tags = useAnswer(TagService.method.listTags, { collection, pageSize: 1000 }).data?.tags ?? [];
  const fitting = tags.map(({ tag }) => tag).filter((tag) => tag.includes(words.toLowerCase()));
  return <TagLinks collection={collection} tags={fitting.slice(0, MOST_SHOWN)} />;
}
