// Puts another database in the place of the present one. No database is ever overwritten.
import { existsSync, mkdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { databaseFile } from './database';
import { moveDurably, writeDurably } from './staging';

/** Once this file exists the restore is decided, and whoever finds it finishes it. */
function restoredFile(folder: string): string {
  return path.join(folder, 'restored.db');
}

export function setAsideFolder(folder: string): string {
  return path.join(folder, 'set-aside');
}

/** Moves the closed database, with its log, into a folder named for the moment, and returns that folder. */
export function setAside(folder: string, moment = new Date()): string {
  const aside = path.join(setAsideFolder(folder), moment.toISOString().replaceAll(':', '-'));
  mkdirSync(aside, { recursive: true, mode: 0o700 });
  // The log goes first: left behind, it would be applied to the next database.
  for (const file of ['-shm', '-wal', ''].map((suffix) => databaseFile(folder) + suffix))
    if (existsSync(file)) renameSync(file, path.join(aside, path.basename(file)));
  return aside;
}

const LOSS_NOTE = 'lost-database';

/** Until a restore or a new back-up, the folder remembers that its database is not the one that the user had. */
export function setAsideDamaged(folder: string): string {
  writeDurably(folder, LOSS_NOTE, '');
  return setAside(folder);
}

export function hasLostDatabase(folder: string): boolean {
  return existsSync(path.join(folder, LOSS_NOTE));
}

export function forgetLoss(folder: string): void {
  rmSync(path.join(folder, LOSS_NOTE), { force: true });
}

export function hasUnfinishedRestore(folder: string): boolean {
  return existsSync(restoredFile(folder));
}

/** Returns where the earlier database lies. The file's own time names it, so a second try chooses the same folder. */
export function finishRestore(folder: string): string {
  const aside = setAside(folder, statSync(restoredFile(folder)).mtime);
  forgetLoss(folder);
  moveDurably(restoredFile(folder), databaseFile(folder));
  return aside;
}

/** The present database must be closed, and `staged` checked. */
export function replaceDatabase(folder: string, staged: string): string {
  utimesSync(staged, new Date(), new Date());
  moveDurably(staged, restoredFile(folder));
  return finishRestore(folder);
}
