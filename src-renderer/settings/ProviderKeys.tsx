import type { Provider } from '@shared/model';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Field, Form } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

const HELD = {
  keychain: 'A key is sealed by the system’s keychain.',
  memory: 'A key is held in memory, until you quit.',
};

function ProviderKey({
  provider,
  label,
  variable,
}: {
  provider: Provider;
  label: string;
  variable: string;
}): ReactNode {
  const status = useQuery('key.status', { provider }).data;
  const [key, setKey] = useState('');
  const job = useJob();
  const store = (next: string | null): void =>
    job.start((send) => send('key.set', { provider, key: next }).then(() => setKey('')));
  if (!status) return null;
  return (
    <Section title={`${label.replace(/ \(.*/, '')} key`}>
      <p>
        {status.source
          ? { ...HELD, environment: `A key comes from ${variable}.` }[status.source]
          : 'No key is set. Local models need none.'}{' '}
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

export function ProviderKeys(): ReactNode {
  return useQuery('models.providers', {}, 0).data?.map(
    ({ name, label, key_variable }) =>
      key_variable && <ProviderKey key={name} provider={name} label={label} variable={key_variable} />,
  );
}
