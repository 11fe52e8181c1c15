import { sentenceCase } from '@shared/format';
import { carriedDisputesInWords } from '@shared/quarter/wording';
import type { DimensionView } from '@shared/run/view';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ActionTable } from '../../quarter/Actions';
import { useDraft } from '../../state/draft';
import { type Send, useJob } from '../../state/job';
import { Field, Form, Select } from '../../ui/Form';
import { Empty, JobStatus } from '../../ui/Status';
import { Table } from '../../ui/Table';
import { Lines, Section } from '../../ui/Text';
import { useRun } from '../context';
import { useAuthor } from './author';
import { queueOf, settlementInWords } from './DimensionReview';
import { NoteCard } from './NoteCard';

const formSchema = z.object({
  type: z.enum(['recommendation', 'decision', 'dissent', 'action']),
  text: z.string(),
  owner: z.string(),
  due: z.string(),
});
const TYPES = formSchema.shape.type.options.map((type) => [type, sentenceCase(type)] as const);

function ConclusionForm(): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const draft = useDraft<z.infer<typeof formSchema>>(
    `conclusion/${run.id}`,
    formSchema,
    { type: 'recommendation', text: '', owner: '', due: '' },
    { run: run.id },
  );
  const job = useJob();
  const form = draft.value;
  if (!form) return null;
  const record = async (send: Send): Promise<void> => {
    await send('review.note', { run: run.id, author: await author.sign(), content: form });
    draft.discard();
  };
  return (
    <Form onSubmit={() => job.start(record)}>
      {author.field}
      <div className="row fields">
        <Select label="Kind" value={form.type} options={TYPES} onChange={(type) => draft.change({ type })} />
        {form.type === 'action' && (
          <>
            <Field label="Owner" required value={form.owner} onChange={(owner) => draft.change({ owner })} />
            <Field label="Due" type="date" required value={form.due} onChange={(due) => draft.change({ due })} />
          </>
        )}
      </div>
      <Field
        label="Wording"
        hint={
          form.type === 'recommendation'
            ? 'Say what the board should approve, with its amount and cost, and why the alternative is worse.'
            : undefined
        }
        rows={2}
        required
        value={form.text}
        onChange={(text) => draft.change({ text })}
      />
      <JobStatus job={job} />
      <div className="row">
        <button disabled={job.busy}>Record it</button>
      </div>
    </Form>
  );
}

function Dimensions({ label, rows }: { label: string; rows: DimensionView[] }): ReactNode {
  const { run, select } = useRun();
  return (
    <Table
      label={label}
      columns={['Dimension', 'Spread', 'Reviewers’ positions', 'Notes', 'State']}
      rows={rows.map((row) => [
        <button key="open" className="link" onClick={() => select({ dimension: row.dimension })}>
          {row.name}
        </button>,
        row.spread ?? '–',
        [
          ...row.review.estimates.map(({ author, score, blind }) => `${author} ${score}${blind ? ' (blind)' : ''}`),
          ...row.review.sides.map(({ author, camp }) => `${author}: ${camp} camp`),
        ].join(' · ') || '–',
        run.annotations.filter((note) => note.dimension === row.dimension && !note.withdrawn).length,
        row.camps ? settlementInWords(row) : sentenceCase(row.category),
      ])}
    />
  );
}

export function ReviewTab(): ReactNode {
  const { run } = useRun();
  const queue = queueOf(run);
  const carried = carriedDisputesInWords(run);
  const others = run.map.filter(
    (row) => !row.camps && run.annotations.some((note) => note.dimension === row.dimension),
  );
  return (
    <>
      <Section
        title="Disputes"
        aside={`${queue.filter(({ review }) => !review.settled).length} open. People’s estimates never change a spread or a category.`}
      >
        {queue.length === 0 ? (
          <Empty>No dimension is contested. You can still add notes to any, from the map.</Empty>
        ) : (
          <Dimensions label="Review queue" rows={queue} />
        )}
      </Section>
      {carried.length > 0 && (
        <Section title="Disputes left open last time">
          <Lines items={carried} />
        </Section>
      )}
      {others.length > 0 && (
        <Section title="Other dimensions with notes">
          <Dimensions label="Other dimensions" rows={others} />
        </Section>
      )}
      <Section title="Recommendation, decision and actions" aside={run.case.scenario.question}>
        {run.conclusions.map((note) => (
          <NoteCard key={note.id} note={note} />
        ))}
        <ActionTable actions={run.actions.map((action) => ({ ...action, run: run.id }))} />
        <ConclusionForm />
      </Section>
    </>
  );
}
