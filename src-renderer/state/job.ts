import type { RequestInput, RequestName, Responses } from '@shared/contract';
import { messageOf } from '@shared/errors';
import { useCallback, useRef, useState } from 'react';
import { type Step, request } from './api';
import { noteChange } from './query';

export type Send = <Name extends RequestName>(name: Name, input: RequestInput<Name>) => Promise<Responses[Name]>;

/** Something that the user asked for, with its progress and its failure. */
export interface Job {
  busy: boolean;
  step: Step | null;
  error: string | null;
  /** Work that is still going is cancelled first. */
  start: (work: (send: Send) => Promise<unknown>) => void;
  cancel: () => void;
}

const IDLE = { busy: false, step: null, error: null };

export function useJob(): Job {
  const [state, setState] = useState<Pick<Job, 'busy' | 'step' | 'error'>>(IDLE);
  const current = useRef({ controller: new AbortController(), ended: Promise.resolve() });
  const cancel = useCallback(() => current.current.controller.abort(), []);
  const start = useCallback<Job['start']>((work) => {
    const previous = current.current;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (next: Partial<typeof state>): void => {
      if (current.current.controller === controller) setState({ ...IDLE, ...next });
    };
    const send: Send = (name, input) =>
      request(name, input, { signal, onProgress: (step) => show({ busy: true, step }) });
    previous.controller.abort();
    const ended = previous.ended
      .then(() => work(send))
      .then(
        () => show({}),
        (error: unknown) => show({ error: signal.aborted ? null : messageOf(error) }),
      )
      .finally(noteChange);
    current.current = { controller, ended };
    show({ busy: true });
  }, []);
  return { ...state, start, cancel };
}
