import type { ModelChoice, Provider } from '@shared/model';
import { type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Select } from '../ui/Form';
import { Problem } from '../ui/Status';

const PROVIDERS = [
  ['ollama', 'Ollama'],
  ['anthropic', 'Anthropic (remote)'],
] as const;

interface Props {
  value: ModelChoice | null;
  /** What choosing no model means. */
  unchosen: string;
  onChange: (model: ModelChoice | null) => void;
}

export function ModelPicker({ value, unchosen, onChange }: Props): ReactNode {
  // Listing Anthropic's models is a call to Anthropic, so it waits until the user asks.
  const [asked, setAsked] = useState<Provider>();
  const provider = asked ?? value?.provider ?? 'ollama';
  const { data: models, error } = useQuery('models.list', provider === 'ollama' || asked ? { provider } : null, 0);
  const chosen = value?.provider === provider ? value.name : '';
  const options = new Map([
    ['', unchosen],
    [chosen, chosen || unchosen],
  ]);
  for (const { name, remote } of models ?? [])
    options.set(name, remote && provider === 'ollama' ? `${name} (remote)` : name);
  return (
    <>
      <div className="row fields">
        <Select
          label="Provider"
          value={provider}
          options={PROVIDERS}
          onChange={(next) => {
            setAsked(next);
            onChange(null);
          }}
        />
        <Select
          label="Model"
          value={chosen}
          options={[...options]}
          onChange={(name) => onChange(name ? { provider, name } : null)}
        />
        {provider === 'anthropic' && !asked && (
          <button type="button" onClick={() => setAsked(provider)}>
            List Anthropic’s models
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
