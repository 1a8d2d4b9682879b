import { RowsBuilder } from '@montagu/corpus';

export function rowsOf(sets: number[][]) {
  const rows = new RowsBuilder(Uint16Array);
  for (const set of sets) rows.add(set);
  return rows.finish();
}
