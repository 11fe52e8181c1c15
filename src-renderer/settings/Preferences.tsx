import { sentenceCase } from '@shared/format';
import { type Settings, settingsSchema } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { changeSettings } from '../state/query';
import { toast } from '../state/toasts';
import { Field, Form, Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

const THEMES = settingsSchema.shape.theme.unwrap().options.map((theme) => [theme, sentenceCase(theme)] as const);

export function Preferences({ settings, onSaved }: { settings: Settings; onSaved: () => void }): ReactNode {
  const [author, setAuthor] = useState(settings.author);
  const [host, setHost] = useState(settings.ollama_host ?? '');
  const [deadline, setDeadline] = useState(String(settings.deadline_seconds));
  const [context, setContext] = useState(String(settings.context ?? ''));
  const job = useJob();
  const save = async (): Promise<void> => {
    await changeSettings({
      author,
      ollama_host: host.trim() || null,
      deadline_seconds: Number(deadline),
      context: context ? Number(context) : null,
    });
    toast('Settings saved.');
    onSaved();
  };
  return (
    <Section title="Preferences">
      <Select
        label="Theme"
        value={settings.theme}
        options={THEMES}
        onChange={(theme) => job.start(() => changeSettings({ theme }))}
      />
      <Form onSubmit={() => job.start(save)}>
        <div className="columns">
          <Field
            label="Your name"
            hint="Shown on your notes, outcomes and rulings."
            value={author}
            onChange={setAuthor}
          />
          <Field
            label="Ollama host"
            hint="Leave empty for the app’s own server. Another machine counts as remote."
            value={host}
            onChange={setHost}
          />
          <Field
            label="Deadline for a call, in seconds"
            hint="Counted from when it is sent."
            type="number"
            min={1}
            required
            value={deadline}
            onChange={setDeadline}
          />
          <Field
            label="Context, in tokens"
            hint="More holds more evidence, and is slower. Empty is 16,384 for Ollama and 64,000 for Anthropic."
            type="number"
            min={2048}
            value={context}
            onChange={setContext}
          />
        </div>
        <JobStatus job={job} />
        <div className="row">
          <button>Save preferences</button>
        </div>
      </Form>
    </Section>
  );
}
