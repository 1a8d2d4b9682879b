import { RecipeService } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { stream } from '../../api/client.js';
import { downloadCsv } from '../../controls/download.js';
import { Panel } from '../../controls/panel.js';
import { Failed } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { DropZone } from '../../importing/drop-zone.js';
import { useImport } from '../../importing/use-import.js';

async function saveStock(collection: string): Promise<void> {
  const parts = [];
  const request = { collection, kind: 'stock', format: 'csv' };
  for await (const { text } of stream(RecipeService.method.export, request)) parts.push(text);
  downloadCsv(`${collection}-stock.csv`, parts);
}

/** The stock, from a spreadsheet and to one. */
export function Spreadsheet({ collection, stocked }: { collection: string; stocked: boolean }): ReactNode {
  const [replace = false, setReplace] = useDraft<boolean>(`stock.replacing.${collection}`);
  const importing = useImport(`stock.${collection}`, { onAccepted: () => setReplace(false) });
  const saving = useMutation({ mutationFn: () => saveStock(collection) });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!replace || confirm(`Delete every product of ${collection} that is not in this sheet?`))
      importing.send({ collection, kind: 'stock', replace });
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
        <DropZone files={importing.files} onChange={importing.setFiles} hint="CSV or Excel, with a product a row" />
        {stocked && (
          <label className="row">
            <input type="checkbox" checked={replace} onChange={({ target }) => setReplace(target.checked)} />
            Replace the whole stock
          </label>
        )}
        {importing.submit}
      </form>
      {importing.outcome}
    </Panel>
  );
}
