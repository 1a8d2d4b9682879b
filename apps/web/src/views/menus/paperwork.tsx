import { PaperworkService, type GetPaperworkResponse } from '@montagu/contracts';
import { ArrowLeft, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useAnswer } from '../../api/hooks.js';
import { downloadCsv } from '../../controls/download.js';
import { Answer, Empty } from '../../controls/states.js';
import { View } from '../../controls/view.js';
import { AllergenSheet } from './allergen-sheet.js';
import { DishMarks } from './dish-mark.js';
import { Portions, usePortions } from './portions.js';
import { GuestsMenu, Labels, PrepList, ShoppingList, SpecCards } from './sheets.js';
import styles from './sheets.module.css';
import { addressOf, itemOf, useUnsaved } from './working-menu.js';

interface Sheet {
  name: string;
  title: string;
  Body: (paperwork: GetPaperworkResponse) => ReactNode;
  /** It depends on how many will be served. */
  counts?: boolean;
  /** It lists what the dishes take, and not the dishes. */
  isSum?: boolean;
}

const SHEETS: Sheet[] = [
  { name: 'allergens', title: 'Allergen sheet', Body: AllergenSheet },
  { name: 'labels', title: 'Labels', Body: Labels },
  { name: 'prep', title: 'Prep list', Body: PrepList, counts: true, isSum: true },
  { name: 'shopping', title: 'Shopping list', Body: ShoppingList, counts: true, isSum: true },
  { name: 'specs', title: 'Spec cards', Body: SpecCards, counts: true },
  { name: 'menu', title: 'Guests’ menu', Body: GuestsMenu },
];

/** The sheets of a menu as this tab has it, saved or not. With no menu, those of the whole collection. */
export function Paperwork({ collection, menu }: { collection: string; menu?: string }): ReactNode {
  const chosen = useSearchParams()[0].get('sheet');
  const { name: sheet, title, Body, counts, isSum } = SHEETS.find(({ name }) => name === chosen) ?? SHEETS[0];
  const [work] = useUnsaved(collection, menu ?? '');
  const portions = usePortions(collection);
  const unsaved = menu === undefined ? undefined : work;
  const isEmpty = unsaved ? unsaved.rows.length === 0 : menu === '';
  const subject = menu === undefined ? portions : unsaved ? { items: unsaved.rows.map(itemOf) } : { menu };
  // Every sheet marks its dishes by the allergen sheet's rows.
  const sheets = [...new Set([sheet, 'allergens'])];
  const paperwork = useAnswer(
    PaperworkService.method.getPaperwork,
    isEmpty ? undefined : { collection, each: 1, ...subject, sheets, csv: true },
  );
  // A sheet that is being asked for again may be out of date.
  const file =
    paperwork.isSuccess && !paperwork.isFetching
      ? paperwork.data.files.find((each) => each.sheet === sheet)
      : undefined;
  const heading = (unsaved?.name.trim() ?? menu ?? collection) || 'Menu';
  const here: Record<string, string> = menu === undefined ? {} : { menu };
  const actions = (
    <div className="row">
      <Link className="button quiet" href={menu ? addressOf('/menus', here) : '/menus'}>
        <ArrowLeft /> {menu === undefined ? 'Menus' : 'The menu'}
      </Link>
      <button
        type="button"
        className="button"
        disabled={!file}
        onClick={() => file && downloadCsv(`${heading}-${file.name}`, [file.text])}
      >
        <Download /> Spreadsheet
      </button>
      <button type="button" className="button primary" disabled={!file} onClick={() => print()}>
        <Printer /> Print
      </button>
    </div>
  );
  return (
    <div className={styles.paperwork} data-sheet={sheet}>
      <div className="screen-only">
        <View title={`Paperwork for ${heading}`} lead={unsaved && 'With changes that are not saved.'} aside={actions}>
          <nav className="row" aria-label="Sheets">
            {SHEETS.map(({ name, title: words }) => (
              <Link
                key={name}
                className="chip"
                href={addressOf('/menus/sheets', { ...here, sheet: name })}
                aria-current={name === sheet ? 'page' : undefined}
              >
                {words}
              </Link>
            ))}
          </nav>
          {menu === undefined && counts && <Portions collection={collection} />}
        </View>
      </div>
      {isEmpty ? (
        <Empty title="Nothing is on this menu" />
      ) : (
        <Answer to={paperwork}>
          {(answer) => (
            <section className={`card ${styles.sheet}`} aria-label={title}>
              <header>
                <h2>{sheet === 'menu' ? heading : `${title}: ${heading}`}</h2>
                {sheet !== 'menu' && (
                  <p className="small faint">{new Date().toLocaleDateString('en-US', { dateStyle: 'long' })}</p>
                )}
              </header>
              {isSum && <DishMarks rows={answer.allergens} />}
              <Body {...answer} />
              {answer.notes.length > 0 && (
                <p className={sheet === 'menu' ? 'small warning screen-only' : 'small warning'}>
                  {answer.notes.join(' ')}
                </p>
              )}
            </section>
          )}
        </Answer>
      )}
    </div>
  );
}
