/** The system's own protection for secrets. */
export interface Keychain {
  isAvailable: () => boolean;
  seal: (text: string) => Uint8Array;
  /** Null if there is no such file, no keychain, or another keychain sealed it. */
  unsealFile: (file: string) => string | null;
}
