import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { startAtTop } from '../shell/addresses.js';

interface RecipeLinkProps {
  collection: string;
  recipe: { id: string; title: string };
}

export function RecipeLink({ collection, recipe: { id, title } }: RecipeLinkProps): ReactNode {
  return (
    <Link href={`/recipes?${new URLSearchParams({ collection, id })}`} onClick={startAtTop}>
      {title}
    </Link>
  );
}
