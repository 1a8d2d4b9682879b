import type { Collection, CreatedRecipe } from '@montagu/contracts';
import { Bookmark, Link2, Printer } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Field } from '../../controls/field.js';
import { useDraft } from '../../controls/use-stored.js';
import { dishOf } from '../../recipe/keeping.js';
import { SaveForm } from '../../recipe/save-form.js';
import type { SharedLink } from './link.js';

interface TakeawayProps {
  recipe: CreatedRecipe;
  collection: Collection;
  shared: SharedLink;
  /** The name under which what is typed is remembered. */
  draft: string;
}

/** The ways to keep a recipe: save it, print it, or share its link. */
export function Takeaway({ recipe, collection, shared, draft }: TakeawayProps): ReactNode {
  const [open, setOpen] = useDraft<'save' | 'share'>(`takeaway.${draft}`);
  const [copied, setCopied] = useState<string>();
  const link = location.origin + shared.address;
  const box = useRef<HTMLDivElement>(null);
  // On a phone, what opens would be off the screen.
  const show = (part: typeof open): void => {
    flushSync(() => setOpen(part));
    box.current?.scrollIntoView({ block: 'nearest' });
  };
  const share = (): void => {
    show('share');
    // Only a secure page has a clipboard, and a browser may refuse it. The link is shown either way.
    navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => setCopied(undefined),
    );
  };
  return (
    <div ref={box} className="stack tight screen-only">
      <div className="row">
        <button
          type="button"
          className="button"
          aria-expanded={open === 'save'}
          onClick={() => show(open === 'save' ? undefined : 'save')}
        >
          <Bookmark /> Save
        </button>
        <button type="button" className="button" onClick={() => print()}>
          <Printer /> Print
        </button>
        <button type="button" className="button" onClick={share}>
          <Link2 /> Share
        </button>
        <span role="status" className="small good">
          {copied === link && open === 'share' && 'Link copied'}
        </span>
      </div>
      {open === 'save' && (
        <SaveForm from={collection.name} domain={collection.domain} dish={dishOf(recipe)} draft={draft} />
      )}
      {open === 'share' && (
        <Field label="Link to this recipe">
          <input readOnly value={link} onFocus={(event) => event.target.select()} />
        </Field>
      )}
      {open === 'share' && shared.leftOut && (
        <p className="small warning">The link leaves out “{shared.leftOut}”, which this recipe doesn’t suit.</p>
      )}
    </div>
  );
}
