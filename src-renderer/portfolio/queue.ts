// The work on a portfolio's queue. It outlives the screen that it was started on.
import { messageOf } from '@shared/errors';
import { create } from 'zustand';
import { request } from '../state/api';
import type { Job } from '../state/job';
import { noteChange } from '../state/query';
import { toast } from '../state/toasts';

type Work = Pick<Job, 'busy' | 'step' | 'error' | 'cancel'>;

const IDLE: Work = { busy: false, step: null, error: null, cancel: () => {} };
const useWorks = create<Record<string, Work>>(() => ({}));

/** Work that is going on already takes up whatever has joined the queue. */
export function workThrough(portfolio: string): void {
  if (useWorks.getState()[portfolio]?.busy) return;
  const controller = new AbortController();
  const show = (work: Partial<Work>): void =>
    useWorks.setState({ [portfolio]: { ...IDLE, cancel: () => controller.abort(), ...work } });
  show({ busy: true });
  void request(
    'portfolios.work',
    { portfolio },
    { signal: controller.signal, onProgress: (step) => show({ busy: true, step }) },
  )
    .then(
      ({ name }) => {
        show({});
        toast(`The queue of ${name} is done.`);
      },
      (error: unknown) => show({ error: controller.signal.aborted ? null : messageOf(error) }),
    )
    .finally(noteChange);
}

export function useQueueWork(portfolio: string): Work {
  return useWorks((all) => all[portfolio]) ?? IDLE;
}
