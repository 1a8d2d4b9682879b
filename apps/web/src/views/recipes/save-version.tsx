import type { Recipe } from '@montagu/contracts';
import { STARTERS } from '@montagu/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useTask } from '../../api/use-task.js';
import { Failed } from '../../controls/states.js';
import { draftNow, forgetDraft } from '../../controls/use-stored.js';
import { amend } from '../../recipe/keeping.js';
import { addressOfRecipe } from '../../recipe/recipe-link.js';
import { SaveForm, type Saved } from '../../recipe/save-form.js';
import { startAtTop } from '../../shell/addresses.js';
import { useLastSave } from './saved-note.js';
import { useTypedFigures, withFigures } from './use-typed-figures.js';

/** The workbench's drafts that go into a version, and those that mean nothing once it is saved. */
const CHANGES = ['lines', 'entry.line', 'figures'];
const LEFTOVERS = ['undone', 'unadapted', 'save', 'open.saving'];

const changesIn = (draft: string): string => JSON.stringify(CHANGES.map((part) => draftNow(`${part}.${draft}`)));

interface SaveVersionProps {
  collection: string;
  domain: string;
  /** As it was stored or pasted. A pasted one has no id. */
  recipe: Recipe;
  ingredients: string[];
  /** The name under which changes are remembered. */
  draft: string;
}

/** Saves changed lines in place of their stored recipe, or as a new one, and then shows what was saved. */
export function SaveVersion({ collection, domain, recipe, ingredients, draft }: SaveVersionProps): ReactNode {
  const [, navigate] = useLocation();
  const [, setLastSave] = useLastSave();
  const [figures] = useTypedFigures(draft);
  // Another version is a new recipe, which nobody has rated.
  const { $typeName, id, rating, ratingCount, foods, ...kept } = recipe;
  const version = withFigures({ ...kept, ingredients }, figures);
  const original = { collection, id, title: recipe.title };
  const [sent, here] = [changesIn(draft), location.href];
  const finish = (saved: Saved): void => {
    setLastSave({ original, saved });
    // What was typed during a slow save is not saved yet.
    if (changesIn(draft) !== sent) return;
    for (const part of [...CHANGES, ...LEFTOVERS]) forgetDraft(`${part}.${draft}`);
    if (location.href !== here) return;
    if (saved !== original) navigate(addressOfRecipe(saved.collection, saved.id));
    startAtTop();
  };
  const replace = useTask(`replace.${draft}`, {
    run: () => amend(collection, id, (now) => withFigures({ ...now, ingredients }, figures)),
    keep: () => finish(original),
  });
  if (!id) return <SaveForm draft={draft} domain={domain} dish={{ recipe: version }} />;
  const isOwn = !Object.values<string>(STARTERS).includes(collection);
  const confirmReplacing = (): void => {
    if (confirm(`Replace ${recipe.title} in ${collection}? Its old lines are not kept.`)) replace.start();
  };
  return (
    <fieldset className="stack tight" disabled={replace.isPending}>
      {isOwn && (
        <>
          <p className="small">To correct {recipe.title} for everyone who uses it:</p>
          <button type="button" className="button" onClick={confirmReplacing}>
            Replace the original
          </button>
          <Failed error={replace.error} />
        </>
      )}
      <p className="small">To leave {recipe.title} as it is, and add a second recipe:</p>
      <SaveForm
        draft={draft}
        home={isOwn ? collection : undefined}
        domain={domain}
        dish={{ recipe: { ...version, title: `${recipe.title} (my version)` } }}
        action="Save as a new recipe"
        onSaved={finish}
      />
    </fieldset>
  );
}
