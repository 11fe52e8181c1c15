import type { ReactNode } from 'react';
import type { Job } from '../state/job';
import type { Query } from '../state/query';

export function Problem({ children }: { children: string | null | undefined }): ReactNode {
  return children ? (
    <p className="notice problem" role="alert">
      {children}
    </p>
  ) : null;
}

export function JobStatus({ job }: { job: Pick<Job, 'step' | 'error' | 'cancel'> }): ReactNode {
  if (!job.step) return <Problem>{job.error}</Problem>;
  return (
    <div className="row">
      <progress aria-label={job.step.label} value={job.step.fraction ?? undefined} />
      <output className="muted">{job.step.label}</output>
      <button type="button" onClick={job.cancel}>
        Cancel
      </button>
    </div>
  );
}

export function Loaded<Value>({
  query,
  children,
}: {
  query: Query<Value>;
  children: (data: Value) => ReactNode;
}): ReactNode {
  if (query.error) return <Problem>{query.error}</Problem>;
  return query.data === undefined ? <p className="muted loading">Loading…</p> : children(query.data);
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}
