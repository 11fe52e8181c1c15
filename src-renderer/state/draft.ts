import { messageOf } from '@shared/errors';
import { useState } from 'react';
import type { z } from 'zod';
import { request } from './api';
import { useQuery } from './query';
import { toast } from './toasts';

export interface Draft<Value> {
  /** Undefined until a stored draft has been looked for. */
  value: Value | undefined;
  isChanged: boolean;
  change: (part: Partial<Value>) => void;
  discard: () => void;
}

/** Form state that is stored as it is typed, and so survives a restart. It is deleted with its entity or run. */
export function useDraft<Value extends object>(
  key: string,
  schema: z.ZodType<Value>,
  saved: Value,
  { entity = null, run = null }: { entity?: string | null; run?: string | null } = {},
): Draft<Value> {
  const stored = useQuery('drafts.get', { key }, 0);
  const [typed, setTyped] = useState<{ key: string; value: Value | null }>();
  const restored = stored.data ? schema.safeParse(JSON.parse(stored.data)).data : undefined;
  const own = typed?.key === key ? typed.value : restored;
  const keep = (value: Value | null): void => {
    setTyped({ key, value });
    request('drafts.set', { key, entity, run, text: value && JSON.stringify(value) }).catch((error: unknown) =>
      toast(messageOf(error), 'problem'),
    );
  };
  return {
    value: stored.data === undefined && !stored.error ? undefined : (own ?? saved),
    isChanged: Boolean(own),
    change: (part) => keep({ ...(own ?? saved), ...part }),
    discard: () => keep(null),
  };
}
