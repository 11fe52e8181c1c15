import type { Agent, RosterAgent } from '@shared/agent';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ModelPicker } from '../models/ModelPicker';
import { request } from '../state/api';
import { useAutosave } from '../state/autosave';
import { useJob } from '../state/job';
import { ConfirmButton } from '../ui/Confirm';
import { Field, Tick } from '../ui/Form';
import { SaveBar } from '../ui/SaveBar';
import { JobStatus } from '../ui/Status';

const text = z.string();
const formSchema = z.object({
  id: text,
  name: text,
  framework: text,
  terms: text,
  blind_spots: text,
  field: text.default(''),
  questions: text.default(''),
  drafts: z.boolean().default(false),
});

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
  /** Its stored text has changed under the form. */
  onReset: () => void;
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

export function AgentEditor({ draftKey, stored, start, onOpen, onReset }: Props): ReactNode {
  const job = useJob();
  const saved = {
    id: start.id,
    name: start.name,
    framework: start.framework,
    field: start.field ?? '',
    questions: (start.questions ?? []).join('\n'),
    terms: start.terms.join(', '),
    blind_spots: start.blind_spots.join('\n'),
    drafts: start.drafts ?? false,
  };
  const save = ({ field, questions, drafts, ...typed }: typeof saved): Promise<void> => {
    const agent = {
      ...typed,
      ...(drafts && { drafts }),
      ...(field.trim() && { field }),
      ...(questions.trim() && { questions: itemsOf(questions, /\n/) }),
      terms: itemsOf(typed.terms, /[,;\n]/),
      blind_spots: itemsOf(typed.blind_spots, /\n/),
    };
    return request('agents.save', { agent, isNew: !stored });
  };
  const draft = useAutosave(draftKey, formSchema, saved, { save: stored && save });
  const form = draft.value;
  if (!form) return null;
  const bind = (key: Exclude<keyof typeof form, 'drafts'>): { value: string; onChange: (value: string) => void } => ({
    value: form[key],
    onChange: (value) => draft.change({ [key]: key === 'id' ? value.toUpperCase() : value }),
  });
  const create = async (): Promise<void> => {
    await save(form);
    await draft.forget();
    onOpen(form.id, false);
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
                consequence={`Your text is lost. Past runs keep the prompt that they used.${undo === 'Delete' ? ' A passage that is pinned only for it will reach nobody.' : ''}`}
                work={async (send) => {
                  await draft.forget();
                  await send('agents.reset', { id: stored.id });
                  onReset();
                }}
              />
            )}
          </div>
        )}
      </div>
      {stored && <Seat agent={stored} />}
      <div className="stack">
        <div className="row fields">
          {!stored && <Field label="Id" className="narrow" required maxLength={6} {...bind('id')} />}
          <Field label="Name" required {...bind('name')} />
        </div>
        <Field
          label="Framework"
          hint="Its causal models, how to apply them, and what it must not assess. It drafts its pathways from all of this."
          rows={8}
          required
          {...bind('framework')}
        />
        {stored && stored.origin !== 'added' && (
          <Tick checked={form.drafts} onChange={(drafts) => draft.change({ drafts })}>
            Draft from this framework on the ready-made dimensions too. Otherwise it keeps its ready-made pathways
            there, whatever you edit.
          </Tick>
        )}
        <Field
          label="Terms"
          hint="Separated by commas. They choose the further passages that it reads."
          rows={2}
          required
          {...bind('terms')}
        />
        <Field
          label="Its field"
          hint="It drafts for a dimension only if the event is about this. Left empty, the framework decides."
          {...bind('field')}
        />
        <Field
          label="Standing questions"
          hint="One on each line, answered yes or no. It may take them as links when it drafts."
          rows={3}
          {...bind('questions')}
        />
        <Field label="Blind spots" hint="One on each line." rows={2} {...bind('blind_spots')} />
        <div className="stack pinned-bar">
          <JobStatus job={job} />
          <SaveBar draft={draft} onCreate={stored ? undefined : () => job.start(create)} />
        </div>
      </div>
    </>
  );
}
