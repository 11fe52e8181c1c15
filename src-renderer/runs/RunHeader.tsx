import { count, dateTime, sentenceCase } from '@shared/format';
import { answeredInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { RollForwardButton } from '../quarter/RollForward';
import { SignOffButton, VersionNotice } from '../quarter/Versions';
import { useJob } from '../state/job';
import { Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Lines } from '../ui/Text';
import { useRun } from './context';
import { ContinueButton } from './ContinueButton';
import { DeleteRun } from './DeleteRun';
import { ExportDialog } from './ExportDialog';
import { OriginNotice } from './OriginNotice';
import { OutcomesDue } from './tabs/OutcomesTab';
import { modelName } from '@shared/model';
import { RunAgain } from './RunAgain';
import { Conflicts } from './review/Conflicts';

export function RunHeader({ onRevision }: { onRevision: (id: string | undefined) => void }): ReactNode {
  const { run } = useRun();
  const [exporting, setExporting] = useState(false);
  const job = useJob();
  const latest = run.revisions.at(-1)?.id;
  const isEarlier = run.revision !== null && run.revision !== latest;
  const facts = [
    `${run.case.scenario.horizon_days} days`,
    answeredInWords(run.agents),
    ...(run.repeats_pending
      ? [`added repeats: ${run.repeats_pending.done} of ${run.repeats_pending.calls} answers`]
      : []),
    modelName(run.model),
    ...(run.model ? [`${run.settings.isolation} isolation`] : []),
    dateTime(run.created_at),
  ];
  const byAgents = (number: number): string =>
    run.revisions.slice(0, number).some(({ by }) => by) ? 'asked again, with the corrections' : 'as the agents left it';
  return (
    <>
      <div className="row spread top run-header">
        <div>
          <h1>{run.case.title}</h1>
          <p>{run.case.entity.name}</p>
          <p className="muted">
            <strong>{isEarlier ? 'Earlier revision' : sentenceCase(run.status)}</strong> · {facts.join(' · ')}
          </p>
        </div>
        <div className="row">
          {run.status === 'running' ? (
            <button disabled={job.busy} onClick={() => job.start((send) => send('runs.cancel', { run: run.id }))}>
              Cancel the run
            </button>
          ) : (
            <>
              {(run.status !== 'complete' ||
                run.repeats_pending ||
                run.passes.some(({ state }) => state !== 'done')) && (
                <ContinueButton scope="all">Resume</ContinueButton>
              )}
              {run.scored_by === 'earlier steps' && <RunAgain />}
              {!isEarlier && <button onClick={() => setExporting(true)}>Export…</button>}
              {run.revision && run.revision === latest && <SignOffButton />}
              {run.revision && run.revision === latest && <RollForwardButton />}
              <DeleteRun id={run.id} />
            </>
          )}
        </div>
      </div>
      <JobStatus job={job} />
      {run.revisions.length > 1 && (
        <Select
          label="Revision of the map"
          value={run.revision ?? ''}
          options={run.revisions.map(({ id, number, at, replies, by }) => [
            id,
            `${number}${id === latest ? ' (latest)' : ''}: ${by ? `corrected by ${by}` : run.scored_by === 'pathways' ? byAgents(number) : count(replies, 'reply', 'replies')}, ${dateTime(at)}`,
          ])}
          onChange={(id) => onRevision(id === latest ? undefined : id)}
        />
      )}
      {run.caveats.length > 0 && (
        <details className="notice caution caveats">
          <summary>
            <strong>{count(run.caveats.length, 'caveat')}.</strong> <span>{run.caveats[0] ?? ''}</span>
          </summary>
          <Lines items={run.caveats} />
        </details>
      )}
      <Conflicts />
      <VersionNotice />
      <OriginNotice origin={run.origin} />
      <OutcomesDue />
      {exporting && <ExportDialog run={run} onClose={() => setExporting(false)} />}
    </>
  );
}
