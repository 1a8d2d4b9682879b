import { RecipeService } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { stream, upload } from '../../api/client.js';
import { downloadCsv } from '../../controls/download.js';
import { Panel } from '../../controls/panel.js';
import { Failed } from '../../controls/states.js';
import { JobProgress } from '../../jobs/job-progress.js';
import { DropZone } from '../operate/drop-zone.js';
import { hasReplaced, ImportRemedy, type ImportReading } from '../operate/import-remedy.js';

type Upload = Partial<ImportReading> & { files: File[]; replace: boolean };

async function saveStock(collection: string): Promise<void> {
  const parts = [];
  const request = { collection, kind: 'stock', format: 'csv' };
  for await (const { text } of stream(RecipeService.method.export, request)) parts.push(text);
  downloadCsv(`${collection}-stock.csv`, parts);
}

/** The stock, from a spreadsheet and to one. */
export function Spreadsheet({ collection, stocked }: { collection: string; stocked: boolean }): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [replace, setReplace] = useState(false);
  const saving = useMutation({ mutationFn: () => saveStock(collection) });
  const sending = useMutation({
    mutationFn: ({ files: sheets, ...settings }: Upload) => upload({ collection, kind: 'stock', ...settings }, sheets),
    onSuccess: () => (setFiles([]), setReplace(false)),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!replace || confirm(`Delete every product of ${collection} that is not in this sheet?`))
      sending.mutate({ files, replace });
  };
  const exporter = stocked && (
    <button type="button" className="button" disabled={saving.isPending} onClick={() => saving.mutate()}>
      <Download /> Export
    </button>
  );
  return (
    <Panel title="Spreadsheet" aside={exporter}>
      <Failed error={saving.error} />
      <form className="stack tight" onSubmit={submit}>
        <DropZone files={files} onChange={setFiles} hint="CSV or Excel, with a product a row" />
        {stocked && (
          <label className="row">
            <input type="checkbox" checked={replace} onChange={({ target }) => setReplace(target.checked)} />
            Replace the whole stock
          </label>
        )}
        <button className="button primary" disabled={files.length === 0 || sending.isPending}>
          {sending.isPending ? 'Uploading…' : 'Import'}
        </button>
      </form>
      <JobProgress of={sending}>
        {(job) => (
          <>
            {sending.variables?.replace && !hasReplaced(job) && (
              <p role="status">Nothing was changed: Replace is all or nothing.</p>
            )}
            <ImportRemedy
              job={job}
              kind="stock"
              onRetry={(reading) => sending.mutate({ ...sending.variables!, ...reading })}
            />
          </>
        )}
      </JobProgress>
    </Panel>
  );
}
