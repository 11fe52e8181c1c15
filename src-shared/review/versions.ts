// A sign-off names every entry that it covers, its version's number, and the paper that was signed.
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

export interface SignedVersion {
  number: number;
  signOffs: [SignOff, ...SignOff[]];
}

export function signable({ entries }: Pick<Log, 'entries'>): Entry[] {
  return entries.filter(({ kind }) => kind !== 'sign_off');
}

/**
 * People who sign the same contents sign one version. Two versions that were signed apart can have one number, and
 * each keeps it. A sign-off of formats 3 and 4 has none, and is counted among its own kind.
 */
export function signedVersions(log: Log): SignedVersion[] {
  const all = entriesOf(log, 'sign_off');
  const unnumbered = [...new Set(all.flatMap(({ number, digest }) => (number ? [] : digest)))];
  const numberOf = ({ number, digest }: SignOff): number => number ?? unnumbered.indexOf(digest) + 1;
  return [...Map.groupBy(all, (each) => `${numberOf(each)} ${each.digest}`).values()]
    .flatMap(([first, ...rest]): SignedVersion[] =>
      first ? [{ number: numberOf(first), signOffs: [first, ...rest] }] : [],
    )
    .toSorted((a, b) => a.number - b.number);
}

export function versionsOf(log: Log): { version: RunVersion; signed_versions: RunVersion[] } {
  const entries = signable(log);
  const timeOf = (some: Entry[]): string => some.at(-1)?.at ?? log.inputs.created_at;
  const signed = signedVersions(log).map(({ number, signOffs }) => {
    const ids = new Set(signOffs[0].entries);
    const covered = entries.filter(({ id }) => ids.has(id));
    const version: RunVersion = {
      number,
      at: timeOf(covered),
      digest: signOffs[0].digest,
      signed_by: signOffs.map(({ author, at, signature }) => ({ author, at, key: signature?.key ?? null })),
    };
    return { version, isCurrent: covered.length === entries.length };
  });
  const draft = { number: (signed.at(-1)?.version.number ?? 0) + 1, at: timeOf(entries), digest: null, signed_by: [] };
  return {
    version: signed.findLast(({ isCurrent }) => isCurrent)?.version ?? draft,
    signed_versions: signed.map(({ version }) => version),
  };
}

/** The record as it was signed, with the sign-offs of that version and of those that led to it. */
export function signedRecord(record: RunRecord, { number, signOffs }: SignedVersion): RunRecord {
  const covered = new Set(signOffs[0].entries);
  const earlier = signedVersions(record).flatMap((each) =>
    each.number < number && each.signOffs[0].entries.every((id) => covered.has(id)) ? each.signOffs : [],
  );
  const ids = new Set([...covered, ...[...earlier, ...signOffs].map(({ id }) => id)]);
  return { ...record, entries: record.entries.filter(({ id }) => ids.has(id)) };
}

/** `day` writes a time as the reader's page does. */
export function versionInWords({ number, signed_by }: RunVersion, day: (iso: string) => string): string {
  if (signed_by.length === 0) return `Version ${number}: a draft, not signed off.`;
  return `Version ${number}, signed off by ${signed_by.map(({ author, at }) => `${author} on ${day(at)}`).join(', and by ')}.`;
}
