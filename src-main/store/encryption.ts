// Turns encryption of the data folder on and off. One rename of the database decides each, and the order of the rest
// keeps this true through a kill: while the database is plain, no key is needed for anything.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { type DataKey, isPlainDatabase, saltOf, subkey } from './cipher';
import { decryptCopies, encryptCopies } from './copies';
import { isDamagedDatabase } from '../system/damage';
import { copyDatabase, databaseFile, withConnection } from './database';
import { discard, moveDurably, withStagedFile, writeDurably } from './staging';

/** Lets a wrong passphrase be told from a damaged database. It holds no secret. */
const CHECK_FILE = 'encryption.json';
export const SEALED_KEY_FILE = 'data-key.sealed';
const checkSchema = z.object({ salt: z.hex(), check: z.hex() });

function readCheck(folder: string): z.infer<typeof checkSchema> | null {
  try {
    return checkSchema.parse(JSON.parse(readFileSync(path.join(folder, CHECK_FILE), 'utf8')));
  } catch {
    // The database has its salt too, so losing this file loses nothing.
    return null;
  }
}

function checkOf(key: DataKey): string {
  return subkey(key, 'check').toString('hex');
}

export function rememberCheck(folder: string, key: DataKey): void {
  if (readCheck(folder)?.check === checkOf(key)) return;
  writeDurably(folder, CHECK_FILE, JSON.stringify({ salt: key.salt, check: checkOf(key) }));
}

export function hasCheck(folder: string): boolean {
  return existsSync(path.join(folder, CHECK_FILE));
}

export function forgetKey(folder: string): void {
  for (const name of [SEALED_KEY_FILE, CHECK_FILE]) rmSync(path.join(folder, name), { force: true });
}

/** The salt of the folder's key, or null if the folder is not encrypted. */
export function folderSalt(folder: string): string | null {
  const file = databaseFile(folder);
  if (!existsSync(file)) return readCheck(folder)?.salt ?? null;
  return isPlainDatabase(file) ? null : (saltOf(file) ?? readCheck(folder)?.salt ?? null);
}

export function isRightKey(folder: string, key: DataKey): boolean {
  const storedCheck = readCheck(folder);
  if (storedCheck?.salt === key.salt && storedCheck.check === checkOf(key)) return true;
  if (!existsSync(databaseFile(folder)) || saltOf(databaseFile(folder)) !== key.salt) return false;
  try {
    withConnection(databaseFile(folder), key, (db) => db.pragma('user_version'));
    return true;
  } catch (error) {
    if (isDamagedDatabase(error)) return false;
    throw error;
  }
}

function rewriteDatabase(folder: string, from: DataKey | null, to: DataKey | null, justBefore: () => void): void {
  const file = databaseFile(folder);
  withStagedFile(folder, (staged) => {
    // Empty, the log can be removed, and so cannot be applied to the new file.
    withConnection(file, from, (db) => {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
        throw new Error('Another program is reading the database. Close it and try again.');
    });
    copyDatabase({ file, key: from }, { file: staged, key: to });
    if (withConnection(staged, to, (db) => db.pragma('quick_check(1)', { simple: true })) !== 'ok')
      throw new Error('The new database did not read back whole, so nothing was changed. Check the disk.');
    justBefore();
    for (const log of ['-shm', '-wal']) discard(file + log);
    moveDurably(staged, file);
  });
}

/** The database must be closed, and this process alone in the folder. */
export function encryptFolder(folder: string, key: DataKey): void {
  rememberCheck(folder, key);
  rewriteDatabase(folder, null, key, () => {});
  encryptCopies(folder, key);
}

/** Returns the copies that stay encrypted, because they are damaged or have another passphrase. */
export function decryptFolder(folder: string, key: DataKey): string[] {
  let kept: string[] = [];
  rewriteDatabase(folder, key, null, () => (kept = decryptCopies(folder, key)));
  forgetKey(folder);
  return kept;
}
