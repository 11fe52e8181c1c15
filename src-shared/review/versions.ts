// A sign-off names every entry that it covers. The log only grows, so a signed version can always be drawn again.
import { type Entry, type RunRecord, entriesOf } from '../run/entries';

export type SignOff = Extract<Entry, { kind: 'sign_off' }>;

export interface RunVersion {
  number: number;
  /** When its last entry was made. */
  at: string;
  /** Of what was signed. Null for a draft. */
  digest: string | null;
  signed_by: { author: string; at: string; key: string | null }[];
}

type Log = Pick<RunRecord, 'inputs' | 'entries'>;

export function signable({ entries }: Pick<Log, 'entries'>): Entry[] {
  return entries.filter(({ kind }) => kind !== 'sign_off');
}

/** People who sign the same contents sign one version. Oldest first. */
function signOffsByVersion(log: Log): SignOff[][] {
  return [...Map.groupBy(entriesOf(log, 'sign_off'), ({ digest }) => digest).values()];
}

export function versionsOf(log: Log): { version: RunVersion; signed_versions: RunVersion[] } {
  const entries = signable(log);
  const timeOf = (some: Entry[]): string => some.at(-1)?.at ?? log.inputs.created_at;
  const signed = signOffsByVersion(log).map((own, index) => {
    const ids = new Set(own[0]?.entries);
    const covered = entries.filter(({ id }) => ids.has(id));
    const version: RunVersion = {
      number: index + 1,
      at: timeOf(covered),
      digest: own[0]?.digest ?? null,
      signed_by: own.map(({ author, at, signature }) => ({ author, at, key: signature?.key ?? null })),
    };
    return { version, isCurrent: covered.length === entries.length };
  });
  const draft = { number: signed.length + 1, at: timeOf(entries), digest: null, signed_by: [] };
  return {
    version: signed.find(({ isCurrent }) => isCurrent)?.version ?? draft,
    signed_versions: signed.map(({ version }) => version),
  };
}

/** The record as it was signed, with the sign-offs up to that version. Null if there is no such version. */
export function signedRecord(
  record: RunRecord,
  number: number,
): { record: RunRecord; status: SignOff['status'] } | null {
  const versions = signOffsByVersion(record);
  const first = versions[number - 1]?.[0];
  if (!first) return null;
  const ids = new Set([...first.entries, ...versions.slice(0, number).flatMap((own) => own.map(({ id }) => id))]);
  return { record: { ...record, entries: record.entries.filter(({ id }) => ids.has(id)) }, status: first.status };
}

/** `day` writes a time as the reader's page does. */
export function versionInWords({ number, signed_by }: RunVersion, day: (iso: string) => string): string {
  if (signed_by.length === 0) return `Version ${number}: a draft, not signed off.`;
  return `Version ${number}, signed off by ${signed_by.map(({ author, at }) => `${author} on ${day(at)}`).join(', and by ')}.`;
}
