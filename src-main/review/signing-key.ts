// This laptop's Ed25519 key. It is made on first use, and is never in a back-up or an export.
import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import type { App } from '../app';
import { whileLocked } from '../store/ownership';
import { writeDurably } from '../store/staging';

const [SEALED, PLAIN] = ['signing-key.sealed', 'signing-key.pem'];

export interface SigningKey {
  /** In hexadecimal. */
  publicKey: string;
  /** As PEM. */
  privateKey: string;
  held: 'keychain' | 'file';
}

function keyOf(privateKey: string, held: SigningKey['held']): SigningKey {
  const { x = '' } = createPublicKey(createPrivateKey(privateKey)).export({ format: 'jwk' });
  return { publicKey: Buffer.from(x, 'base64url').toString('hex'), privateKey, held };
}

export function signingKey({ dataFolder: folder, keychain }: Pick<App, 'dataFolder' | 'keychain'>): SigningKey {
  const stored = (): string | undefined => [SEALED, PLAIN].find((name) => existsSync(path.join(folder, name)));
  const make = (): string => {
    const pem = String(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));
    const name = keychain.isAvailable() ? SEALED : PLAIN;
    writeDurably(folder, name, name === SEALED ? keychain.seal(pem) : pem);
    return name;
  };
  const name = stored() ?? whileLocked(folder, 'creation', () => stored() ?? make());
  const file = path.join(folder, name);
  try {
    return name === SEALED
      ? keyOf(keychain.unsealFile(file) ?? '', 'keychain')
      : keyOf(readFileSync(file, 'utf8'), 'file');
  } catch {
    // A new key made in silence would make colleagues' apps warn about this user.
    const remedy = name === SEALED ? 'Unlock the keychain that sealed it, or delete' : 'Delete';
    throw new Refusal(`This laptop’s signing key cannot be read. ${remedy} ${file} to start with a new key.`);
  }
}
