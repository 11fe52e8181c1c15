// Finds the key of an encrypted data folder: in the keychain, or from a passphrase.
import path from 'node:path';
import { Refusal } from '@shared/errors';
import type { Keychain } from '../system/keychain';
import { type DataKey, deriveKey } from './cipher';
import { SEALED_KEY_FILE, isRightKey } from './encryption';
import { writeDurably } from './staging';

export function keepInKeychain(folder: string, keychain: Keychain, key: DataKey): void {
  writeDurably(folder, SEALED_KEY_FILE, keychain.seal(key.secret));
}

export function keyFromKeychain(folder: string, keychain: Keychain, salt: string): DataKey | null {
  const secret = keychain.unsealFile(path.join(folder, SEALED_KEY_FILE));
  return secret !== null && isRightKey(folder, { salt, secret }) ? { salt, secret } : null;
}

export async function keyFromPassphrase(folder: string, passphrase: string, salt: string): Promise<DataKey> {
  const key = await deriveKey(passphrase, salt);
  if (!isRightKey(folder, key)) throw new Refusal('The passphrase is wrong. The data folder is untouched.');
  return key;
}
