// The start page opens on a real dispute. The run is stored only once it is opened.
import type { ReactNode } from 'react';
import { openRecordedRun } from '../runs/recorded-run';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { JobStatus, Problem } from '../ui/Status';

export function RecordedRun(): ReactNode {
  const job = useJob();
  const { data, error } = useQuery('cases.recordedDispute', {}, 0);
  if (!data) return <Problem>{error}</Problem>;
  const { firm, dimension, statement, camps, crux, passage } = data;
  return (
    <section className="card stack" aria-label="A recorded run">
      <h2>
        {firm}: “{statement}”
      </h2>
      <div className="columns">
        {(['low', 'high'] as const).map((side) => (
          <div key={side} className="stack tight">
            <h3>{side === 'low' ? 'The low camp' : 'The high camp'}</h3>
            {camps[side].map(({ agent, score, route }) => (
              <p key={agent}>
                <strong>
                  {agent}, {score} of 100.
                </strong>{' '}
                {route}.
              </p>
            ))}
          </div>
        ))}
      </div>
      <p>
        <strong>The crux, which is in doubt:</strong> {crux}
      </p>
      <div className="quote">
        <q>{passage.quote}</q> <small className="muted">{passage.where}</small>
      </div>
      <div className="row">
        <button
          className="primary"
          disabled={job.busy}
          onClick={() => job.start((send) => openRecordedRun(send, { dimension }))}
        >
          Explore a recorded run
        </button>
        <button disabled={job.busy} onClick={() => job.start((send) => openRecordedRun(send, { tab: 'What if' }))}>
          Try a what-if on it
        </button>
      </div>
      <small className="muted">
        The bank is fictional. A laptop model did the reading, and a second model made the corrections, which are
        marked. It opens with no download.
      </small>
      <JobStatus job={job} />
    </section>
  );
}
