import { messageOf } from '@shared/errors';
import type { Setting } from '@shared/pathways/changes';
import type { WhatIfRow } from '@shared/what-if/rows';
import { useEffect, useRef, useState } from 'react';
import { request } from '../state/api';

interface Scored {
  rows?: WhatIfRow[];
  error?: string;
}

/** One request is out at a time, and only the latest settings follow it, so a slider never builds up a queue. */
export function useWhatIfRows(run: string, revision: string | null, settings: Setting[]): Scored {
  const [scored, setScored] = useState<Scored>({});
  const latest = useRef(Promise.resolve());
  useEffect(() => {
    let isOvertaken = false;
    latest.current = latest.current.then(async () => {
      if (isOvertaken) return;
      await request('whatIf.rows', { run, settings }).then(
        (rows) => setScored({ rows }),
        (error: unknown) => setScored({ error: messageOf(error) }),
      );
    });
    return () => void (isOvertaken = true);
  }, [run, revision, settings]);
  return scored;
}
