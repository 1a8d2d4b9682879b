import type { Collection, SavedMenu } from '@montagu/contracts';
import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { Empty } from '../../controls/states.js';
import { Undoing } from '../../controls/undoing.js';
import { Brief } from './brief.js';
import { Item } from './item.js';
import { RecipeAdder } from './recipe-adder.js';
import { Saving } from './saving.js';
import {
  itemOf,
  storedRow,
  undone,
  useUnsaved,
  withRows,
  workingMenuOf,
  type WorkingMenu,
  type WorkingRow,
} from './working-menu.js';

interface EditorProps {
  collection: Collection;
  /** Empty for the new menu. */
  name: string;
  saved?: SavedMenu;
  /** Of all the saved menus. */
  names: string[];
  /** Someone has deleted it since work on it began. */
  isDeleted: boolean;
}

export function Editor({ collection, name, saved, names, isDeleted }: EditorProps): ReactNode {
  const [unsaved, setUnsaved] = useUnsaved(collection.name, name);
  const menu = unsaved ?? workingMenuOf(saved);
  const { rows, made } = menu;
  const change = (changes: Partial<WorkingMenu>): void => setUnsaved({ ...menu, ...changes });
  // An answer replaces the menu that was sent, so nothing may change while one is on its way.
  const task = `menu.${collection.name}/${name}`;
  const busy = useIsMutating({ predicate: ({ options }) => String(options.mutationKey).startsWith(`${task}/`) }) > 0;
  // Redo would overwrite a row that has been changed since Undo.
  const edit = (edited: WorkingRow[]): void => change({ rows: edited, later: undefined });
  const undoer = (
    <Undoing
      shown={rows}
      versions={menu}
      onUndo={(earlier, versions) =>
        change({ rows: undone(rows, earlier), ...versions, made: made && { ...made, remarks: [] } })
      }
      onRedo={(later, versions) => change({ rows: later, ...versions })}
    />
  );
  return (
    <fieldset className="stack" disabled={busy}>
      <Brief collection={collection} menu={menu} task={task} onChange={change} />
      <Panel title={rows.length > 0 ? counted(rows.length, 'item') : 'Items'} aside={undoer}>
        {rows.length === 0 && <Empty title="Nothing on it yet">Create a list, or add a stored recipe.</Empty>}
        <ul className="ruled" aria-label="Items">
          {rows.map((row, index) => (
            <Item
              key={`${index} ${itemOf(row).title}`}
              collection={collection.name}
              row={row}
              onChange={(changes) => edit(rows.with(index, { ...row, ...changes }))}
              onRemove={() => setUnsaved(withRows(menu, rows.toSpliced(index, 1)))}
            />
          ))}
        </ul>
        {made?.remarks.map((remark) => (
          <p key={remark} className="small faint">
            {remark}
          </p>
        ))}
        <RecipeAdder
          collection={collection.name}
          except={rows.map((row) => itemOf(row).recipeId)}
          onAdd={({ id, title }) => edit([...rows, storedRow(id, title)])}
        />
      </Panel>
      <Saving
        collection={collection.name}
        name={name}
        saved={saved}
        names={names}
        isDeleted={isDeleted}
        menu={menu}
        task={task}
      />
    </fieldset>
  );
}
