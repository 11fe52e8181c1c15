import type { RequestInput } from '@shared/contract';
import { listed } from '@shared/format';
import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { useSettings } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Status';
import { useRun } from './context';

type Props = Pick<RequestInput<'runs.continue'>, 'scope' | 'repeats'> & { children: ReactNode };

/** Adds calls to a run. Consent is asked for again if it was given only once, or has been withdrawn. */
export function ContinueButton({ children, ...work }: Props): ReactNode {
  const { run, canContinue } = useRun();
  const preferred = useSettings()?.deadline_seconds ?? 0;
  const [barred, setBarred] = useState<string[]>([]);
  const job = useJob();
  if (!canContinue) return null;

  // After a time-out, a longer deadline in Settings is how to give the call more time.
  const deadline = Math.max(preferred, run.settings.deadline_seconds);
  const carryOn = (send: Send, allowRemote: boolean): Promise<string> =>
    send('runs.continue', { run: run.id, ...work, deadline, allowRemote, allowRemotePlanner: allowRemote });
  const ask = async (send: Send): Promise<void> => {
    const names = (await send('runs.destinations', { run: run.id }))
      .filter(({ allowed }) => !allowed)
      .map(({ name }) => name);
    setBarred(names);
    if (names.length === 0) await carryOn(send, false);
  };
  const allow = (): void => {
    setBarred([]);
    job.start((send) => carryOn(send, true));
  };
  return (
    <>
      <button className="primary" disabled={job.busy} onClick={() => job.start(ask)}>
        {children}
      </button>
      <Problem>{job.error}</Problem>
      {barred.length > 0 && (
        <Dialog title="Send this case out?" onClose={() => setBarred([])}>
          <p>
            This run uses {listed(barred)}. Going on sends a model the overview, the scenario and passages, and a
            planner only the scenario and the statements.
          </p>
          <div className="row">
            <button className="primary" onClick={allow}>
              Allow it this once
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
