import type { Agent, RosterAgent } from '@shared/agent';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ModelPicker } from '../models/ModelPicker';
import { useDraft } from '../state/draft';
import { type Send, useJob } from '../state/job';
import { ConfirmButton } from '../ui/Confirm';
import { Field, Form, Tick } from '../ui/Form';
import { SaveBar } from '../ui/SaveBar';
import { JobStatus } from '../ui/Status';

const formSchema = z.record(z.enum(['id', 'name', 'framework', 'terms', 'blind_spots']), z.string());

function itemsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

interface Props {
  draftKey: string;
  stored: RosterAgent | undefined;
  start: Agent;
  onOpen: (id: string, isNew: boolean) => void;
}

function Seat({ agent: { id, enabled, model } }: { agent: RosterAgent }): ReactNode {
  const job = useJob();
  const configure = (change: Partial<Pick<RosterAgent, 'enabled' | 'model'>>): void =>
    job.start((send) => send('agents.configure', { id, enabled, model, ...change }));
  return (
    <div className="card stack">
      <Tick checked={enabled} onChange={(on) => configure({ enabled: on })}>
        Takes part in new runs
      </Tick>
      <ModelPicker value={model} unchosen="The run’s model" onChange={(own) => configure({ model: own })} />
      <JobStatus job={job} />
    </div>
  );
}

export function AgentEditor({ draftKey, stored, start, onOpen }: Props): ReactNode {
  const job = useJob();
  const saved = {
    id: start.id,
    name: start.name,
    framework: start.framework,
    terms: start.terms.join(', '),
    blind_spots: start.blind_spots.join('\n'),
  };
  const draft = useDraft(draftKey, formSchema, saved);
  const form = draft.value;
  if (!form) return null;
  const bind = (key: keyof typeof form): { value: string; onChange: (value: string) => void } => ({
    value: form[key],
    onChange: (value) => draft.change({ [key]: key === 'id' ? value.toUpperCase() : value }),
  });
  const save = async (send: Send): Promise<void> => {
    const agent = { ...form, terms: itemsOf(form.terms, /[,;\n]/), blind_spots: itemsOf(form.blind_spots, /\n/) };
    await send('agents.save', { agent, isNew: !stored });
    draft.discard();
    onOpen(agent.id, false);
  };
  const undo = stored?.origin === 'edited' ? 'Reset' : 'Delete';
  return (
    <>
      <div className="row spread">
        <h1>{stored ? `${stored.id} · ${stored.name}` : 'New agent'}</h1>
        {stored && (
          <div className="row">
            <button onClick={() => onOpen(stored.id, true)}>Copy</button>
            {stored.origin !== 'built-in' && (
              <ConfirmButton
                label={undo}
                question={`${undo} ${stored.id}?`}
                consequence="Your text is lost. Past runs keep the prompt that they used."
                work={(send) => send('agents.reset', { id: stored.id }).then(draft.discard)}
              />
            )}
          </div>
        )}
      </div>
      {stored && <Seat agent={stored} />}
      <Form onSubmit={() => job.start(save)}>
        <div className="row fields">
          {!stored && <Field label="Id" className="narrow" required maxLength={6} {...bind('id')} />}
          <Field label="Name" required {...bind('name')} />
        </div>
        <Field
          label="Framework"
          hint="Its causal models, how to apply them, and what it must not assess."
          rows={8}
          required
          {...bind('framework')}
        />
        <Field
          label="Terms"
          hint="Separated by commas. They choose the passages that it is given."
          rows={2}
          required
          {...bind('terms')}
        />
        <Field label="Blind spots" hint="One on each line." rows={2} {...bind('blind_spots')} />
        <div className="stack pinned-bar">
          <JobStatus job={job} />
          <SaveBar draft={draft} />
        </div>
      </Form>
    </>
  );
}
