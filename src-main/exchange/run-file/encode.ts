import { viewRun } from '@shared/run/view';
import { Encrypter } from 'age-encryption';
import { hashJson } from '../../hash';
import type { Bundle } from './bundle';
import { assertWithinLimit } from './size';

export interface Packing {
  bundle: Bundle;
  passphrase?: string;
}

export async function encodeRunFile({ bundle, passphrase }: Packing): Promise<Uint8Array> {
  const { status, contents, inputs, passages, entries, transcripts, documents } = bundle;
  const record = {
    contents,
    inputs,
    passages,
    events: entries.map((entry) => ({ hash: hashJson(entry), entry })),
    transcripts,
    documents: documents.map(({ hash, bytes }) => ({ hash, base64: Buffer.from(bytes).toString('base64') })),
  };
  const body = { ...viewRun(bundle, { status, activities: [] }), record };
  let bytes: Uint8Array = Buffer.from(`${JSON.stringify({ ...body, hash: hashJson(body) }, null, 1)}\n`);
  if (passphrase !== undefined) {
    const encrypter = new Encrypter();
    encrypter.setPassphrase(passphrase.normalize());
    bytes = await encrypter.encrypt(bytes);
  }
  assertWithinLimit(bytes.length);
  return bytes;
}
