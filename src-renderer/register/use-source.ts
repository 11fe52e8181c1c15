import { messageOf } from '@shared/errors';
import type { RegisterSource } from '@shared/register/source';
import { useEffect, useState } from 'react';
import { request } from '../state/api';
import type { Query } from '../state/query';

/** A stored register never changes and may take seconds to read, so the last one is kept. */
let last: { hash: string; source: Promise<RegisterSource | null> } | undefined;

/** Null when the register is not on this laptop. */
export function useRegisterSource(hash: string): Query<RegisterSource | null> {
  const [answer, setAnswer] = useState<Query<RegisterSource | null> & { hash: string }>();
  useEffect(() => {
    if (last?.hash !== hash) last = { hash, source: request('register.stored', { hash }) };
    let isWanted = true;
    const accept = (result: Query<RegisterSource | null>): void => {
      if (!result.data) last = undefined;
      if (isWanted) setAnswer({ ...result, hash });
    };
    last.source.then(
      (data) => accept({ data }),
      (error: unknown) => accept({ error: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [hash]);
  return answer?.hash === hash ? answer : {};
}
