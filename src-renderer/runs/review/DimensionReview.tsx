import { dateTime } from '@shared/format';
import type { DimensionView, RunView } from '@shared/run/view';
import { byCategory } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { useJob } from '../../state/job';
import { JobStatus } from '../../ui/Status';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { useAuthor } from './author';
import { NoteCard } from './NoteCard';
import { NoteForm } from './NoteForm';

/** The contested dimensions, widest first. */
export function queueOf({ map }: RunView): DimensionView[] {
  return byCategory(map).find(({ category }) => category === 'contested')?.rows ?? [];
}

export function settlementInWords({ review: { settled } }: DimensionView): string {
  return settled ? `✓ Settled by ${settled.author}, ${dateTime(settled.at)}` : '○ Open';
}

function QueueControls({ row }: { row: DimensionView }): ReactNode {
  const { run, select } = useRun();
  const author = useAuthor();
  const job = useJob();
  const queue = queueOf(run);
  const at = queue.indexOf(row);
  const next = [...queue.slice(at + 1), ...queue.slice(0, at)].find(({ review }) => !review.settled);
  const settled = !row.review.settled;
  return (
    <>
      <div className="row">
        <button
          onClick={() =>
            job.start(async (send) =>
              send('review.settle', {
                run: run.id,
                revision: run.revision ?? undefined,
                dimension: row.dimension,
                settled,
                author: await author.sign(),
              }),
            )
          }
        >
          {settled ? 'Mark as settled' : 'Reopen'}
        </button>
        {next && <button onClick={() => select({ dimension: next.dimension })}>Next open dispute</button>}
      </div>
      <JobStatus job={job} />
    </>
  );
}

export function DimensionReview({ row }: { row: DimensionView }): ReactNode {
  const { run } = useRun();
  const threads = run.annotations.filter(
    (note) => note.dimension === row.dimension && !(note.type === 'comment' && note.reply_to),
  );
  return (
    <Section level={3} title="Review" aside={row.camps && settlementInWords(row)}>
      {threads.map((note) => (
        <NoteCard key={note.id} note={note} />
      ))}
      <NoteForm row={row} />
      {row.camps && <QueueControls row={row} />}
    </Section>
  );
}
