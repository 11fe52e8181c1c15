import type { ReactNode } from 'react';
import { go } from '../state/navigation';
import { ConfirmButton } from '../ui/Confirm';

export function DeleteRun({ id }: { id: string }): ReactNode {
  return (
    <ConfirmButton
      label="Delete"
      question="Delete this run?"
      consequence="Its replies, notes and outcomes are erased from this laptop. Exports, back-ups and any database in the data folder’s “set-aside” are not."
      work={(send) => send('runs.delete', { run: id }).then(() => go({ screen: 'runs' }))}
    />
  );
}
