import { Encrypter } from 'age-encryption';
import { hashJson } from '../../system/hash';
import { type SigningKey, sealRun, signFile } from '../../review';
import type { Bundle } from './bundle';
import { assertWithinLimit } from './size';
import { fileBody } from './body';

export interface Packing {
  bundle: Bundle;
  passphrase?: string;
  /** The run itself is sealed only by the laptop that made it. */
  signer?: { name: string; key: SigningKey; madeTheRun: boolean };
}

export async function encodeRunFile({ bundle, passphrase, signer }: Packing): Promise<Uint8Array> {
  const body = fileBody({
    ...bundle,
    documents: bundle.documents.map(({ hash, bytes }) => ({ hash, base64: Buffer.from(bytes).toString('base64') })),
    seals: signer?.madeTheRun ? [sealRun(bundle, signer.name, signer.key)] : bundle.seals,
  });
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
