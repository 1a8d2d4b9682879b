import { StudyService, type Study } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { call, stream } from '../../api/client.js';
import { answers, useAction } from '../../api/hooks.js';
import { Field } from '../../controls/field.js';
import { counted } from '../../controls/figures.js';
import { downloadCsv } from '../../controls/download.js';
import { Panel } from '../../controls/panel.js';
import { Failed } from '../../controls/states.js';
import { wordsFor } from '../../shell/use-diet.js';
import { titleOf } from './wording.js';

async function saveAnswers(request: { study: string; collection: string }): Promise<void> {
  const parts = [];
  for await (const { text } of stream(StudyService.method.exportStudy, request)) parts.push(text);
  downloadCsv(`study-${request.study}.csv`, parts);
}

/** A study's link, and what its operator can do to it. */
export function Invitation({ study, answerCount }: { study: Study; answerCount: number }): ReactNode {
  const [, navigate] = useLocation();
  const request = { study: study.id, collection: study.collection };
  const close = useAction(StudyService.method.closeStudy);
  const save = useMutation({ mutationFn: () => saveAnswers(request) });
  const remove = useMutation({
    mutationFn: () => call(StudyService.method.deleteStudy, request),
    // Not a refresh, which would ask for the study that has just gone.
    onSuccess: () => answers.invalidateQueries({ refetchType: 'none' }),
  });
  const confirmRemoval = (): void => {
    if (!confirm('Delete this study and its answers?')) return;
    remove.mutate(undefined, { onSuccess: () => navigate('/tasting', { replace: true }) });
  };
  const link = `${location.origin}/taste/${study.id}${study.participantKey && `#${study.participantKey}`}`;
  const actions = (
    <div className="row">
      <button type="button" className="button" disabled={answerCount === 0} onClick={() => save.mutate()}>
        <Download /> Answers as CSV
      </button>
      {!study.closed && (
        <button
          type="button"
          className="button"
          onClick={() => confirm('Take no more answers, for good?') && close.mutate(request)}
        >
          Close the study
        </button>
      )}
      <button type="button" className="button quiet" aria-label="Delete the study" onClick={confirmRemoval}>
        <Trash2 />
      </button>
    </div>
  );
  return (
    <Panel title={titleOf(study)} aside={actions}>
      <p className="faint">
        {counted(answerCount, 'answer')} from {counted(study.participants, 'participant')}.
        {study.closed && ' It is closed.'}
      </p>
      <p className="small">
        {wordsFor(study) ? `Every recipe: ${wordsFor(study)}.` : 'It was made with no diet, and no allergen ruled out.'}
      </p>
      {!study.closed && (
        <>
          <Field label="Link for participants">
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </Field>
          <p className="small faint">
            {study.participantKey
              ? 'It opens this study and nothing else. '
              : 'This server has no key, so the link works on this machine only, where everything is open. '}
            <a href={link} target="_blank">
              See it as a participant
            </a>
          </p>
        </>
      )}
      <Failed error={close.error ?? remove.error ?? save.error} />
    </Panel>
  );
}
