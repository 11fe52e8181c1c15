import type { Provider } from '@shared/model';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Field, Form, Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

const HELD = {
  keychain: 'A key is sealed by the system’s keychain.',
  memory: 'A key is held in memory, until you quit.',
};

function ProviderKey({ provider, variable }: { provider: Provider; variable: string }): ReactNode {
  const status = useQuery('key.status', { provider }).data;
  const [key, setKey] = useState('');
  const job = useJob();
  const store = (next: string | null): void =>
    job.start((send) => send('key.set', { provider, key: next }).then(() => setKey('')));
  if (!status) return null;
  return (
    <>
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
    </>
  );
}

export function ProviderKeys(): ReactNode {
  const providers = (useQuery('models.providers', {}, 0).data ?? []).filter(({ key_variable }) => key_variable);
  const [chosen, choose] = useState<Provider>();
  const shown = providers.find(({ name }) => name === chosen) ?? providers[0];
  if (!shown?.key_variable) return null;
  return (
    <Section title="Keys">
      <Select
        label="Key for"
        value={shown.name}
        options={providers.map(({ name, label }) => [name, label] as const)}
        onChange={choose}
      />
      <ProviderKey key={shown.name} provider={shown.name} variable={shown.key_variable} />
    </Section>
  );
}
