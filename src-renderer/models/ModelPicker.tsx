import { DEFAULT_PROVIDER, type ModelChoice, type Provider } from '@shared/model';
import { type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Select } from '../ui/Form';
import { Problem } from '../ui/Status';

interface Props {
  value: ModelChoice | null;
  /** What choosing no model means. */
  unchosen: string;
  /** For a page with several pickers. */
  label?: string;
  /** When it changes, the models are listed again. */
  edition?: number;
  onChange: (model: ModelChoice | null) => void;
}

export function ModelPicker({ value, unchosen, label = 'Model', edition = 0, onChange }: Props): ReactNode {
  const providers = useQuery('models.providers', {}, 0).data ?? [];
  const [asked, setAsked] = useState<Provider>();
  const provider = asked ?? value?.provider ?? DEFAULT_PROVIDER;
  const facts = providers.find(({ name }) => name === provider);
  const waits = !asked && facts?.lists_on_request !== false;
  const { data: models, error } = useQuery('models.list', waits ? null : { provider }, edition);
  const chosen = value?.provider === provider ? value.name : '';
  const options = new Map([
    ['', unchosen],
    [chosen, chosen || unchosen],
  ]);
  for (const { name, remote } of models ?? [])
    options.set(name, remote && models?.some((other) => !other.remote) ? `${name} (remote)` : name);
  return (
    <>
      <div className="row fields">
        <Select
          label={label.replace('Model', 'Provider')}
          value={provider}
          options={providers.map(({ name, label }) => [name, label] as const)}
          onChange={(next) => {
            setAsked(next);
            onChange(null);
          }}
        />
        <Select
          label={label}
          value={chosen}
          options={[...options]}
          onChange={(name) => onChange(name ? { provider, name } : null)}
        />
        {facts && waits && (
          <button type="button" onClick={() => setAsked(provider)}>
            List its models
          </button>
        )}
      </div>
      <Problem>{error}</Problem>
      {models?.length === 0 && (
        <p className="notice caution">
          No model is installed.{' '}
          <button type="button" className="link" onClick={() => go({ screen: 'settings' })}>
            Get one in Settings
          </button>
        </p>
      )}
    </>
  );
}
