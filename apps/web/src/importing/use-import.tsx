import { fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { JobSchema, type Init, type Job, type RecipeService } from '@montagu/contracts';
import { useState, type ReactNode } from 'react';
import { reasonOf, upload } from '../api/client.js';
import { refreshEverywhere } from '../api/hooks.js';
import { useTask } from '../api/use-task.js';
import { timeOf } from '../controls/figures.js';
import { Failed } from '../controls/states.js';
import { useKeptFiles } from '../controls/use-kept-files.js';
import { useDraft } from '../controls/use-stored.js';
import { JobProgress } from '../jobs/job-progress.js';
import { trainAfterChanges } from '../recipe/keeping.js';
import { ImportRemedy, mendableIn } from './import-remedy.js';

type Settings = Exclude<Init<typeof RecipeService.method.import.input>, { $typeName: string }>;

interface Importing {
  files: File[];
  setFiles: (files: File[]) => void;
  send: (settings: Settings) => void;
  /** The form's button. */
  submit: ReactNode;
  /** How the last import is going or went, and the control that mends it. */
  outcome: ReactNode;
}

interface Hooks {
  onAccepted: () => void;
  /** Leads the user on, unless the view has been left. */
  onward?: (collection: string) => void;
}

interface LastImport {
  settings: Settings;
  job: JsonValue;
  createdAs?: string;
  /** When its outcome was first shown, if that leaves nothing to mend. */
  toldAt?: number;
}

/** After this long, an import that went well is no longer news when its view is opened. */
const NEWS_MS = 60_000;

const isWhole = ({ state, summary }: Job): boolean =>
  state === 'succeeded' && summary?.rejected === 0 && summary.imported + summary.updated + summary.unchanged > 0;

/** An import, from choosing its files to mending it. Each step outlasts Back and a reload, under the name `draft`. */
export function useImport(draft: string, { onAccepted, onward }: Hooks): Importing {
  const [files, setFiles, filesNow] = useKeptFiles(draft);
  const [sentFiles, setSentFiles] = useKeptFiles(`${draft}.sent`);
  const [kept, setLast] = useDraft<LastImport>(`import.${draft}`);
  const [openedAt] = useState(Date.now);
  const last = kept?.toldAt && openedAt - kept.toldAt > NEWS_MS ? undefined : kept;
  const sending = useTask(`import.${draft}`, {
    async run(what: { settings: Settings; files: File[] }) {
      const { created, domain, job } = await upload(what.settings, what.files);
      // Files that were chosen during the upload stay for the next.
      setFiles(filesNow().filter((file) => !what.files.includes(file)));
      setSentFiles(what.files);
      setLast({ settings: what.settings, job: toJson(JobSchema, job!), createdAs: created ? domain : undefined });
      onAccepted();
      // The import is under way whether or not this works, and Train is still there.
      if (created) await trainAfterChanges(job!.collection).catch(() => undefined);
      await refreshEverywhere();
    },
  });
  const start = (settings: Settings, files: File[]): void =>
    sending.start({ settings, files }, () => onward?.(settings.collection!));
  const insist = (): void => start({ ...sending.order!.settings, checkDomain: false }, sending.order!.files);
  const keepOutcome = (job: Job): void => {
    const isSettled = isWhole(job) && !mendableIn(job);
    setLast({ ...last!, job: toJson(JobSchema, job), toldAt: isSettled ? Date.now() : undefined });
    if (isSettled) setSentFiles([]);
  };
  const job = last && fromJson(JobSchema, last.job, { ignoreUnknownFields: true });
  return {
    files,
    setFiles,
    send: (settings) => start(settings, files),
    submit: (
      <button className="button primary" disabled={files.length === 0 || sending.isPending}>
        {sending.isPending ? 'Uploading…' : 'Import'}
      </button>
    ),
    outcome: sending.isPending ? (
      <progress aria-label="Uploading" />
    ) : (
      <>
        <Failed error={sending.error}>
          {reasonOf(sending.error) === 'other-domain' && (
            <button type="button" className="button" onClick={insist}>
              Import them there anyway
            </button>
          )}
        </Failed>
        {last && (
          <JobProgress of={{ data: { job }, error: null }} onEnd={keepOutcome}>
            {(ended) => (
              <>
                <p className="small faint">Ended {timeOf(ended.finishTime)}.</p>
                {last.createdAs && Boolean(ended.summary?.imported) && (
                  <p role="status">
                    {ended.collection} was made as a <b>{last.createdAs}</b> collection. You can change that under
                    Collections.
                  </p>
                )}
                {last.settings.replace && !isWhole(ended) && (
                  <p role="status">Nothing was changed in {ended.collection}: Replace is all or nothing.</p>
                )}
                {sentFiles.length > 0 && (
                  <ImportRemedy
                    job={ended}
                    kind={last.settings.kind}
                    onRetry={(reading) => start({ ...last.settings, ...reading }, sentFiles)}
                  />
                )}
                {sentFiles.length > 0 && files.length === 0 && (
                  <p>
                    <button type="button" className="chip" onClick={() => setFiles(sentFiles)}>
                      Choose the same files again
                    </button>
                  </p>
                )}
              </>
            )}
          </JobProgress>
        )}
      </>
    ),
  };
}
