import type { Responses } from '@shared/contract';
import type { Example } from '@shared/evaluation';
import type { ReactNode } from 'react';
import { SetupCheck } from '../settings/SetupCheck';
import { chooseRunFile } from '../shell/notices';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { JobStatus } from '../ui/Status';
import { RecordedRun } from './RecordedRun';

async function openImported(send: Send, { id }: Responses['cases.import']): Promise<void> {
  const stored = (await send('cases.list', {})).find((each) => each.id === id);
  go({ screen: 'cases', entity: stored?.entity_id, case: id });
}

async function importCaseFile(send: Send): Promise<void> {
  const [file] = await bridge.dialog({ open: 'case' });
  if (file) await openImported(send, await send('cases.import', { file }));
}

export function Welcome(): ReactNode {
  const job = useJob();
  const openExample = (example: Example) => (): void =>
    job.start(async (send) => openImported(send, await send('cases.example', { example })));
  const choice = (title: string, detail: string, choose: () => void): ReactNode => (
    <button className="card choice" disabled={job.busy} onClick={choose}>
      <strong>{title}</strong> <span className="muted">{detail}</span>
    </button>
  );
  return (
    <>
      <h1>Where do the analyses disagree?</h1>
      <p className="lead">
        Fourteen agents, each with its own framework, assess your scenario without seeing each other. The map shows
        where they agree, where they split and why, and what nobody covers.
      </p>
      <RecordedRun />
      <div className="columns">
        {choice(
          'Try the example',
          'A fictional Dutch bank whose owner is sanctioned.',
          openExample('sanctioned-owner'),
        )}
        {choice('Describe your own entity', 'An overview and its documents, then a scenario.', () =>
          go({ screen: 'cases', entity: 'new' }),
        )}
        {choice('Import a case file', 'YAML or JSON, as the command line reads it.', () => job.start(importCaseFile))}
        {choice(
          'Review a colleague’s run',
          'A .dissensus file. It needs no model and no key.',
          () => void chooseRunFile(),
        )}
      </div>
      <p className="muted">
        More examples:{' '}
        <button className="link" disabled={job.busy} onClick={openExample('hidden-losses')}>
          a US bank as rates rise
        </button>
        , and{' '}
        <button className="link" disabled={job.busy} onClick={openExample('core-migration')}>
          a British bank that changes its systems
        </button>
        .
      </p>
      <JobStatus job={job} />
      <SetupCheck offerSettings />
    </>
  );
}
