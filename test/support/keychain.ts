import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Keychain } from '@main/system/keychain';

/** Stands in for the system's, which a test machine lacks. It opens only what it sealed itself. */
export function fakeKeychain(isAvailable = true): Keychain {
  const held = new Map<string, string>();
  return {
    isAvailable: () => isAvailable,
    seal: (text) => {
      const token = randomBytes(16).toString('hex');
      held.set(token, text);
      return Buffer.from(token);
    },
    unsealFile: (file) => (existsSync(file) ? (held.get(readFileSync(file, 'utf8')) ?? null) : null),
  };
}
