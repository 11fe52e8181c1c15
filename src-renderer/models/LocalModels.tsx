import { byteSize } from '@shared/format';
import { CHAT_TEMPLATE_NAMES } from '@shared/model';
import { type ReactNode, useState } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Field, Form, Select } from '../ui/Form';
import { Empty, JobStatus, Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { Advice } from './Advice';

type Template = (typeof CHAT_TEMPLATE_NAMES)[number] | '';
const TEMPLATES = [['', 'Recognise it'], ...CHAT_TEMPLATE_NAMES.map((name) => [name, name] as const)] as const;

export function LocalModels({ edition, onInstalled }: { edition: number; onInstalled: () => void }): ReactNode {
  const models = useQuery('models.list', { provider: 'ollama' }, edition);
  const [name, setName] = useState('');
  const [template, setTemplate] = useState<Template>('');
  const job = useJob();
  const installed = (model: { name: string }): void => {
    toast(`${model.name} is ready.`);
    onInstalled();
  };
  const add =
    (open: 'gguf' | 'folder') =>
    async (send: Send): Promise<void> => {
      const [source] = await bridge.dialog({ open });
      if (source) installed(await send('models.add', { source, template: template || undefined }));
    };
  return (
    <Section title="Ollama models">
      <Loaded query={models}>
        {(found) =>
          found.length === 0 ? (
            <Empty>No model is installed.</Empty>
          ) : (
            <Table
              label="Installed models"
              columns={['Model', 'Parameters', 'Size', 'Runs']}
              rows={found.map((model) => [
                model.name,
                model.billions && `${Number(model.billions.toFixed(2))} billion`,
                model.bytes && byteSize(model.bytes),
                model.remote ? 'In Ollama’s cloud' : 'On the server itself',
              ])}
            />
          )
        }
      </Loaded>
      <h3>Which model?</h3>
      <Advice onChoose={setName} />
      <Form onSubmit={() => job.start(async (send) => installed(await send('models.pull', { name })))}>
        <div className="row fields">
          <Field
            label="Download from Ollama’s library"
            placeholder="granite3.3:8b"
            required
            value={name}
            onChange={setName}
          />
          <button disabled={job.busy}>Pull</button>
        </div>
      </Form>
      <div className="row fields">
        <button disabled={job.busy} onClick={() => job.start(add('gguf'))}>
          Add a GGUF file…
        </button>
        <button disabled={job.busy} onClick={() => job.start(add('folder'))}>
          Add a Hugging Face folder…
        </button>
        <Select<Template> label="Its chat template" value={template} options={TEMPLATES} onChange={setTemplate} />
      </div>
      <JobStatus job={job} />
    </Section>
  );
}
