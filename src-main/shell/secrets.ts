import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Provider } from '@shared/model';
import type { Secrets } from '../models/access';
import { providerOf } from '../models/providers/registry';
import { systemKeychain } from './keychain';

const hasKeyring = systemKeychain.isAvailable;

export function createSecrets(dataFolder: string): Secrets {
  const fileOf = (provider: Provider): string => path.join(dataFolder, `${provider}-key.sealed`);
  const inMemory = new Map<Provider, string | null>();

  // If another keyring sealed it, the app says that no key is set, and a new one replaces it.
  const fromKeychain = (provider: Provider): string | null => systemKeychain.unsealFile(fileOf(provider));
  const sources = {
    environment: (provider: Provider) => process.env[providerOf(provider).abilities.key_variable ?? '']?.trim() || null,
    memory: (provider: Provider) => inMemory.get(provider) ?? null,
    keychain: fromKeychain,
  };
  const source = (provider: Provider): keyof typeof sources | null =>
    (['memory', 'environment', 'keychain'] as const).find((name) => sources[name](provider)) ?? null;

  return {
    key: (provider) => sources[source(provider) ?? 'memory'](provider),
    set: (provider, key) => {
      inMemory.set(provider, hasKeyring() ? null : key);
      if (key !== null && hasKeyring()) writeFileSync(fileOf(provider), systemKeychain.seal(key), { mode: 0o600 });
      else rmSync(fileOf(provider), { force: true });
    },
    status: (provider) => ({ source: source(provider), keyring: hasKeyring() }),
  };
}
