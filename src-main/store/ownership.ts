// A run's owner holds a file lock, which the operating system drops however the owner ends. Unlike a process id,
// it cannot be mistaken for someone else's after a restart. SQLite is the portable way to take one.
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import Database from 'better-sqlite3-multiple-ciphers';

type Db = Pick<Database.Database, 'name'>;

function lockFile(db: Db, runId: string): string {
  return path.join(path.dirname(db.name), 'locks', runId);
}

function tryLock(file: string, timeout: number): (() => void) | null {
  const lock = new Database(file, { timeout });
  try {
    lock.exec('PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** Returns the function that gives the run up, or null if someone else owns it. */
export function takeOwnership(db: Db, runId: string): (() => void) | null {
  mkdirSync(path.dirname(lockFile(db, runId)), { recursive: true });
  // A short wait, because `hasOwner` in another process holds the lock for a moment.
  return tryLock(lockFile(db, runId), 250);
}

export function hasOwner(db: Db, runId: string): boolean {
  if (!existsSync(lockFile(db, runId))) return false;
  const release = tryLock(lockFile(db, runId), 0);
  release?.();
  return release === null;
}

/** Does short work that two processes must not do at once, waiting for the other if need be. */
export function whileLocked<T>(folder: string, name: string, work: () => T): T {
  mkdirSync(path.join(folder, 'locks'), { recursive: true, mode: 0o700 });
  const release = tryLock(path.join(folder, 'locks', name), 30_000);
  if (!release) throw new FolderInUse();
  try {
    return work();
  } finally {
    release();
  }
}

export class FolderInUse extends Refusal {
  constructor() {
    super('Another Dissensus window or command is using the data folder. Close it first.');
  }
}

export interface FolderLock {
  /** Does work that moves the database's files, and refuses while another process has them open. */
  exclusively: <T>(work: () => T) => T;
}

/** Every process holds a shared lock on the data folder for as long as it lives. */
export function lockFolder(folder: string): FolderLock {
  const file = path.join(folder, 'locks', 'folder');
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const shared = new Database(file, { timeout: 30_000 });
  const hold = (): unknown => shared.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  hold();
  return {
    exclusively: (work) => {
      shared.exec('ROLLBACK');
      const release = tryLock(file, 250);
      try {
        if (!release) throw new FolderInUse();
        return work();
      } finally {
        release?.();
        hold();
      }
    },
  };
}
