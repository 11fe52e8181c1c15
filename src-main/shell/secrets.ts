import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Secrets } from '../app';
import { systemKeychain } from './keychain';

const hasKeyring = systemKeychain.isAvailable;

export function createSecrets(dataFolder: string): Secrets {
  const file = path.join(dataFolder, 'anthropic-key.sealed');
  let inMemory: string | null = null;

  // If another keyring sealed it, the app says that no key is set, and a new one replaces it.
  const fromKeychain = (): string | null => systemKeychain.unsealFile(file);
  const sources = {
    environment: () => process.env.ANTHROPIC_API_KEY?.trim() || null,
    memory: () => inMemory,
    keychain: fromKeychain,
  };
  const source = (): keyof typeof sources | null =>
    (['memory', 'environment', 'keychain'] as const).find((name) => sources[name]()) ?? null;

  return {
    key: () => sources[source() ?? 'memory'](),
    set: (key) => {
      inMemory = key !== null && !hasKeyring() ? key : null;
      if (key !== null && hasKeyring()) writeFileSync(file, systemKeychain.seal(key), { mode: 0o600 });
      else rmSync(file, { force: true });
    },
    status: () => ({ source: source(), keyring: hasKeyring() }),
  };
}
