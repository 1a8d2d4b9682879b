import type { AllergenRow, GetPaperworkResponse as Paperwork, MenuEntry } from '@montagu/contracts';
import { shownMethod } from '@montagu/core';
import { Fragment, type ReactNode } from 'react';
import { figure, money, sumOf } from '../../controls/figures.js';
import { Empty } from '../../controls/states.js';
import { Table } from '../../controls/table.js';
import { Steps } from '../../recipe/steps.js';
import { AllergenNote } from '../../recipe/allergen-note.js';
import { DishMark } from './dish-mark.js';
import styles from './sheets.module.css';

const joined = (parts: unknown[]): string => parts.filter(Boolean).join(' · ');

const Lines = ({ lines }: { lines: string[] }): ReactNode => (
  <ul>
    {lines.map((line, index) => (
      <li key={index}>{line}</li>
    ))}
  </ul>
);

const Warnings = ({ warnings }: { warnings: string[] }): ReactNode =>
  warnings.length > 0 && <p className="small warning">{warnings.join(' ')}</p>;

export const Labels = ({ labels, allergens }: Paperwork): ReactNode => (
  <div className={styles.cards}>
    {labels.map(({ title, ingredients, mayContain, warnings }, index) => (
      <article key={index}>
        <h3>{title}</h3>
        <DishMark title={title} rows={allergens} />
        <p>Ingredients: {ingredients.map(({ text, bold }, at) => (bold ? <b key={at}>{text}</b> : text))}</p>
        <p className="small">
          Allergens are in <b>bold</b>.{mayContain.length > 0 && ` May contain ${mayContain.join(', ')}.`}
        </p>
        <Warnings warnings={warnings} />
      </article>
    ))}
  </div>
);

export function PrepList({ prep }: Paperwork): ReactNode {
  if (prep.length === 0) return <Empty title="Nothing needs making ahead" />;
  return (
    <div className={styles.cards}>
      {prep.map(({ title, amount, batches, ingredients, instructions, usedIn, warnings }, index) => (
        <article key={index}>
          <h3>
            {index + 1}. {title}
          </h3>
          <p className="small">
            <b>{joined([amount && `Make ${amount}`, batches && `${Number(batches.toPrecision(2))} × its recipe`])}</b>
          </p>
          <Lines lines={ingredients} />
          <Steps steps={instructions} />
          <p className="small faint">For {usedIn.join(', ')}.</p>
          <Warnings warnings={warnings} />
        </article>
      ))}
    </div>
  );
}

export function ShoppingList({ shopping }: Paperwork): ReactNode {
  if (!shopping?.lines.length) return <Empty title="Nothing to buy" />;
  return (
    <>
      <Table label="Things to buy" heads={['Product', 'Buy', 'Cost', 'Needed', 'On hand']}>
        {shopping.lines.map(({ name, needed, onHand, pack, packs, cost, note }, index) => (
          <tr key={index}>
            <td>
              <b>{name}</b> {note && <div className="small faint">{note}</div>}
            </td>
            <td>{packs === undefined ? '?' : packs === 0 ? 'none' : `${figure(packs)} × ${pack || 'pack'}`}</td>
            <td>{cost === undefined ? packs !== 0 && '?' : money(cost)}</td>
            <td>{needed}</td>
            <td>{onHand}</td>
          </tr>
        ))}
      </Table>
      <p>
        <b>In all: {sumOf(shopping)}</b>
      </p>
      {shopping.unpriced.length > 0 && <p className="small warning">Left out: {shopping.unpriced.join(', ')}.</p>}
    </>
  );
}

export const SpecCards = ({ specs, allergens }: Paperwork): ReactNode => (
  <div className={styles.cards}>
    {specs.map((spec, index) => {
      const { title, method, glass, servings, portions, cost } = spec;
      return (
        <article key={index}>
          <h3>{title}</h3>
          <DishMark title={title} rows={allergens} />
          <p className="label">
            {joined([shownMethod(method), glass, `makes ${servings}`, `${figure(portions)} to serve`])}
          </p>
          <Lines lines={spec.ingredients} />
          <Steps steps={spec.instructions} />
          <AllergenNote of={spec} />
          {cost && (
            <p className="small faint">
              {joined([
                `Cost: ${sumOf(cost)}`,
                cost.price !== undefined && `sells at ${money(cost.price)}`,
                cost.margin !== undefined && `margin ${Math.round(cost.margin)}%`,
              ])}
            </p>
          )}
        </article>
      );
    })}
  </div>
);

const Entry = ({
  title,
  price,
  description,
  diets,
  allergens,
  mayContain,
  ask,
  rows,
}: MenuEntry & { rows: AllergenRow[] }): ReactNode => (
  <article>
    <header>
      <h3>{title}</h3>
      {price !== undefined && <span>{money(price)}</span>}
    </header>
    <DishMark title={title} rows={rows} />
    <p>{description}</p>
    <p className="small faint">
      {joined([
        diets.join(', '),
        allergens.length > 0 && `contains ${allergens.join(', ')}`,
        mayContain.length > 0 && `may contain ${mayContain.join(', ')}`,
        ask && 'please ask us about allergens',
      ])}
    </p>
  </article>
);

export function GuestsMenu({ menu, allergens }: Paperwork): ReactNode {
  // The items with no section come first, or they would seem to be in the one above.
  const sections = [...new Set(['', ...menu.map(({ section }) => section)])];
  return (
    <div className={styles.guests}>
      {sections.map((section) => (
        <Fragment key={section}>
          {section && <p className="label">{section}</p>}
          {menu.map((entry, index) => entry.section === section && <Entry key={index} {...entry} rows={allergens} />)}
        </Fragment>
      ))}
    </div>
  );
}
