import { SavedMenuService, type SavedMenu, type SaveMenuRequest } from '@montagu/contracts';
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
import { addressOf, changesSince, itemOf, useUnsaved, type WorkingMenu } from './working-menu.js';

const { getMenu, saveMenu, deleteMenu } = SavedMenuService.method;

/** "Week 1 (my version)", or "Week 1 (my version 2)" if that is taken. */
function unusedName(name: string, names: string[], count = 1): string {
  const copy = `${name.slice(0, 80)} (my version${count > 1 ? ` ${count}` : ''})`;
  return names.some((other) => other.toLowerCase() === copy.toLowerCase()) ? unusedName(name, names, count + 1) : copy;
}

interface SavingProps {
  collection: string;
  /** The name that it was opened under, which is empty for the new menu. */
  name: string;
  saved?: SavedMenu;
  names: string[];
  isDeleted: boolean;
  menu: WorkingMenu;
  /** Starts the name of each task on this menu. */
  task: string;
}

/** What can be done with the whole menu. */
export function Saving({ collection, name, saved, names, isDeleted, menu, task }: SavingProps): ReactNode {
  const [, navigate] = useLocation();
  const [unsaved, setUnsaved] = useUnsaved(collection, name);
  const typed = menu.name.trim();
  const [displaced, setDisplaced] = useUnsaved(collection, typed);
  const namesake = names.find((other) => other.toLowerCase() === typed.toLowerCase());
  const isEdit = saved !== undefined && namesake === saved.name;
  const theirs = isEdit ? changesSince(menu, saved) : '';
  const mistyped = menu.rows.find((row) => isMistyped(row.portions, PORTIONS) || isMistyped(row.price, PRICE));
  const save = useTask(`${task}/save`, {
    run: (as: Pick<SaveMenuRequest, 'name' | 'replace' | 'revision'>) =>
      call(saveMenu, {
        collection,
        ...as,
        items: menu.rows.map(itemOf),
        draft: { ...saved?.draft, $typeName: undefined, brief: menu.brief, maxCost: numberIn(menu.maxCost, PRICE) },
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
    const overwritten = theirs && ` The changes made since you began will be lost. ${theirs}`;
    const question = `Replace the saved menu ${namesake} with this one?${loss}${overwritten}`;
    if (namesake && (theirs || !isEdit) && !confirm(question)) return;
    save.start({ name: typed, replace: namesake !== undefined, revision: isEdit ? saved.revision : 0 }, () =>
      navigate(addressOf('/menus', { menu: namesake ?? typed }), { replace: isEdit }),
    );
  };
  const saveBeside = (): void => {
    const copy = unusedName(typed, names);
    save.start({ name: copy, replace: false, revision: 0 }, () => navigate(addressOf('/menus', { menu: copy })));
  };
  const isUnfit = !unsaved || Boolean(mistyped) || menu.rows.length === 0;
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
      </p>
      {theirs && (
        <p className="warning" role="status">
          <b>The saved menu has changed since you began.</b> {theirs} Yours lacks these changes.
        </p>
      )}
      {isDeleted && (
        <p className="warning" role="status">
          <b>The saved menu has been deleted.</b> Save yours to keep it.
        </p>
      )}
      {mistyped && <p className="small bad">Mend the figures of {itemOf(mistyped).title} first.</p>}
      <div className="row">
        {theirs && (
          <button type="button" className="button primary" disabled={isUnfit} onClick={saveBeside}>
            Save as a new menu
          </button>
        )}
        <button className={theirs ? 'button' : 'button primary'} disabled={isUnfit}>
          {theirs ? 'Replace it, and lose those changes' : saved && !isEdit ? 'Save a copy' : 'Save menu'}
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
      <Failed error={((theirs || isDeleted) && codeOf(save.error) === 'ABORTED' ? null : save.error) ?? remove.error} />
    </form>
  );
}
