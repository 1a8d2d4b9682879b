import type { ReactNode } from 'react';
import { useDraft, type Stored } from '../../controls/use-stored.js';
import { RecipeLink } from '../../recipe/recipe-link.js';
import type { Saved } from '../../recipe/save-form.js';

/** The last version that this tab saved of a stored recipe. If it replaced the original, the two are the same. */
export const useLastSave = (): Stored<{ original: Saved; saved: Saved }> => useDraft('saved-version');

/** Says what the last save did to this recipe, if it was either of the two. */
export function SavedNote({ collection, id }: { collection: string; id: string }): ReactNode {
  const [last] = useLastSave();
  if (!last) return null;
  const { original, saved } = last;
  const [isOriginal, isSaved] = [original, saved].map((each) => each.collection === collection && each.id === id);
  if (!isOriginal && !isSaved) return null;
  return (
    <p className="good screen-only" role="status">
      {isOriginal && isSaved && 'Saved. Your version has replaced the original.'}
      {!isOriginal && (
        <>
          Saved as a new recipe in {collection}. The original,{' '}
          <RecipeLink collection={original.collection} recipe={original} />, is unchanged.
        </>
      )}
      {!isSaved && (
        <>
          This is the original. Your version is <RecipeLink collection={saved.collection} recipe={saved} />, in{' '}
          {saved.collection}.
        </>
      )}
    </p>
  );
}
