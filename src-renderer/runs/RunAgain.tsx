import { type ReactNode, useState } from 'react';
import { StartDialog } from '../cases/StartDialog';
import { useQuery } from '../state/query';
import { useRun } from './context';

/** For a run in the steps of an earlier release, which cannot be continued. */
export function RunAgain(): ReactNode {
  const { run } = useRun();
  const entity = useQuery('quarters.entity', { run: run.id }).data;
  const [isOpen, open] = useState(false);
  return (
    <>
      <button
        className={run.status === 'complete' ? undefined : 'primary'}
        title="Makes a new run of the same case and documents, with pathways. This one stays."
        onClick={() => open(true)}
      >
        Run again…
      </button>
      {isOpen && <StartDialog entity={entity ?? null} source={{ again: run.id }} onClose={() => open(false)} />}
    </>
  );
}
