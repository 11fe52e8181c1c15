import { unique } from '@shared/collections';
import type { NoteContent } from '@shared/review/review-entries';
import type { DimensionView } from '@shared/run/view';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useDraft } from '../../state/draft';
import { type Send, useJob } from '../../state/job';
import { Field, Form, Select } from '../../ui/Form';
import { JobStatus } from '../../ui/Status';
import { useRun } from '../context';
import { useAuthor } from './author';

const formSchema = z.object({
  kind: z.enum(['comment', 'estimate', 'low', 'high']),
  about: z.string(),
  score: z.string(),
  text: z.string(),
});
type NoteDraft = z.infer<typeof formSchema>;

const KINDS = [
  ['comment', 'Comment'],
  ['estimate', 'Give my estimate'],
  ['low', 'Side with the low camp'],
  ['high', 'Side with the high camp'],
] as const;

/** `about` is an agent's id, a challenge's target, or empty for the dimension. */
function contentOf(
  { dimension, positions, challenges }: DimensionView,
  { kind, about, score, text }: NoteDraft,
): NoteContent {
  const agent = positions.find((each) => each.agent === about)?.agent ?? null;
  const challenge = challenges.find(({ target }) => target === about)?.target ?? null;
  const subject = { dimension, agent, challenge, text };
  if (kind === 'comment') return { type: kind, ...subject, reply_to: null };
  return kind === 'estimate'
    ? { type: kind, ...subject, score: Number(score), blind: false }
    : { type: 'side', ...subject, camp: kind };
}

export function NoteForm({ row }: { row: DimensionView }): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const draft = useDraft<NoteDraft>(
    `note/${run.id}/${row.dimension}`,
    formSchema,
    { kind: 'comment', about: '', score: '', text: '' },
    { run: run.id },
  );
  const job = useJob();
  const form = draft.value;
  if (!form) return null;
  const subjects = [
    ['', 'The dimension'] as const,
    ...row.positions.map(({ agent }) => [agent, `${agent}’s position`] as const),
    ...unique(row.challenges.map(({ target }) => target)).map(
      (target) => [target, `The challenge (${target})`] as const,
    ),
  ];
  const add = async (send: Send): Promise<void> => {
    await send('review.note', {
      run: run.id,
      revision: run.revision ?? undefined,
      author: await author.sign(),
      content: contentOf(row, form),
    });
    draft.discard();
  };
  return (
    <Form onSubmit={() => job.start(add)}>
      {author.field}
      <div className="row fields">
        <Select
          label="I want to"
          value={form.kind}
          options={KINDS.slice(0, row.camps ? 4 : 2)}
          onChange={(kind) => draft.change({ kind })}
        />
        <Select label="About" value={form.about} options={subjects} onChange={(about) => draft.change({ about })} />
        {form.kind === 'estimate' && (
          <Field
            label="0 to 100"
            type="number"
            min={0}
            max={100}
            required
            value={form.score}
            onChange={(score) => draft.change({ score })}
          />
        )}
      </div>
      <Field
        label={form.kind === 'comment' ? 'Your note' : 'Your reason'}
        rows={2}
        required
        value={form.text}
        onChange={(text) => draft.change({ text })}
      />
      <JobStatus job={job} />
      <div className="row">
        <button disabled={job.busy}>Add to the review</button>
      </div>
    </Form>
  );
}
