import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Field, Form } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

const HELD = {
  keychain: 'A key is sealed by the system’s keychain.',
  memory: 'A key is held in memory, until you quit.',
  environment: 'A key comes from ANTHROPIC_API_KEY.',
};

export function AnthropicKey(): ReactNode {
  const status = useQuery('key.status', {}).data;
  const [key, setKey] = useState('');
  const job = useJob();
  const store = (next: string | null): void =>
    job.start((send) => send('key.set', { key: next }).then(() => setKey('')));
  if (!status) return null;
  return (
    <Section title="Anthropic key">
      <p>
        {status.source ? HELD[status.source] : 'No key is set. Only Anthropic’s models need one.'}{' '}
        {!status.keyring && 'This machine has no keyring, so a key typed here stays in memory only.'}
      </p>
      <Form onSubmit={() => store(key)}>
        <div className="row fields">
          <Field label="Key" type="password" autoComplete="off" required value={key} onChange={setKey} />
          <button>Use this key</button>
          {status.source && status.source !== 'environment' && (
            <button type="button" onClick={() => store(null)}>
              Forget the key
            </button>
          )}
        </div>
      </Form>
      <JobStatus job={job} />
    </Section>
  );
}
