import { viewRun } from '@shared/run/view';
import { Encrypter } from 'age-encryption';
import { hashJson } from '../../hash';
import type { SigningKey } from '../../signing-key';
import type { Bundle } from './bundle';
import { sealRun, signFile } from './signatures';
import { assertWithinLimit } from './size';

export interface Packing {
  bundle: Bundle;
  passphrase?: string;
  /** The run itself is sealed only by the laptop that made it. */
  signer?: { name: string; key: SigningKey; madeTheRun: boolean };
}

export async function encodeRunFile({ bundle, passphrase, signer }: Packing): Promise<Uint8Array> {
  const { status, contents, inputs, passages, entries, transcripts, documents } = bundle;
  const seals = signer?.madeTheRun ? [sealRun(bundle, signer.name, signer.key)] : (bundle.seals ?? []);
  const record = {
    contents,
    inputs,
    passages,
    events: entries.map((entry) => ({ hash: hashJson(entry), entry })),
    transcripts,
    documents: documents.map(({ hash, bytes }) => ({ hash, base64: Buffer.from(bytes).toString('base64') })),
    ...(seals.length > 0 && { seals }),
  };
  const body = { ...viewRun(bundle, { status, activities: [] }), record };
  const hash = hashJson(body);
  const signature = signer && signFile(hash, signer.name, signer.key);
  let bytes: Uint8Array = Buffer.from(`${JSON.stringify({ ...body, hash, signature }, null, 1)}\n`);
  if (passphrase !== undefined) {
    const encrypter = new Encrypter();
    encrypter.setPassphrase(passphrase.normalize());
    bytes = await encrypter.encrypt(bytes);
  }
  assertWithinLimit(bytes.length);
  return bytes;
}
