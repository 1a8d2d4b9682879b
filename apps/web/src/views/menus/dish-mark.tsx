import type { AllergenRow } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { conflicts, type Facts } from '../../recipe/diet-facts.js';
import { NotForYou } from '../../recipe/diet-mark.js';
import { useDiet } from '../../shell/use-diet.js';

function factsOf(row: AllergenRow): Facts {
  const marked = (wanted: string): string[] =>
    row.cells.filter(({ status }) => status === wanted).map(({ allergen }) => allergen);
  return { ...row, allergens: marked('contains'), mayContain: marked('may contain') };
}

/** "Not for you" on a sheet. It is about whoever reads the screen, so it stays off the paper. */
export const RowMark = ({ row }: { row: AllergenRow }): ReactNode => (
  <div className="screen-only">
    <NotForYou facts={factsOf(row)} />
  </div>
);

/** The same above a sheet that lists no dishes. */
export function DishMarks({ rows }: { rows: AllergenRow[] }): ReactNode {
  const [diet] = useDiet();
  const unsuited = rows.filter((row) => conflicts(factsOf(row), diet).length > 0);
  return unsuited.map((row, index) => (
    <div key={index} className="small screen-only">
      <b>{row.title}</b> <RowMark row={row} />
    </div>
  ));
}

/** The same beside a dish's title. Dishes that share a title share their warnings. */
export const DishMark = ({ title, rows }: { title: string; rows: AllergenRow[] }): ReactNode =>
  rows.map((row, index) => row.title === title && <RowMark key={index} row={row} />);
