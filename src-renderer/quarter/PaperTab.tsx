import { type ModelText, modelTextsOf } from '@shared/run/model-texts';
import { paperTextOn } from '@shared/review/paper-texts';
import type { PaperSubject } from '@shared/review/review-entries';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { useRun } from '../runs/context';
import { useAuthor } from '../runs/review/author';
import { useDraft } from '../state/draft';
import { useJob } from '../state/job';
import { Field, Form } from '../ui/Form';
import { Empty, JobStatus } from '../ui/Status';
import { Fact, Section } from '../ui/Text';

const textSchema = z.object({ text: z.string() });

interface FormProps {
  subject: PaperSubject;
  start: string;
  onDone: () => void;
}

function TextForm({ subject, start, onDone }: FormProps): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const job = useJob();
  const draft = useDraft(`paper/${run.id}/${subject.type}/${subject.id}`, textSchema, { text: start }, { run: run.id });
  if (!draft.value) return null;
  const { text } = draft.value;
  const isMarking = subject.type === 'classification';
  const save = (words: string | null): void =>
    job.start(async (send) => {
      const where = { run: run.id, revision: run.revision ?? undefined };
      await send('review.paperText', { ...where, author: await author.sign(), subject, text: words });
      draft.discard();
      onDone();
    });
  return (
    <Form onSubmit={() => save(text)}>
      {author.field}
      <Field
        label={isMarking ? 'New classification' : 'Your words'}
        rows={isMarking ? undefined : 2}
        required
        value={text}
        onChange={(typed) => draft.change({ text: typed })}
      />
      <div className="row">
        <button disabled={job.busy}>Put it on the paper</button>
        {!isMarking && paperTextOn(run.paper_texts, subject.type, subject.id) && (
          <button type="button" onClick={() => save(null)}>
            Go back to the model’s words
          </button>
        )}
      </div>
      <JobStatus job={job} />
    </Form>
  );
}

function Editable({ action, ...form }: Omit<FormProps, 'onDone'> & { action: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <p>
        <button className="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {action}
        </button>
      </p>
      {open && <TextForm {...form} onDone={() => setOpen(false)} />}
    </>
  );
}

function Replaceable({ written: { subject, label, text } }: { written: ModelText }): ReactNode {
  const own = paperTextOn(useRun().run.paper_texts, subject.type, subject.id);
  return (
    <div className="card stack">
      <h3>{label}</h3>
      <Fact name="The model wrote">{text}</Fact>
      <Fact name={`On the paper, by ${own?.author}`}>{own?.text}</Fact>
      <Editable action="Put it in your own words" subject={subject} start={own?.text ?? text} />
    </div>
  );
}

export function PaperTab(): ReactNode {
  const { run } = useRun();
  const texts = modelTextsOf(run);
  return (
    <>
      <Section title="Classification" aside="It is printed on every page.">
        <strong>{run.classification}</strong>
        <Editable
          action="Change the classification"
          subject={{ type: 'classification', id: '' }}
          start={run.classification}
        />
      </Section>
      <Section
        title="The model’s words on the first two pages"
        aside="The annex keeps the original of any that you replace."
      >
        {texts.length === 0 && (
          <Empty>The model wrote no crux, camp’s reasoning, strong challenge or material blind spot.</Empty>
        )}
        {texts.map((written) => (
          <Replaceable key={`${written.subject.type}/${written.subject.id}`} written={written} />
        ))}
      </Section>
    </>
  );
}
