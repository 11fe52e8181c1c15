import type { RequestInput, RequestName, Responses } from '@shared/contract';
import { messageOf } from '@shared/errors';
import { useEffect, useState } from 'react';
import { request } from './api';
import type { Query } from './query';

const PAUSE_MS = 400;

/**
 * A costly query about something that is being typed. It waits for a pause, cancels what it has overtaken, and keeps
 * its last answer meanwhile. It asks again when `about`, the stored data that it depends on, changes.
 */
export function useSettledQuery<Name extends RequestName>(
  name: Name,
  input: RequestInput<Name> | null,
  about: unknown,
): Query<Responses[Name]> & { isStale: boolean } {
  const key = JSON.stringify([input, about]);
  const [answer, setAnswer] = useState<Query<Responses[Name]> & { key: string }>();
  useEffect(() => {
    const [parsed] = JSON.parse(key) as [RequestInput<Name> | null];
    if (parsed === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    const accept = (result: Query<Responses[Name]>): void => {
      if (!signal.aborted) setAnswer({ ...result, key });
    };
    const timer = setTimeout(() => {
      request(name, parsed, { signal }).then(
        (data) => accept({ data }),
        (error: unknown) => accept({ error: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [name, key]);
  return input === null ? { isStale: false } : { ...answer, isStale: answer?.key !== key };
}
