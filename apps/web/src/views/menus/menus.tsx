import { SavedMenuService, type Collection } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Link, useRoute, useSearchParams } from 'wouter';
import { useAnswer } from '../../api/hooks.js';
import { counted } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Failed, Loading } from '../../controls/states.js';
import { View } from '../../controls/view.js';
import { startAtTop } from '../../shell/addresses.js';
import { WithCollection } from '../../shell/collections.js';
import { Editor } from './editor.js';
import { Paperwork } from './paperwork.js';
import { addressOf, useUnsaved, useUnsavedNames } from './working-menu.js';

/** One with no `itemCount` has been deleted, and only this tab's work on it is left. */
function Entry({ collection, name, itemCount }: { collection: string; name: string; itemCount?: number }): ReactNode {
  const [unsaved] = useUnsaved(collection, name);
  return (
    <li className="row apart">
      <Link href={addressOf('/menus', { menu: name })} onClick={startAtTop}>
        {name}
      </Link>
      <span className={unsaved ? 'small warning' : 'small faint'}>
        {itemCount === undefined
          ? 'deleted, but your changes are here'
          : unsaved
            ? 'has changes to save'
            : counted(itemCount, 'item')}
      </span>
    </li>
  );
}

function Workspace({ collection, name }: { collection: Collection; name: string }): ReactNode {
  const list = useAnswer(SavedMenuService.method.listMenus, { collection: collection.name });
  const names = list.data?.menus.map((menu) => menu.name) ?? [];
  const isSaved = names.some((other) => other.toLowerCase() === name.toLowerCase());
  const saved = useAnswer(SavedMenuService.method.getMenu, isSaved ? { collection: collection.name, name } : undefined);
  const [unsaved] = useUnsaved(collection.name, name);
  const deleted = useUnsavedNames(collection.name).filter(
    (each) => !names.some((other) => other.toLowerCase() === each),
  );
  const editor = (): ReactNode => {
    const shown = (
      <Editor
        key={name}
        collection={collection}
        name={name}
        saved={saved.data?.menu}
        names={names}
        isDeleted={list.isSuccess && name !== '' && !isSaved}
      />
    );
    // Unsaved work stays in sight, whatever has become of the saved menu.
    if (!name || unsaved || saved.data) return shown;
    if (isSaved) return !saved.error && <Loading />;
    return list.data ? <Empty title={`No menu is called ${name}`} /> : !list.error && <Loading />;
  };
  return (
    <View
      title={name || 'Menus'}
      lead={!name && 'Create a list from the stock, add your own recipes, and print its paperwork.'}
      aside={
        name && (
          <Link className="button" href="/menus">
            New menu
          </Link>
        )
      }
    >
      <div className="beside">
        <div>
          <Failed error={saved.error} retry={saved.refetch} reveal={false} />
          {editor()}
        </div>
        <Panel title="Saved menus">
          <Answer to={list}>
            {({ menus }) =>
              menus.length + deleted.length === 0 ? (
                <p className="faint">None yet.</p>
              ) : (
                <ul className="ruled">
                  {menus.map(({ name: menu, itemCount }) => (
                    <Entry key={menu} collection={collection.name} name={menu} itemCount={itemCount} />
                  ))}
                  {deleted.map((menu) => (
                    <Entry key={menu} collection={collection.name} name={menu} />
                  ))}
                </ul>
              )
            }
          </Answer>
          <Link className="button" href="/menus/sheets" onClick={startAtTop}>
            Paperwork for every recipe
          </Link>
        </Panel>
      </div>
    </View>
  );
}

/** `menu` in the address names a saved menu. An empty one is the new menu, and sheets with none are the collection's. */
export default function Menus(): ReactNode {
  const name = useSearchParams()[0].get('menu') ?? undefined;
  const [sheets] = useRoute('/menus/sheets');
  return (
    <WithCollection>
      {(collection) =>
        sheets ? (
          <Paperwork collection={collection.name} menu={name} />
        ) : (
          <Workspace collection={collection} name={name ?? ''} />
        )
      }
    </WithCollection>
  );
}
