import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { Dialog } from './Dialog';
import { JobStatus } from './Status';
import { Lines } from './Text';

interface Props {
  label: string;
  question: string;
  consequence: string;
  /** What depends on it, a line each. */
  details?: string[];
  work: (send: Send) => Promise<unknown>;
}

/** A button for what cannot be undone. */
export function ConfirmButton({ label, question, consequence, details = [], work }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const job = useJob();
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}…
      </button>
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p>{consequence}</p>
          <Lines items={details} />
          <JobStatus job={job} />
          <div className="row">
            <button
              className="danger"
              disabled={job.busy}
              onClick={() => job.start((send) => work(send).then(() => setAsking(false)))}
            >
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
