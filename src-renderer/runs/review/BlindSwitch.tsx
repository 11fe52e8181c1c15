import type { ReactNode } from 'react';
import { useJob } from '../../state/job';
import { changeSettings, useSettings } from '../../state/query';
import { Tick } from '../../ui/Form';
import { JobStatus } from '../../ui/Status';

export function BlindSwitch(): ReactNode {
  const settings = useSettings();
  const job = useJob();
  return (
    settings && (
      <>
        <Tick
          checked={settings.blind_review}
          onChange={(blind_review) => job.start(() => changeSettings({ blind_review }))}
        >
          <strong>Blind mode:</strong> when I first open a run, ask for my own estimates before showing anyone else’s.
        </Tick>
        <JobStatus job={job} />
      </>
    )
  );
}
