import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { safeStorage } from 'electron';
import type { Secrets } from '../app';

/** Without a keyring, Linux "encrypts" with a fixed password, which protects nothing. */
function hasKeyring(): boolean {
  const weak =
    process.platform === 'linux' && ['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend());
  return !weak && safeStorage.isEncryptionAvailable();
}

export function createSecrets(dataFolder: string): Secrets {
  const file = path.join(dataFolder, 'anthropic-key.sealed');
  let inMemory: string | null = null;

  const fromKeychain = (): string | null => {
    try {
      return existsSync(file) && hasKeyring() ? safeStorage.decryptString(readFileSync(file)) : null;
    } catch {
      // Sealed by another keyring. The app then says that no key is set, and a new one replaces it.
      return null;
    }
  };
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
      if (key !== null && hasKeyring()) writeFileSync(file, safeStorage.encryptString(key), { mode: 0o600 });
      else rmSync(file, { force: true });
    },
    status: () => ({ source: source(), keyring: hasKeyring() }),
  };
}
