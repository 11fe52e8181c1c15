import { type DataStatus, NO_WAY_BACK, decryptedInWords } from '@shared/storage';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Tick } from '../ui/Form';
import { PassphraseForm } from '../ui/PassphraseForm';
import { Section } from '../ui/Text';
import { JobStatus } from '../ui/Status';

const DECLINED = 'encryption/declined';

interface DialogProps {
  status: DataStatus;
  onClose: () => void;
}

function EncryptDialog({ status, onClose, children }: DialogProps & { children?: ReactNode }): ReactNode {
  const [useKeychain, setUseKeychain] = useState(true);
  return (
    <Dialog title="Encrypt the data folder" onClose={onClose}>
      <p>
        This covers everything that Dissensus stores here, and back-ups from now on. Choose a long passphrase, such as
        five unrelated words, and keep it somewhere safe. <strong>{NO_WAY_BACK}</strong>
      </p>
      <PassphraseForm
        label="New passphrase"
        action="Encrypt"
        isNew
        work={async (send, passphrase) => {
          await send('data.encrypt', { passphrase, useKeychain });
          toast('The data folder is encrypted. Earlier back-ups and exports are as they were.');
          onClose();
        }}
      >
        {status.keychain === 'none' ? (
          <p className="muted">This laptop has no keychain, so the app will ask for the passphrase at every start.</p>
        ) : (
          <Tick checked={useKeychain} onChange={setUseKeychain}>
            Keep the key in this laptop’s keychain, and do not ask at every start.
          </Tick>
        )}
      </PassphraseForm>
      {children}
    </Dialog>
  );
}

function DecryptDialog({ onClose }: DialogProps): ReactNode {
  return (
    <Dialog title="Turn encryption off" onClose={onClose}>
      <p>Anyone who can read this laptop’s disk will be able to read your documents and runs.</p>
      <PassphraseForm
        label="Passphrase"
        action="Decrypt"
        work={async (send, passphrase) => {
          const { still_encrypted } = await send('data.decrypt', { passphrase });
          await send('drafts.set', { key: DECLINED, entity: null, run: null, text: 'yes' });
          toast(decryptedInWords(still_encrypted));
          onClose();
        }}
      />
    </Dialog>
  );
}

function ChangeButton({ status }: { status: DataStatus }): ReactNode {
  const [asking, setAsking] = useState(false);
  const Change = status.encrypted ? DecryptDialog : EncryptDialog;
  return (
    <>
      <button onClick={() => setAsking(true)}>{status.encrypted ? 'Turn encryption off…' : 'Encrypt…'}</button>
      {asking && <Change status={status} onClose={() => setAsking(false)} />}
    </>
  );
}

function stateInWords({ encrypted, keychain }: DataStatus): string {
  if (!encrypted) return 'The data folder is not encrypted. Anyone who can read this laptop’s disk can read it.';
  const held =
    keychain === 'holds the key' ? 'Its key is in the keychain.' : 'The passphrase is asked for at every start.';
  return `The data folder is encrypted. ${held}`;
}

export function Encryption(): ReactNode {
  const status = useQuery('data.status', {}).data;
  if (!status) return null;
  return (
    <Section title="Encryption">
      <p>{stateInWords(status)}</p>
      <div className="row">
        <ChangeButton status={status} />
      </div>
    </Section>
  );
}

/** At each start, until the user has encrypted or declined. `children` wait for the answer. */
export function EncryptionSetup({ children }: { children: ReactNode }): ReactNode {
  const status = useQuery('data.status', {}).data;
  const declined = useQuery('drafts.get', { key: DECLINED }).data;
  const [isClosed, setClosed] = useState(false);
  const job = useJob();
  if (!status || declined === undefined) return null;
  if (status.encrypted || declined !== null || isClosed) return children;
  const decline = (): void =>
    job.start((send) => send('drafts.set', { key: DECLINED, entity: null, run: null, text: 'yes' }));
  return (
    <EncryptDialog status={status} onClose={() => setClosed(true)}>
      <p className="muted">
        Without encryption, anyone who can read this laptop’s disk can read your documents and runs. You can turn it on
        later, in Settings.{' '}
        <button className="link" onClick={decline}>
          Do not encrypt
        </button>
      </p>
      <JobStatus job={job} />
    </EncryptDialog>
  );
}
