import { z } from 'zod';

export const DATA_PASSPHRASE = 'DISSENSUS_DATA_PASSPHRASE';

export const newPassphraseSchema = z.string().min(8, 'must have at least 8 characters');

export interface DataStatus {
  folder: string;
  /** The folder to which a damaged database was moved at this start. */
  damaged: string | null;
  /** What this start found interrupted, and did about it. */
  recovered: string[];
  encrypted: boolean;
  /** Whether this laptop has a keychain that could hold the key, and whether it does. */
  keychain: 'none' | 'available' | 'holds the key';
}

export interface Restored {
  set_aside: string;
  /** Runs in the back-up that cannot be read. */
  damaged_runs: string[];
}

export function restoredInWords({ set_aside, damaged_runs }: Restored): string {
  const damaged = damaged_runs.length > 0 ? ` These runs in it are damaged: ${damaged_runs.join(', ')}.` : '';
  return `Restored.${damaged} The earlier database is in ${set_aside}.`;
}

export function decryptedInWords(stillEncrypted: string[]): string {
  const kept = stillEncrypted.map((file) => ` ${file} could not be decrypted, and stays as it was.`);
  return `The data folder is no longer encrypted. Earlier back-ups still need the passphrase.${kept.join('')}`;
}

export const NO_WAY_BACK = 'Nobody can recover a lost passphrase, or the data without it.';
