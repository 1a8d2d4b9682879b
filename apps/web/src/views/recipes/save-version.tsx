import type { Recipe } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../../api/client.js';
import { refresh } from '../../api/hooks.js';
import { useTask } from '../../api/use-task.js';
import { differences } from '../../controls/differences.js';
import { money } from '../../controls/figures.js';
import { Failed } from '../../controls/states.js';
import { draftNow, forgetDraft } from '../../controls/use-stored.js';
import { amend, isStarter, type NewRecipe } from '../../recipe/keeping.js';
import { addressOfRecipe } from '../../recipe/recipe-link.js';
import { SaveForm, type Saved } from '../../recipe/save-form.js';
import { startAtTop } from '../../shell/addresses.js';
import { useLastSave } from './saved-note.js';
import { useOriginal } from './use-original.js';
import { useTypedFigures, withFigures } from './use-typed-figures.js';

/** The workbench's drafts that go into a version, and those that mean nothing once it is saved. */
const CHANGES = ['lines', 'entry.line', 'figures'];
const LEFTOVERS = ['original', 'undone', 'unadapted', 'save', 'open.saving'];

const changesIn = (draft: string): string => JSON.stringify(CHANGES.map((part) => draftNow(`${part}.${draft}`)));

type Known = Pick<Recipe, 'ingredients' | 'price'>;

interface SaveVersionProps {
  collection: string;
  domain: string;
  /** As it was stored or pasted. A pasted or deleted one has no id. */
  recipe: Recipe;
  ingredients: string[];
  /** What others have changed in the stored lines since these changes began, in words. */
  theirs: string;
  /** The name under which changes are remembered. */
  draft: string;
}

/** Saves changed lines in place of their stored recipe, or as a new one, and then shows what was saved. */
export function SaveVersion({ collection, domain, recipe, ingredients, theirs, draft }: SaveVersionProps): ReactNode {
  const [, navigate] = useLocation();
  const [, setLastSave] = useLastSave();
  const [begunAs, setOriginal] = useOriginal(draft);
  const [figures] = useTypedFigures(draft);
  // Another version is a new recipe, which nobody has rated.
  const { $typeName, id, rating, ratingCount, foods, ...kept } = recipe;
  const version = withFigures({ ...kept, ingredients }, figures);
  const original = { collection, id, title: recipe.title };
  const [sent, here] = [changesIn(draft), location.href];
  const finish = (saved: Saved): void => {
    if (id) setLastSave({ original, saved });
    // What was typed during a slow save is not saved yet.
    if (changesIn(draft) !== sent) return;
    for (const part of [...CHANGES, ...LEFTOVERS]) forgetDraft(`${part}.${draft}`);
    if (location.href !== here) return;
    if (saved !== original) navigate(addressOfRecipe(saved.collection, saved.id));
    startAtTop();
  };
  /** Only the lines and the price that the user knew of, when asked, may be overwritten. */
  const replacing = (known: Known, now: NewRecipe): NewRecipe => {
    const replaced = withFigures({ ...now, ingredients }, figures);
    const isPriceKnown = now.price === known.price || now.price === replaced.price;
    if (isPriceKnown && !differences(known.ingredients, now.ingredients ?? [])) return replaced;
    throw new Refusal('ABORTED', 'Nothing was replaced, since someone has just changed this recipe.');
  };
  const replace = useTask(`replace.${draft}`, {
    run: (known: Known) =>
      amend(collection, id, (now) => replacing(known, now)).catch((error: unknown) => {
        void refresh();
        throw error;
      }),
    keep() {
      setOriginal({ ...recipe, ingredients });
      finish(original);
    },
  });
  // A pasted recipe stays on the screen, and a deleted one gives way to what was saved.
  if (!id)
    return (
      <SaveForm
        draft={draft}
        from={collection}
        domain={domain}
        dish={{ recipe: version }}
        onSaved={begunAs && finish}
      />
    );
  const confirmReplacing = (): void => {
    const loss = theirs ? `The changes made since you began will be lost. ${theirs}` : 'Its old lines are not kept.';
    const { price } = recipe;
    const fate = version.price === undefined ? 'is removed' : `becomes ${money(version.price)}`;
    const repricing = price === undefined || price === version.price ? '' : ` Its price of ${money(price)} ${fate}.`;
    if (confirm(`Replace ${recipe.title} in ${collection}? ${loss}${repricing}`))
      replace.start({ ingredients: recipe.ingredients, price });
  };
  return (
    <fieldset className="stack tight" disabled={replace.isPending}>
      {!isStarter(collection) && (
        <>
          <p className="small">To correct {recipe.title} for everyone who uses it:</p>
          <button type="button" className="button" onClick={confirmReplacing}>
            {theirs ? 'Replace it, and lose those changes' : 'Replace the original'}
          </button>
          <Failed error={replace.error} />
        </>
      )}
      <p className="small">To leave {recipe.title} as it is, and add a second recipe:</p>
      <SaveForm
        draft={draft}
        from={collection}
        domain={domain}
        dish={{ recipe: { ...version, title: `${recipe.title} (my version)` } }}
        action="Save as a new recipe"
        onSaved={finish}
      />
    </fieldset>
  );
}
