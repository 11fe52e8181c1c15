import { sentenceCase } from '@shared/format';
import { type Settings, settingsSchema } from '@shared/workspace';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ModelPicker } from '../models/ModelPicker';
import { useAutosave } from '../state/autosave';
import { useJob } from '../state/job';
import { changeSettings } from '../state/query';
import { Field, Select } from '../ui/Form';
import { SaveBar } from '../ui/SaveBar';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

const THEMES = settingsSchema.shape.theme.unwrap().options.map((theme) => [theme, sentenceCase(theme)] as const);

const formSchema = z.record(z.enum(['author', 'host', 'teamHost', 'deadline', 'context']), z.string());
type Form = z.infer<typeof formSchema>;

function save({ author, host, teamHost, deadline, context }: Form): Promise<void> {
  if (!deadline) return Promise.reject(new Error('The deadline is missing.'));
  const limits = { deadline_seconds: Number(deadline), context: context ? Number(context) : null };
  return changeSettings({ author, ollama_host: host.trim() || null, openai_host: teamHost.trim() || null, ...limits });
}

export function Preferences({ settings, onSaved }: { settings: Settings; onSaved: () => void }): ReactNode {
  const saved = {
    author: settings.author,
    host: settings.ollama_host ?? '',
    teamHost: settings.openai_host ?? '',
    deadline: String(settings.deadline_seconds),
    context: String(settings.context ?? ''),
  };
  const draft = useAutosave('preferences', formSchema, saved, { save });
  const job = useJob();
  const form = draft.value;
  if (!form) return null;
  const bind = (key: keyof Form): { value: string; onChange: (value: string) => void } => ({
    value: form[key],
    onChange: (value) => draft.change({ [key]: value }),
  });
  return (
    <Section title="Preferences">
      <Select
        label="Theme"
        value={settings.theme}
        options={THEMES}
        onChange={(theme) => job.start(() => changeSettings({ theme }))}
      />
      <div className="columns">
        <Field label="Your name" hint="Shown on your notes, outcomes and rulings." {...bind('author')} />
        <Field
          label="Ollama host"
          hint="Leave empty for the app’s own server. Another machine counts as remote."
          {...bind('host')}
          // The set-up check asks the host, so it waits until the whole address is typed.
          onBlur={onSaved}
        />
        <Field
          label="Team server"
          hint="One with OpenAI’s chat API, such as vLLM or llama-server. It ends in /v1."
          {...bind('teamHost')}
        />
        <Field
          label="Deadline for a call, in seconds"
          hint="Counted from when it is sent."
          type="number"
          min={1}
          required
          {...bind('deadline')}
        />
        <Field
          label="Context, in tokens"
          hint="In one reply, more holds more evidence and is slower. Empty is 16,384, or 64,000 for Anthropic."
          type="number"
          min={2048}
          {...bind('context')}
        />
      </div>
      <fieldset className="stack">
        <legend>
          Planner: who drafts the pathways that a case lacks. It sees no document or figure, so it may be a stronger,
          remote model.
        </legend>
        <ModelPicker
          value={settings.planner}
          unchosen="Each agent’s own model"
          onChange={(planner) => job.start(() => changeSettings({ planner }))}
        />
      </fieldset>
      <JobStatus job={job} />
      <SaveBar draft={draft} />
    </Section>
  );
}
