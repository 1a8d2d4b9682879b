import type { Cause, Job } from '@montagu/contracts';
import type { ComponentProps, ReactNode, SubmitEvent } from 'react';
import { Field } from '../controls/field.js';
import { Table } from '../controls/table.js';
import { useDraft } from '../controls/use-stored.js';

/** How to read an import's files. */
export interface ImportReading {
  columns?: Record<string, string>;
  ratingScale?: number;
  encoding?: string;
}

const ENCODINGS = {
  '': 'Unicode (UTF-8)',
  'windows-1252': 'Western, from Windows or Excel',
  macintosh: 'Western, from an old Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gb18030: 'Chinese',
  'euc-kr': 'Korean',
  'utf-16le': 'Unicode (UTF-16)',
};
const RECIPE_FIELDS = ['title', 'ingredients', 'instructions'];

export const EncodingField = (props: ComponentProps<'select'>): ReactNode => (
  <Field label="Encoding">
    <select {...props}>
      {Object.entries(ENCODINGS).map(([label, words]) => (
        <option key={label} value={label}>
          {words}
        </option>
      ))}
    </select>
  </Field>
);

interface ColumnFieldsProps {
  cause: Cause;
  kind?: string;
  /** Gives a field's control its value. */
  bound: (name: string) => object;
}

function ColumnFields({ cause: { fields, columns }, kind, bound }: ColumnFieldsProps): ReactNode {
  return (
    <>
      <Table label="The file’s first rows" heads={columns.map(({ header }) => header)}>
        {columns[0].cells.map((_, row) => (
          <tr key={row}>
            {columns.map(({ cells }, at) => (
              <td key={at}>{cells[row]}</td>
            ))}
          </tr>
        ))}
      </Table>
      <div className="fields wide">
        {[...new Set([...(kind === 'recipes' ? RECIPE_FIELDS : []), ...fields])].map((field) => (
          <Field key={field} label={`Column for ${field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`}>
            <select {...bound(field)} required={fields.includes(field)}>
              <option value="">{fields.includes(field) ? 'Choose' : 'As guessed'}</option>
              {columns.map(({ header }, at) => (
                <option key={at}>{header}</option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </>
  );
}

const isMendable = ({ reason, columns }: Cause): boolean =>
  columns.length > 0 || reason === 'encoding' || reason === 'rating-scale';

/** The first fault that reading the same files another way would mend. */
export const mendableIn = ({ summary }: Job): Cause | undefined =>
  summary?.problems.flatMap((problem) => problem.cause ?? []).find(isMendable);

interface ImportRemedyProps {
  job: Job;
  kind?: string;
  onRetry: (reading: ImportReading) => void;
}

/** The control that mends what an import could not read, with a way to send the same files again. */
export function ImportRemedy({ job, kind, onRetry }: ImportRemedyProps): ReactNode {
  const [picked, setPicked] = useDraft<Record<string, string>>(`remedy.${job.id}`);
  const bound = (name: string, usual = ''): object => ({
    name,
    value: picked?.[name] ?? usual,
    onChange: ({ target }: { target: { value: string } }) => setPicked({ ...picked, [name]: target.value }),
  });
  const cause = mendableIn(job);
  if (!cause) return null;
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const chosen = Object.fromEntries([...new FormData(event.currentTarget)].filter(([, value]) => value)) as Record<
      string,
      string
    >;
    if (cause.reason === 'columns') onRetry({ columns: chosen });
    else onRetry(cause.reason === 'encoding' ? { encoding: chosen.encoding } : { ratingScale: Number(chosen.top) });
  };
  return (
    <form className="stack tight" aria-label="How to read it" onSubmit={submit}>
      {cause.reason === 'columns' && <ColumnFields cause={cause} kind={kind} bound={bound} />}
      {cause.reason === 'encoding' && <EncodingField {...bound('encoding', 'windows-1252')} />}
      {cause.reason === 'rating-scale' && (
        <Field label="Top rating">
          <input {...bound('top', '10')} type="number" required min={1} max={1000} />
        </Field>
      )}
      <button className="button primary">Import again</button>
    </form>
  );
}
