// Opens the data folder, after finishing or undoing whatever a kill interrupted.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { DataKey } from './cipher';
import { encryptCopies, plainCopies } from './copies';
import { isDamagedDatabase } from '../system/damage';
import { type Db, MIGRATIONS, openDatabase } from './database';
import { forgetKey, hasCheck, rememberCheck } from './encryption';
import { FolderInUse, type FolderLock } from './ownership';
import { finishRestore, hasLostDatabase, hasUnfinishedRestore, setAsideDamaged, setAsideFolder } from './recovery';
import { discard, leftovers, removeLeftovers } from './staging';

export interface Store {
  /** A restore replaces it, and so does turning encryption on or off. */
  db: Db;
  /** Null while the data folder is not encrypted. */
  dataKey: DataKey | null;
  folderLock: FolderLock;
  /** Where a database that was found damaged at this start now lies. */
  damagedDatabase: string | null;
  /** What this start found interrupted, and did about it. */
  recovered: string[];
}

function tidy(folder: string, key: DataKey | null): string[] {
  const news: string[] = [];
  // Version 0.1 staged a restore under this name, and could be killed with no database in place.
  const stray = path.join(folder, 'restoring.db');
  if (existsSync(stray)) {
    discard(stray);
    news.push(`A restore was interrupted. If runs are missing, restore again, or look in ${setAsideFolder(folder)}.`);
  }
  if (!key && hasCheck(folder)) {
    forgetKey(folder);
    news.push('A change of encryption was interrupted. Nothing was lost, and the data folder is not encrypted.');
  }
  if (key && plainCopies(folder).length > 0) {
    encryptCopies(folder, key);
    news.push('Some earlier copies of the database were not encrypted. They are now.');
  }
  if (news.length === 0 && leftovers(folder).length > 0)
    news.push('A back-up, restore, export or upgrade was interrupted before it took effect. Nothing was lost.');
  removeLeftovers(folder);
  return news;
}

function tidyIfUnshared(folder: string, key: DataKey | null, folderLock: FolderLock): string[] {
  const isUntidy =
    leftovers(folder).length > 0 ||
    existsSync(path.join(folder, 'restoring.db')) ||
    (key ? plainCopies(folder).length > 0 : hasCheck(folder));
  try {
    return isUntidy ? folderLock.exclusively(() => tidy(folder, key)) : [];
  } catch (error) {
    // Those files may be the other process's work in hand.
    if (error instanceof FolderInUse) return [];
    throw error;
  }
}

export function openStore(folder: string, folderLock: FolderLock, dataKey: DataKey | null): Store {
  const recovered = tidyIfUnshared(folder, dataKey, folderLock);
  if (hasUnfinishedRestore(folder)) {
    const aside = folderLock.exclusively(() => finishRestore(folder));
    recovered.push(`A restore was interrupted, and is now finished. The earlier database is in ${aside}.`);
  }
  if (dataKey) rememberCheck(folder, dataKey);
  const store = { folderLock, dataKey, recovered };
  try {
    const db = openDatabase(folder, MIGRATIONS, dataKey);
    if (hasLostDatabase(folder))
      recovered.push(
        `An earlier database was damaged, and is in ${setAsideFolder(folder)}. Restore a back-up, or make a new one to go on without it.`,
      );
    return { ...store, db, damagedDatabase: null };
  } catch (error) {
    if (!isDamagedDatabase(error)) throw error;
    const damagedDatabase = folderLock.exclusively(() => setAsideDamaged(folder));
    return { ...store, db: openDatabase(folder, MIGRATIONS, dataKey), damagedDatabase };
  }
}
