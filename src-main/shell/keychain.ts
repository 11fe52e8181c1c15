import { readFileSync } from 'node:fs';
import { safeStorage } from 'electron';
import type { Keychain } from '../system/keychain';
import { PLATFORM } from '../system/platform';

/** Without a keyring, Linux "encrypts" with a fixed password, which protects nothing. */
function hasKeyring(): boolean {
  const weak = PLATFORM.mayLackKeyring && ['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend());
  return !weak && safeStorage.isEncryptionAvailable();
}

export const systemKeychain: Keychain = {
  isAvailable: hasKeyring,
  seal: (text) => safeStorage.encryptString(text),
  unsealFile: (file) => {
    try {
      const sealed = readFileSync(file);
      return hasKeyring() ? safeStorage.decryptString(sealed) : null;
    } catch {
      return null;
    }
  },
};
