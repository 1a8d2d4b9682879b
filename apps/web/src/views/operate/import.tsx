import type { Init, RecipeService } from '@montagu/contracts';
import { COUNTRIES, DOMAINS } from '@montagu/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { upload } from '../../api/client.js';
import { refresh } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { Field } from '../../controls/field.js';
import { counted } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { JobProgress } from '../../jobs/job-progress.js';
import { trainAfterChanges } from '../../recipe/keeping.js';
import { CollectionField } from '../../shell/collection-field.js';
import { useCollections } from '../../shell/collections.js';
import { DropZone } from './drop-zone.js';
import { EncodingField, hasReplaced, ImportRemedy, type ImportReading } from './import-remedy.js';
import styles from './operate.module.css';

const KINDS = { recipes: 'Recipes', reviews: 'Reviews', ratings: 'Ratings' };

/** From lines such as `title=Drink`. */
const columnsIn = (text: string): Record<string, string> =>
  Object.fromEntries(
    text
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => line.split(/=(.*)/, 2).map((side) => side.trim()))
      .map(([field, header = '']) => [field, header]),
  );

interface Upload {
  settings: Exclude<Init<typeof RecipeService.method.import.input>, { $typeName: string }>;
  files: File[];
}

export function Import(): ReactNode {
  const { all, choose } = useCollections();
  const [files, setFiles] = useState<File[]>([]);
  const [kind, setKind] = useState<keyof typeof KINDS>('recipes');
  const [form, setForm] = useState({
    collection: '',
    domain: 'sandwich',
    country: 'us',
    columns: '',
    ratingScale: '',
    encoding: '',
  });
  const [replacing, setReplacing] = useState(false);
  const bound = (name: keyof typeof form): object => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => setForm({ ...form, [name]: target.value }),
  });
  const collection = form.collection.trim();
  const existing = all.find(({ name }) => name === collection);
  const replace = replacing && Boolean(existing) && kind === 'recipes';
  const domain = existing?.domain ?? form.domain;
  const country = existing?.country ?? form.country;

  const sending = useMutation({
    mutationFn: ({ settings, files }: Upload) => upload(settings, files),
    async onSuccess({ created }, { settings: { collection = '' } }) {
      setFiles([]);
      setReplacing(false);
      // The import is under way whether or not this works, and Train is still there.
      if (created) await trainAfterChanges(collection).catch(() => undefined);
      await refresh();
    },
  });
  // A callback given here is dropped once the view is left, so it never pulls the user back.
  const send = (what: Upload): void => sending.mutate(what, { onSuccess: () => choose(what.settings.collection!) });
  const sent = sending.variables;
  const resend = (reading: ImportReading): void => send({ ...sent!, settings: { ...sent!.settings, ...reading } });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (replace && !confirm(`Delete every recipe of ${collection} that is not in these files?`)) return;
    const ratingScale = Number(form.ratingScale) || undefined;
    const reading = { columns: columnsIn(form.columns), ratingScale, encoding: form.encoding };
    send({ settings: { collection, domain, country, kind, replace, ...reading }, files });
  };

  return (
    <Panel
      title="Import"
      aside={<Choice label="What the files hold" options={KINDS} value={kind} onChange={setKind} />}
    >
      <form className="stack tight" onSubmit={submit}>
        <DropZone files={files} onChange={setFiles} />
        <div className={styles.fields}>
          <CollectionField
            label="Into collection"
            value={form.collection}
            onChange={(name) => setForm({ ...form, collection: name })}
          />
          <Field label="Domain">
            <select {...bound('domain')} value={domain} disabled={Boolean(existing)}>
              {DOMAINS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Field>
          <Field label="Country">
            <select {...bound('country')} value={country} disabled={Boolean(existing)}>
              {COUNTRIES.map((code) => (
                <option key={code} value={code}>
                  {code.toUpperCase()}
                </option>
              ))}
            </select>
          </Field>
        </div>
        {existing && kind === 'recipes' && (
          <label className="row">
            <input type="checkbox" checked={replacing} onChange={({ target }) => setReplacing(target.checked)} />
            Replace its {counted(existing.recipeCount, 'recipe')} with these
          </label>
        )}
        <details>
          <summary className="small faint">How to read the files</summary>
          <div className={styles.fields}>
            <Field label="Columns, one a line">
              <textarea {...bound('columns')} rows={2} placeholder="title=Drink" />
            </Field>
            <Field label="Top rating">
              <input {...bound('ratingScale')} type="number" min={1} max={1000} placeholder="5" />
            </Field>
            <EncodingField {...bound('encoding')} />
          </div>
        </details>
        <div className="row">
          <button className="button primary" disabled={files.length === 0 || sending.isPending}>
            {sending.isPending ? 'Uploading…' : 'Import'}
          </button>
        </div>
      </form>
      {sending.isPending && <progress aria-label="Uploading" />}
      <JobProgress of={sending}>
        {(job) => (
          <>
            {sent?.settings.replace && !hasReplaced(job) && (
              <p role="status">
                Nothing was changed: Replace is all or nothing, so {job.collection} has the recipes that it had.
              </p>
            )}
            <ImportRemedy job={job} kind={sent?.settings.kind} onRetry={resend} />
          </>
        )}
      </JobProgress>
    </Panel>
  );
}
