import { count, dateTime } from '@shared/format';
import type { ReactNode } from 'react';
import { useJob } from '../../state/job';
import { JobStatus } from '../../ui/Status';
import { useRun } from '../context';
import { useAuthor } from './author';

export function Conflicts(): ReactNode {
  const { run, isLatest } = useRun();
  const author = useAuthor();
  const job = useJob();
  if (run.conflicts.length === 0 || !isLatest) return null;
  const choose = (field: string, edit: string): void =>
    job.start(async (send) => send('review.choose', { run: run.id, field, edit, author: await author.sign() }));
  return (
    <section className="notice caution stack" aria-label="Conflicting edits">
      <strong>People disagree on {count(run.conflicts.length, 'thing')}. Each edit stands until you choose.</strong>
      {author.field}
      {run.conflicts.map(({ field, what, edits }) => (
        <fieldset key={field} className="stack tight" aria-label={what}>
          <strong>{what}</strong>
          {edits.map(({ id, author: by, at, value }) => (
            <p key={id} className="row">
              <button disabled={job.busy} aria-label={`Keep “${value}”`} onClick={() => choose(field, id)}>
                Keep
              </button>
              <span className="typed">{value}</span>
              <small className="muted">
                {by || 'An unnamed person'}, {dateTime(at)}
              </small>
            </p>
          ))}
        </fieldset>
      ))}
      <JobStatus job={job} />
    </section>
  );
}
