// Reads a run file, trusting nothing in it. It runs in a worker, and touches no stored data.
import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { dateTime } from '@shared/format';
import { describeProblems, plainWords } from '@shared/problems';
import { entriesOf } from '@shared/run/entries';
import { mapFiguresSchema, notesSchema, runFileSchema } from '@shared/run/file';
import { RUN_FORMAT, viewRun } from '@shared/run/view';
import { Decrypter } from 'age-encryption';
import { z } from 'zod';
import { hashBytes, hashJson } from '../../system/hash';
import type { Bundle } from './bundle';
import { checkRecord } from './checks';
import { ASK_AGAIN, altered } from './checks/contradiction';
import { eventSignatureHolds, fileSignatureHolds, identityOf, sealHolds, spreadOut, versionDigest } from '../../review';

const AGE_HEADER = 'age-encryption.org/';

export function isEncrypted(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, AGE_HEADER.length)).toString() === AGE_HEADER;
}

export async function decrypt(bytes: Uint8Array, passphrase: string): Promise<Uint8Array> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase.normalize());
  return decrypter.decrypt(bytes).catch((error: unknown) => {
    const wrongPassphrase = String(error).includes('no identity matched');
    throw wrongPassphrase ? new Refusal('The passphrase is wrong.') : altered('it is cut short or does not decrypt');
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\s*(\{|$)/.test(text)) throw new Refusal('It is not a Dissensus run file.');
    throw new Refusal(`It is cut short or damaged: its JSON is not whole. ${ASK_AGAIN}`);
  }
}

const formatSchema = z.object({ format: z.int().positive() });
const sealedSchema = z.looseObject({
  hash: z.string(),
  record: z.looseObject({ events: z.array(z.looseObject({ hash: z.string(), entry: z.unknown() })) }),
});

function hashesTo(value: unknown, hash: string): boolean {
  try {
    return hashJson(value) === hash;
  } catch {
    // What has no canonical form, such as 1e999, was never exported.
    return false;
  }
}

/** Hashes are of the JSON as written, so that they hold whatever later versions make of it. */
function assertSealed(json: unknown): void {
  const format = formatSchema.safeParse(json).data?.format;
  if (format === undefined) throw new Refusal('It is not a Dissensus run file.');
  if (format > RUN_FORMAT)
    throw new Refusal(`It is from a newer Dissensus (format ${format}). Update the app to open it.`);
  const sealed = sealedSchema.safeParse(json);
  if (!sealed.success) throw new Refusal('It holds no record with hashes. A run file is made by exporting a run.');
  const { hash, signature: _signature, ...body } = sealed.data;
  const broken = body.record.events.findIndex((event) => !hashesTo(event.entry, event.hash));
  if (broken >= 0) throw altered(`event ${broken + 1} does not match its hash`);
  if (!hashesTo(body, hash)) throw altered('the record does not match its hash');
}

function assertCoherent(bundle: Bundle): void {
  const { inputs, passages, entries, transcripts, documents } = bundle;
  for (const items of [inputs.agents, passages, entries])
    if (unique(items.map(({ id }) => id)).length < items.length) throw altered('it uses one id twice');
  if (entries.some((entry) => entry.gaps && !(entry.redacted_from && spreadOut(entry))))
    throw altered('an event’s gaps are not where it says');
  const calls = new Map(entriesOf(bundle, 'call').map((call) => [call.id, call]));
  for (const { call, ...transcript } of transcripts) {
    const made = calls.get(call);
    if (!made) throw altered('a transcript belongs to no call');
    if (!hashesTo(transcript, made.transcript_hash))
      throw altered(`the transcript of ${dateTime(made.at)} does not match its hash`);
  }
  for (const { hash, bytes } of documents)
    if (hashBytes(bytes) !== hash || !inputs.documents.some((document) => document.hash === hash))
      throw altered('a document is not the one that the run read');
}

function assertSigned(bundle: Bundle): void {
  const run = identityOf(bundle.inputs);
  const forged = bundle.entries.find((entry) => !eventSignatureHolds(run, entry));
  if (forged) throw altered(`the ${forged.kind} of ${dateTime(forged.at)} does not match its signature`);
  for (const { entries, digest, signature, at } of entriesOf(bundle, 'sign_off'))
    if (!signature || versionDigest(bundle, entries) !== digest)
      throw altered(`the version signed off on ${dateTime(at)} is not as it was signed`);
  const named = new Set(entriesOf(bundle, 'sign_off').map(({ paper }) => paper));
  if (bundle.papers?.some((paper) => !named.has(hashJson(paper))))
    throw altered('a paper is not the one that was signed');
  if (bundle.seals?.some((seal) => !sealHolds(bundle, seal))) throw altered('the run is not as its maker signed it');
}

export function decodeRunFile(bytes: Uint8Array, onProgress: (fraction: number) => void = () => {}): Bundle {
  const json = parseJson(new TextDecoder().decode(bytes));
  assertSealed(json);
  const parsed = runFileSchema.safeParse(json, { error: plainWords });
  if (!parsed.success) throw altered(describeProblems(parsed.error));
  const { hash: fileHash, signature } = parsed.data;
  if (signature && !fileSignatureHolds(fileHash, signature)) throw altered('it does not match its signature');
  const { events, documents, ...record } = parsed.data.record;
  const bundle: Bundle = {
    ...record,
    status: parsed.data.status,
    entries: events.map(({ entry }) => entry),
    documents: documents.map(({ hash, base64 }) => ({ hash, bytes: Buffer.from(base64, 'base64') })),
    ...(signature && { sender: { name: signature.name, key: signature.key } }),
  };
  assertCoherent(bundle);
  assertSigned(bundle);
  const checked = checkRecord(bundle, onProgress);
  const { id, map, annotations, conclusions } = viewRun(bundle, { status: bundle.status, activities: [] });
  if (id !== parsed.data.id || hashJson(mapFiguresSchema.parse(map)) !== hashJson(parsed.data.map))
    throw altered('its map does not follow from its replies');
  // Scripts read these without the app, so they must not say anything that the record does not.
  if (
    hashJson(notesSchema.parse([...annotations, ...conclusions])) !==
    hashJson([...parsed.data.annotations, ...parsed.data.conclusions])
  )
    throw altered('its notes do not follow from its events');
  return { ...bundle, checked };
}
