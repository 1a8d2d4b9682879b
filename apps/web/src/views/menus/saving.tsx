import { SavedMenuService, type SavedMenu } from '@montagu/contracts';
import { Printer } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { Link, useLocation } from 'wouter';
import { call, codeOf, pathOf } from '../../api/client.js';
import { answers, refreshEverywhere } from '../../api/hooks.js';
import { useTask } from '../../api/use-task.js';
import { Field } from '../../controls/field.js';
import { Failed } from '../../controls/states.js';
import { isMistyped, numberIn, PORTIONS, PRICE } from '../../controls/typed-number.js';
import { startAtTop } from '../../shell/addresses.js';
import { addressOf, itemOf, useUnsaved, type WorkingMenu } from './working-menu.js';

const { getMenu, saveMenu, deleteMenu } = SavedMenuService.method;

interface SavingProps {
  collection: string;
  /** The name that it was opened under, which is empty for the new menu. */
  name: string;
  saved?: SavedMenu;
  names: string[];
  menu: WorkingMenu;
  /** Starts the name of each task on this menu. */
  task: string;
}

/** What can be done with the whole menu. */
export function Saving({ collection, name, saved, names, menu, task }: SavingProps): ReactNode {
  const [, navigate] = useLocation();
  const [unsaved, setUnsaved] = useUnsaved(collection, name);
  const typed = menu.name.trim();
  const [displaced, setDisplaced] = useUnsaved(collection, typed);
  const namesake = names.find((other) => other.toLowerCase() === typed.toLowerCase());
  const isEdit = saved !== undefined && namesake === saved.name;
  const overtaken = isEdit && saved.revision !== menu.revision;
  const mistyped = menu.rows.find((row) => isMistyped(row.portions, PORTIONS) || isMistyped(row.price, PRICE));
  const save = useTask(`${task}/save`, {
    run: () =>
      call(saveMenu, {
        collection,
        name: typed,
        items: menu.rows.map(itemOf),
        draft: { ...saved?.draft, $typeName: undefined, brief: menu.brief, maxCost: numberIn(menu.maxCost, PRICE) },
        replace: namesake !== undefined,
        revision: isEdit ? saved.revision : undefined,
      }).finally(refreshEverywhere),
    keep() {
      setUnsaved(undefined);
      // Whatever the tab still holds under that name would be shown in place of what was just saved.
      setDisplaced(undefined);
      answers.removeQueries({ queryKey: [pathOf(getMenu)], type: 'inactive' });
    },
  });
  const remove = useTask(`${task}/delete`, {
    run: () => call(deleteMenu, { collection, name }).finally(() => void refreshEverywhere()),
    keep: () => setUnsaved(undefined),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const loss = displaced && !isEdit ? ' Your unsaved changes to it go too.' : '';
    const question = `Replace the saved menu ${namesake} with this one?${loss}`;
    if (namesake && (overtaken || !isEdit) && !confirm(question)) return;
    save.start(undefined, () => navigate(addressOf('/menus', { menu: namesake ?? typed }), { replace: isEdit }));
  };
  const confirmRemoval = (): void => {
    if (!confirm(`Delete the menu ${name}? The recipes that were created for it go too.`)) return;
    remove.start(undefined, () => navigate('/menus', { replace: true }));
  };
  if (!name && menu.rows.length === 0) return null;
  return (
    <form className="card stack tight" aria-label="Save the menu" onSubmit={submit}>
      <Field label="Menu name">
        <input
          required
          pattern=".*\S.*"
          maxLength={100}
          value={menu.name}
          onChange={({ target }) => setUnsaved({ ...menu, name: target.value })}
        />
      </Field>
      <p role="status" className={unsaved ? 'small warning' : 'small good'}>
        {unsaved ? 'Not saved yet. This tab keeps your work until it is closed.' : 'Saved.'}
        {overtaken && ' Someone has saved this menu since you opened it. Save yours under another name to keep both.'}
      </p>
      {mistyped && <p className="small bad">Mend the figures of {itemOf(mistyped).title} first.</p>}
      <div className="row">
        <button className="button primary" disabled={!unsaved || Boolean(mistyped) || menu.rows.length === 0}>
          {saved && !isEdit ? 'Save a copy' : 'Save menu'}
        </button>
        {!mistyped && menu.rows.length > 0 && (
          <Link className="button" href={addressOf('/menus/sheets', { menu: name })} onClick={startAtTop}>
            <Printer /> Paperwork
          </Link>
        )}
        {unsaved && (
          <button
            type="button"
            className="button quiet"
            onClick={() => confirm('Discard what is not saved?') && setUnsaved(undefined)}
          >
            Discard
          </button>
        )}
        {saved && (
          <button type="button" className="button quiet" onClick={confirmRemoval}>
            Delete menu
          </button>
        )}
      </div>
      {/* The status above already says what to do about another's save. */}
      <Failed error={(overtaken && codeOf(save.error) === 'ABORTED' ? null : save.error) ?? remove.error} />
    </form>
  );
}
