import { create } from '@bufbuild/protobuf';
import { RecipeSchema, type Collection } from '@montagu/contracts';
import { hashOf } from '@montagu/core';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { Field } from '../../controls/field.js';
import { useDraft } from '../../controls/use-stored.js';
import { View } from '../../controls/view.js';
import { EarlierPastes, useEarlierPastes, type Paste } from './earlier-pastes.js';
import { SuggestedTags } from './suggested-tags.js';
import { useEditedLines, Workbench } from './workbench.js';

const MOST_LINES = 200;

interface Reading {
  /** The name under which its title, its figures and its changes are remembered. */
  draft: string;
  /** The lines that went back into the box, if the box is shown. */
  returned?: string[];
}

const UNREAD: Reading = { draft: '', returned: [] };

const linesIn = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function PastedRecipe({ collection }: { collection: Collection }): ReactNode {
  const [text = '', setText] = useDraft<string>('pasted');
  const [{ draft, returned } = UNREAD, setReading] = useDraft<Reading>('pasted.reading');
  const [edited, setEdited] = useEditedLines(draft);
  const [earlier, setEarlier] = useEarlierPastes();
  const ingredients = linesIn(text);
  const backToBox = (): void => {
    const latest = edited?.join('\n') ?? text;
    setText(latest);
    setEdited(undefined);
    setReading({ draft, returned: linesIn(latest) });
  };
  // With most of its lines unchanged, it is the same recipe.
  const isMended = ingredients.filter((line) => returned?.includes(line)).length > ingredients.length / 2;
  const open = (paste: Paste, left: Paste[]): void => {
    setEarlier([...left, ...earlier].filter((each) => each.draft !== paste.draft && each.lines.length > 0));
    setReading({ draft: paste.draft });
  };
  const read = (): void => {
    if (isMended) setReading({ draft });
    else open({ draft: `pasted.${hashOf(text)}`, lines: ingredients }, [{ draft, lines: returned ?? [] }]);
  };
  const reopen = (paste: Paste): void => {
    // What is in the box may be the last recipe, mended or not, or a new one that was never read.
    const isUnread = !isMended && ingredients.length > 0;
    open(paste, [
      ...(isUnread ? [{ draft: `pasted.${hashOf(text)}`, lines: ingredients }] : []),
      { draft, lines: isMended ? ingredients : (returned ?? []) },
    ]);
    setText(paste.lines.join('\n'));
  };
  if (!returned) {
    const another = (
      <button type="button" className="button" onClick={backToBox}>
        {earlier.length > 0 ? 'Paste another, or see earlier ones' : 'Paste another'}
      </button>
    );
    return (
      <View title="Your recipe" aside={another}>
        <Workbench collection={collection} recipe={create(RecipeSchema, { ingredients })} draft={draft}>
          {collection.modelVersion > 0 && <SuggestedTags collection={collection.name} ingredients={ingredients} />}
        </Workbench>
      </View>
    );
  }
  return (
    <View
      title="Paste a recipe"
      lead={`See what is in it, how it is balanced, and what is like it in ${collection.name}.`}
    >
      <div className="card stack tight">
        <Field label="Ingredients, one a line">
          <textarea
            rows={10}
            placeholder={profileOf(collection.domain).examples?.lines}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={ingredients.length === 0 || ingredients.length > MOST_LINES}
            onClick={read}
          >
            Read it
          </button>
          {ingredients.length > MOST_LINES && (
            <p className="bad" role="alert">
              A recipe can have {MOST_LINES} lines at most.
            </p>
          )}
        </div>
      </div>
      <EarlierPastes
        pastes={returned.length > 0 && !isMended ? [{ draft, lines: returned }, ...earlier] : earlier}
        onOpen={reopen}
      />
    </View>
  );
}
