import type { Entity } from '@shared/workspace';
import type { ReactNode } from 'react';
import { useJob } from '../state/job';

/** Files that could not be read. The notice stays until it is dismissed, since a run would go without them. */
export function Refused({ entity: { id, refused } }: { entity: Entity }): ReactNode {
  const job = useJob();
  return refused.map((notice) => (
    <p key={notice} className="notice problem" role="alert">
      Left out: {notice}{' '}
      <button className="link" onClick={() => job.start((send) => send('documents.dismiss', { entity: id, notice }))}>
        Dismiss
      </button>
    </p>
  ));
}
