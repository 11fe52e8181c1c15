import type { ReactNode } from 'react';
import type { Job } from '../state/job';
import { JobStatus } from './Status';

interface Props {
  job: Job;
  /** What the user must do before the form can be sent. */
  missing?: string | false;
  disabled?: boolean;
  children: ReactNode;
}

/** The end of a form: the progress or the error of its job, and the button that starts it. */
export function Submit({ job, missing, disabled = false, children }: Props): ReactNode {
  return (
    <>
      <JobStatus job={job} />
      <div className="row">
        <button className="primary" disabled={job.busy || disabled || Boolean(missing)}>
          {children}
        </button>
        {missing && <span className="warn">{missing}</span>}
      </div>
    </>
  );
}
