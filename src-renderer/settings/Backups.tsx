import { restoredInWords } from '@shared/storage';
import type { Check } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { ConfirmButton } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { PassphraseForm } from '../ui/PassphraseForm';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

async function backUp(send: Send): Promise<void> {
  const [file] = await bridge.dialog({ save: `Dissensus back-up ${new Date().toISOString().slice(0, 10)}.db` });
  if (!file) return;
  await send('data.backup', { file });
  toast(`Backed up to ${file}.`);
}

/** False when the back-up needs its passphrase. */
async function restore(send: Send, file: string, passphrase?: string): Promise<boolean> {
  const restored = await send('data.restore', { file, passphrase });
  if (!restored) return false;
  toast(restoredInWords(restored), restored.damaged_runs.length > 0 ? 'problem' : 'news');
  go({ screen: 'runs' });
  return true;
}

export function Backups(): ReactNode {
  const job = useJob();
  const encrypted = useQuery('data.status', {}).data?.encrypted;
  const [lockedFile, setLockedFile] = useState<string>();
  const [check, setCheck] = useState<Check>();
  const choose = async (send: Send): Promise<void> => {
    const [file] = await bridge.dialog({ open: 'backup' });
    if (file && !(await restore(send, file))) setLockedFile(file);
  };
  return (
    <Section title="Back-up">
      <p>
        A back-up is one file with every entity, document, run and edited agent. It holds no key, and is{' '}
        {encrypted ? 'encrypted with your passphrase' : 'not encrypted'}.
      </p>
      <div className="row">
        <button disabled={job.busy} onClick={() => job.start(backUp)}>
          Back up…
        </button>
        <ConfirmButton
          label="Restore"
          question="Restore a back-up?"
          consequence="The back-up takes the place of everything here. The present database is set aside, not overwritten. Every entity becomes local-only again."
          work={choose}
        />
        <button disabled={job.busy} onClick={() => job.start(async (send) => setCheck(await send('data.check', {})))}>
          Check the database
        </button>
      </div>
      <JobStatus job={job} />
      {check && !job.busy && (
        <output className={`notice ${check.state === 'ok' ? 'news' : 'problem'}`}>
          {check.detail} {check.remedy}
        </output>
      )}
      {lockedFile && (
        <Dialog title="The back-up is encrypted" onClose={() => setLockedFile(undefined)}>
          {!encrypted && (
            <p>This data folder is not, so what you restore is stored unencrypted until you encrypt it.</p>
          )}
          <PassphraseForm
            label="Its passphrase"
            action="Restore"
            work={(send, passphrase) => restore(send, lockedFile, passphrase)}
          />
        </Dialog>
      )}
    </Section>
  );
}
