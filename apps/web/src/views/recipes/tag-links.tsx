import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { startAtTop } from '../../shell/addresses.js';

export const TagLink = ({ collection, tag }: { collection: string; tag: string }): ReactNode => (
  <Link className="chip" href={`/recipes?${new URLSearchParams({ collection, tag })}`} onClick={startAtTop}>
    {tag}
  </Link>
);

export function TagLinks({ collection, tags }: { collection: string; tags: readonly string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <div className="row">
      {tags.map((tag) => (
        <TagLink key={tag} collection={collection} tag={tag} />
      ))}
    </div>
  );
}
