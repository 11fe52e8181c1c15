import type { ReactNode } from 'react';
import { go } from '../state/navigation';
import { ConfirmButton } from '../ui/Confirm';
import { dependentsInWords } from '@shared/quarter/dependents';
import { useQuery } from '../state/query';

export function DeleteRun({ id }: { id: string }): ReactNode {
  const dependents = useQuery('runs.dependents', { run: id }).data;
  return (
    <ConfirmButton
      label="Delete"
      question="Delete this run?"
      consequence="Its replies, notes and outcomes are erased from this laptop. Exports, back-ups and any database in the data folder’s “set-aside” are not."
      details={dependents && dependentsInWords(dependents)}
      work={(send) => send('runs.delete', { run: id }).then(() => go({ screen: 'runs' }))}
    />
  );
}
