import type { ReactNode } from 'react';
import { useRun } from '../runs/context';
import { LossView } from './LossView';

/** What the run's case took away, as it was frozen. */
export function RunLoss(): ReactNode {
  const { loss, documents } = useRun().run;
  if (!loss) return null;
  return (
    <>
      <p className="muted">
        Computed from {documents.find(({ hash }) => hash === loss.document)?.name}, with no model.
      </p>
      <LossView loss={loss} hash={loss.document} />
    </>
  );
}
