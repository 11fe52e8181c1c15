import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { Field, Form } from './Form';
import { Submit } from './Submit';

interface Props {
  label: string;
  action: string;
  /** A new passphrase is typed twice. */
  isNew?: boolean;
  work: (send: Send, passphrase: string) => Promise<unknown>;
  children?: ReactNode;
}

export function PassphraseForm({ label, action, isNew = false, work, children }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [repeated, setRepeated] = useState('');
  const job = useJob();
  const submit = async (send: Send): Promise<void> => {
    if (isNew && typed !== repeated) throw new Error('The two passphrases differ.');
    await work(send, typed);
  };
  return (
    <Form onSubmit={() => job.start(submit)}>
      <div className="row fields">
        <Field label={label} type="password" required minLength={isNew ? 8 : 1} value={typed} onChange={setTyped} />
        {isNew && <Field label="The same again" type="password" required value={repeated} onChange={setRepeated} />}
      </div>
      {children}
      <Submit job={job}>{action}</Submit>
    </Form>
  );
}
