import type { RequestInput, RequestName, Responses } from '@shared/contract';
import { messageOf } from '@shared/errors';
import type { Settings } from '@shared/workspace';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { request } from './api';

const useChanges = create(() => ({ version: 0 }));

/** Makes every live query ask again. */
export function noteChange(): void {
  useChanges.setState(({ version }) => ({ version: version + 1 }));
}

export interface Query<Value> {
  data?: Value;
  error?: string;
}

/** A live query follows the stored data. A costly one is given an `edition`, and asks again only when that changes. */
export function useQuery<Name extends RequestName>(
  name: Name,
  input: RequestInput<Name> | null,
  edition?: number,
): Query<Responses[Name]> {
  const key = JSON.stringify(input);
  const version = useChanges((changes) => edition ?? changes.version);
  const [answer, setAnswer] = useState<Query<Responses[Name]> & { key: string; asked: number }>();
  useEffect(() => {
    const parsed = JSON.parse(key) as RequestInput<Name> | null;
    if (parsed === null) return;
    const asked = performance.now();
    const accept = (result: Query<Responses[Name]>): void =>
      setAnswer((last) => (last && last.asked > asked ? last : { ...result, key, asked }));
    request(name, parsed).then(
      (data) => accept({ data }),
      (error: unknown) => accept({ error: messageOf(error) }),
    );
  }, [name, key, version]);
  return answer?.key === key ? answer : {};
}

export function useSettings(): Settings | undefined {
  return useQuery('settings.get', {}).data;
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  await request('settings.set', { ...(await request('settings.get', {})), ...change });
}
