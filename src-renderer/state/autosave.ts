import { messageOf } from '@shared/errors';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { z } from 'zod';
import { request } from './api';
import { noteChange, useQuery } from './query';
import { toast } from './toasts';

export interface Autosave<Value> {
  /** Undefined until a stored draft has been looked for. */
  value: Value | undefined;
  /** It differs from what it was when the form opened. */
  isChanged: boolean;
  /** What is typed is what a run would use. */
  isSaved: boolean;
  /** Why what is typed cannot be saved yet. */
  problem: string | null;
  change: (part: Partial<Value>) => void;
  /** Goes back to what was saved when the form opened. */
  undo: () => void;
  /** Drops the draft, once its content is stored or deleted by other means. */
  forget: () => Promise<void>;
}

interface Options<Value> {
  /** Deleting this entity takes the draft with it. */
  entity?: string;
  /** Absent for something new, which is only a draft until the user saves it. */
  save?: (value: Value) => Promise<unknown>;
}

/** Form state that is saved as it is typed. What cannot be saved yet is kept as a draft, and survives a restart. */
export function useAutosave<Value extends object>(
  key: string,
  schema: z.ZodType<Value>,
  saved: Value,
  { entity, save }: Options<Value>,
): Autosave<Value> {
  const stored = useQuery('drafts.get', { key }, 0);
  const [before, setBefore] = useState<Value>();
  const opened = before ?? saved;
  const [typed, setTyped] = useState<Value>();
  const [outcome, setOutcome] = useState<{ of: Value; problem: string | null }>();
  const queue = useRef<{ latest?: Value; ended: Promise<void> }>({ ended: Promise.resolve() });
  const restored = stored.data ? schema.safeParse(JSON.parse(stored.data)).data : undefined;
  const own = typed ?? restored;

  const writeDraft = (value: Value | null): Promise<void> =>
    request('drafts.set', { key, entity: entity ?? null, run: null, text: value && JSON.stringify(value) });
  const keep = (value: Value): void => {
    const write = async (): Promise<void> => {
      // Only the last of several quick changes is written.
      if (queue.current.latest !== value) return;
      const problem = save ? await save(value).then(() => null, messageOf) : null;
      await writeDraft(value !== opened && (problem || !save) ? value : null);
      setOutcome({ of: value, problem });
      noteChange();
    };
    setBefore(opened);
    setTyped(value);
    queue.current = {
      latest: value,
      ended: queue.current.ended.then(write).catch((error: unknown) => toast(messageOf(error), 'problem')),
    };
  };
  // A draft from an earlier day is tried again, which also finds what is wrong with it.
  const retry = useEffectEvent(() => keep(restored ?? opened));
  useEffect(() => {
    if (stored.data) queueMicrotask(retry);
  }, [stored.data]);

  return {
    value: stored.data === undefined && !stored.error ? undefined : (own ?? saved),
    isChanged: own !== undefined && JSON.stringify(own) !== JSON.stringify(opened),
    isSaved: own === undefined || (outcome?.of === own && outcome.problem === null),
    problem: outcome?.problem ?? null,
    change: (part) => keep({ ...(queue.current.latest ?? own ?? saved), ...part }),
    undo: () => keep(opened),
    forget: async () => {
      queue.current.latest = undefined;
      await queue.current.ended;
      await writeDraft(null);
    },
  };
}
