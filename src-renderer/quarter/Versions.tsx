import { dateTime } from '@shared/format';
import { versionInWords } from '@shared/review/versions';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { useAuthor } from '../runs/review/author';
import { type Send, useJob } from '../state/job';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Submit } from '../ui/Submit';

function SignOffDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { run } = useRun();
  // What was on the screen when the dialog opened is what is signed.
  const [{ number, at }] = useState(run.version);
  const author = useAuthor();
  const job = useJob();
  const recommends = run.conclusions.some(({ type, withdrawn }) => type === 'recommendation' && !withdrawn);
  const sign = async (send: Send): Promise<void> => {
    await send('review.signOff', { run: run.id, author: await author.sign(), seen: at });
    onClose();
  };
  return (
    <Dialog title={`Sign off version ${number}`} onClose={onClose}>
      <Form onSubmit={() => job.start(sign)}>
        <p>
          This freezes the run as it stands and signs it with this laptop’s key. The paper will carry your name and
          today’s date. Later notes and repeats make a new version, and this one stays as it is. It cannot be undone.
        </p>
        {!recommends && <p className="notice caution">No recommendation is recorded. Add one under Review.</p>}
        {run.status !== 'complete' && <p className="notice caution">The run is {run.status}, and the paper says so.</p>}
        {author.field}
        <Submit job={job}>Sign off{author.name && ` as ${author.name}`}</Submit>
      </Form>
    </Dialog>
  );
}

export function SignOffButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Sign off…</button>
      {open && <SignOffDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function VersionNotice(): ReactNode {
  const { version, signed_versions } = useRun().run;
  const last = signed_versions.at(-1);
  if (!last) return null;
  if (version.digest) return <p className="notice news">✓ {versionInWords(version, dateTime)}</p>;
  return (
    <p className="notice caution">
      {versionInWords(version, dateTime)} {versionInWords(last, dateTime)} That version is unchanged, and Export has its
      paper.
    </p>
  );
}
