import { hashOf } from '@montagu/core';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { refreshEverywhere } from '../api/hooks.js';
import { useTask } from '../api/use-task.js';
import { Field } from '../controls/field.js';
import { Failed } from '../controls/states.js';
import { useDraft, useStored } from '../controls/use-stored.js';
import { CollectionField } from '../shell/collection-field.js';
import { useCollections } from '../shell/collections.js';
import { createCollection, isStarter, store, type RecipeWithPreps } from './keeping.js';
import { RecipeLink } from './recipe-link.js';

interface SaveFormProps {
  dish: RecipeWithPreps;
  domain: string;
  /** The name under which what is typed is remembered. */
  draft: string;
  /** The collection whose labels and preps its allergens were read by. */
  from: string;
  /** The words on the button. */
  action?: string;
  /** It is called even if the view has been left. */
  onSaved?: (saved: Saved) => void;
}

export type Saved = Record<'collection' | 'id' | 'title', string>;

/** Saves a recipe to a collection, which is made if need be. */
export function SaveForm({ dish, domain, draft, from, action = 'Save recipe', onSaved }: SaveFormProps): ReactNode {
  const { all } = useCollections();
  const [last, remember] = useStored<string>(`saved-to.${domain}`);
  const [typed, setTyped] = useDraft<{ title?: string; into?: string }>(`save.${draft}`);
  const home = isStarter(from) ? undefined : from;
  const { title = dish.recipe.title ?? '', into = home ?? last ?? `my-${domain}-recipes` } = typed ?? {};
  // Otherwise Back or a reload would offer to save it a second time.
  const [saved, setSaved] = useDraft<Saved>(`saved.${hashOf(JSON.stringify(dish))}`);
  const collection = into.trim();
  const existing = all.find(({ name }) => name === collection);
  const isMisplaced = existing && ![domain, 'general'].includes(existing.domain);
  const save = useTask(`save.${draft}`, {
    run: async () => {
      if (!existing) await createCollection(collection, domain).finally(refreshEverywhere);
      return store(collection, { ...dish, recipe: { ...dish.recipe, title } });
    },
    keep({ id, title }) {
      setSaved({ collection, id, title });
      if (!home) remember(collection);
      void refreshEverywhere();
      onSaved?.({ collection, id, title });
    },
  });
  if (saved) {
    return (
      <p role="status">
        Saved <RecipeLink collection={saved.collection} recipe={saved} /> to {saved.collection}
        {dish.preps?.length ? `, with its preps: ${dish.preps.map((prep) => prep.title).join(', ')}` : ''}.{' '}
        <button type="button" className="chip" onClick={() => setSaved(undefined)}>
          Save a copy
        </button>
      </p>
    );
  }
  return (
    <form className="stack tight" onSubmit={(event) => (event.preventDefault(), save.start())}>
      <Field label="Title">
        <input
          required
          readOnly={save.isPending}
          value={title}
          onChange={({ target }) => setTyped({ ...typed, title: target.value })}
        />
      </Field>
      <CollectionField
        label="Save to"
        domain={domain}
        value={into}
        onChange={(name) => setTyped({ ...typed, into: name })}
      />
      {isMisplaced && (
        <p className="small warning" role="status">
          This is a {profileOf(domain).noun}, and {collection} is a {existing.domain} collection, which would learn from
          it.
        </p>
      )}
      {home && collection !== home && (
        <p className="small warning" role="status">
          The stock labels, preps and own foods of {home} don’t go along, so allergens that come from them will not be
          listed there.{' '}
          <button type="button" className="chip" onClick={() => setTyped({ ...typed, into: home })}>
            Keep it in {home}
          </button>
        </p>
      )}
      <button className="button primary" disabled={save.isPending}>
        {isMisplaced ? 'Save it there anyway' : action}
      </button>
      <Failed error={save.error} />
    </form>
  );
}
