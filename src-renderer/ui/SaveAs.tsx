import type { ReactNode } from 'react';
import { bridge } from '../state/api';
import type { Job, Send } from '../state/job';
import { toast } from '../state/toasts';

interface Props {
  job: Job;
  /** The file's name, until the user gives another. */
  name: string;
  write: (send: Send, file: string) => Promise<unknown>;
  children: ReactNode;
}

export function SaveAs({ job, name, write, children }: Props): ReactNode {
  const save = async (send: Send): Promise<void> => {
    const [file] = await bridge.dialog({ save: name.slice(-200) });
    if (!file) return;
    await write(send, file);
    toast(`Saved ${file}.`);
  };
  return (
    <button disabled={job.busy} onClick={() => job.start(save)}>
      {children}
    </button>
  );
}
