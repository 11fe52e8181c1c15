// What is signed, and how it is checked. Each statement names its purpose and its run, so none can stand in for another.
import { createPublicKey, sign, verify } from 'node:crypto';
import type { Entry, RunRecord } from '@shared/run/entries';
import type { RunInputs } from '@shared/run/inputs';
import type { Seal, Signer } from '@shared/run/signature';
import { hashJson } from '../system/hash';
import type { SigningKey } from './signing-key';
import { originalHash } from './entry-wording';
import { fixedInputs } from './reading-notes';
import { outlineOf } from './entry-wording';

interface Signed {
  key: string;
  value: string;
}

function signed(statement: object, { publicKey, privateKey }: SigningKey): Signed {
  return { key: publicKey, value: sign(null, Buffer.from(hashJson(statement)), privateKey).toString('hex') };
}

function holds(statement: object, { key, value }: Signed): boolean {
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(key, 'hex').toString('base64url') };
  const publicKey = createPublicKey({ key: jwk, format: 'jwk' });
  return verify(null, Buffer.from(hashJson(statement)), publicKey, Buffer.from(value, 'hex'));
}

/** The outline is signed apart from the words, so that it can be checked in a copy that left words out. */
function eventStatement(run: string, entry: Entry, words: string): object {
  return { purpose: 'Dissensus event', run, words, outline: outlineOf(entry) };
}

/** The hash of a run's inputs, so that a note cannot be moved to another case under the same id. */
export function identityOf(inputs: RunInputs): string {
  return hashJson(fixedInputs(inputs));
}

export function signEvent(run: string, entry: Entry, key: SigningKey): Entry {
  const words = hashJson(entry);
  return { ...entry, signature: { ...signed(eventStatement(run, entry, words), key), words } };
}

export function eventSignatureHolds(run: string, entry: Entry): boolean {
  const { signature, ...rest } = entry;
  if (!signature) return true;
  const isWhole = entry.redacted_from === undefined;
  return (
    (!isWhole || hashJson(rest) === signature.words) && holds(eventStatement(run, entry, signature.words), signature)
  );
}

function runStatement(record: RunRecord, { name, entries, passages }: Omit<Seal, keyof Signed>): object {
  const byId = new Map(record.entries.map((entry) => [entry.id, entry]));
  const work = entries
    .map((id) => byId.get(id))
    .map((entry) => (entry ? [originalHash(entry), outlineOf(entry)] : null));
  return { purpose: 'Dissensus run', name, run: identityOf(record.inputs), work, passages };
}

/** Only passages that the file holds are named: a hash would let someone test a guess at the others. */
export function sealRun(record: RunRecord, name: string, key: SigningKey): Seal {
  const whole = record.passages.filter(({ withheld }) => withheld === undefined);
  const covered = {
    name,
    entries: record.entries.filter((entry) => !('author' in entry)).map(({ id }) => id),
    passages: Object.fromEntries(whole.map((passage) => [passage.id, hashJson(passage)])),
  };
  return { ...covered, ...signed(runStatement(record, covered), key) };
}

export function sealHolds(record: RunRecord, seal: Seal): boolean {
  const passagesAgree = record.passages.every(
    (passage) =>
      passage.withheld !== undefined || (seal.passages[passage.id] ?? hashJson(passage)) === hashJson(passage),
  );
  return passagesAgree && holds(runStatement(record, seal), seal);
}

/** What a sign-off commits to. It is the same for any copy of the run, whatever words that copy leaves out. */
export function versionDigest({ inputs, entries }: RunRecord, ids: string[]): string {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const covered = ids
    .toSorted()
    .map((id) => byId.get(id))
    .map((entry) => (entry ? [originalHash(entry), outlineOf(entry)] : null));
  return hashJson({ purpose: 'Dissensus version', run: identityOf(inputs), covered });
}

export function signFile(hash: string, name: string, key: SigningKey): Signer & Signed {
  return { name, ...signed({ purpose: 'Dissensus file', name, hash }, key) };
}

export function fileSignatureHolds(hash: string, signature: Signer & Signed): boolean {
  return holds({ purpose: 'Dissensus file', name: signature.name, hash }, signature);
}
