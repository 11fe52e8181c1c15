import type { ReactNode } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { toast } from '../state/toasts';
import { ConfirmButton } from '../ui/Confirm';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

async function backUp(send: Send): Promise<void> {
  const [file] = await bridge.dialog({ save: `Dissensus back-up ${new Date().toISOString().slice(0, 10)}.db` });
  if (!file) return;
  await send('data.backup', { file });
  toast(`Backed up to ${file}.`);
}

async function restore(send: Send): Promise<void> {
  const [file] = await bridge.dialog({ open: 'backup' });
  if (!file) return;
  toast(`Restored. The earlier database is in ${(await send('data.restore', { file })).set_aside}.`);
  go({ screen: 'runs' });
}

export function Backups(): ReactNode {
  const job = useJob();
  return (
    <Section title="Back-up">
      <p>
        A back-up is one file with every entity, document, run and edited agent. It is not encrypted, and holds no key.
      </p>
      <div className="row">
        <button disabled={job.busy} onClick={() => job.start(backUp)}>
          Back up…
        </button>
        <ConfirmButton
          label="Restore"
          question="Restore a back-up?"
          consequence="The back-up takes the place of everything here. The present database is set aside, not overwritten. Every entity becomes local-only again."
          work={restore}
        />
      </div>
      <JobStatus job={job} />
    </Section>
  );
}
