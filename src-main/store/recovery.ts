// Back-up, restore, and what happens to a damaged database. No database is ever overwritten.
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import Database from 'better-sqlite3';
import { errorCode, replaceFile } from '../files';
import { type Db, databaseFile, formatOf, openDatabase } from './database';

export function isDamagedDatabase(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));
}

export async function backUp(db: Db, file: string): Promise<void> {
  if (path.resolve(file).startsWith(db.name)) throw new Refusal('That is the database itself. Choose another file.');
  await replaceFile(file, async (partial) => {
    await db.backup(partial);
    await chmod(partial, 0o600);
  });
}

/** Moves the closed database, with its log, into a new folder, and returns that folder. */
export function setAside(folder: string): string {
  const aside = path.join(folder, 'set-aside', new Date().toISOString().replaceAll(':', '-'));
  mkdirSync(aside, { recursive: true, mode: 0o700 });
  // The log goes first: left behind, it would be applied to the next database.
  for (const file of ['-shm', '-wal', ''].map((suffix) => databaseFile(folder) + suffix))
    if (existsSync(file)) renameSync(file, path.join(aside, path.basename(file)));
  return aside;
}

/** No file can give consent, not even a back-up. */
function vet(file: string): void {
  const db = new Database(file);
  try {
    const isOurs = formatOf(db) > 0 && db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'run_inputs'").get();
    if (!isOurs) throw new Refusal('It is not a Dissensus back-up.');
    if (db.pragma('integrity_check', { simple: true }) !== 'ok') throw new Refusal('The back-up is damaged.');
    db.exec('DELETE FROM consents');
  } catch (error) {
    throw isDamagedDatabase(error) ? new Refusal('It is damaged, or not a Dissensus back-up.') : error;
  } finally {
    db.close();
  }
}

/** Closes `db`, sets it aside, and opens a copy of the back-up, or with none an empty database. */
export function restore(db: Db, backup: string | null): { db: Db; aside: string } {
  const folder = path.dirname(db.name);
  const staged = path.join(folder, 'restoring.db');
  try {
    if (backup !== null) {
      if (!existsSync(backup)) throw new Refusal('There is no such file. Check its name and folder.');
      copyFileSync(backup, staged);
      vet(staged);
    }
    db.close();
    const aside = setAside(folder);
    if (backup !== null) renameSync(staged, databaseFile(folder));
    return { db: openDatabase(folder), aside };
  } finally {
    rmSync(staged, { force: true });
  }
}
