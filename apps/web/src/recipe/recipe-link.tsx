import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { startAtTop } from '../shell/addresses.js';

interface RecipeLinkProps {
  collection: string;
  recipe: { id: string; title: string };
}

export const addressOfRecipe = (collection: string, id: string): string =>
  `/recipes?${new URLSearchParams({ collection, id })}`;

export function RecipeLink({ collection, recipe: { id, title } }: RecipeLinkProps): ReactNode {
  return (
    <Link href={addressOfRecipe(collection, id)} onClick={startAtTop}>
      {title}
    </Link>
  );
}
