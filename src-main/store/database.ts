import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import Database from 'better-sqlite3';
import type { z } from 'zod';
import { firstFormat } from './migrations/001-first-format';
import { keyFigures } from './migrations/002-key-figures';

export type Db = Database.Database;

export const MIGRATIONS = [firstFormat, keyFigures];

export function databaseFile(folder: string): string {
  return path.join(folder, 'dissensus.db');
}

export function snapshotFolder(folder: string): string {
  return path.join(folder, 'snapshots');
}

export function formatOf(db: Db, newest = MIGRATIONS.length): number {
  const version = Number(db.pragma('user_version', { simple: true }));
  if (version > newest) {
    throw new Refusal(
      `This database is from a newer Dissensus (format ${version}). It is untouched; update the app to open it.`,
    );
  }
  return version;
}

function migrate(db: Db, folder: string, migrations: readonly string[]): void {
  const found = formatOf(db, migrations.length);
  if (found === migrations.length) return;
  if (found > 0) {
    const snapshot = path.join(snapshotFolder(folder), `format-${found}.db`);
    mkdirSync(snapshotFolder(folder), { recursive: true });
    rmSync(snapshot, { force: true });
    db.prepare('VACUUM INTO ?').run(snapshot);
  }
  inTransaction(db, () => {
    // Read again under the write lock: another process may have got here first.
    for (const step of migrations.slice(formatOf(db, migrations.length))) db.exec(step);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

export function openDatabase(folder: string, migrations: readonly string[] = MIGRATIONS): Db {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const db = new Database(databaseFile(folder), { timeout: 30_000 });
  try {
    formatOf(db, migrations.length);
    chmodSync(databaseFile(folder), 0o600);
    for (const pragma of [
      'journal_mode=WAL',
      'synchronous=FULL',
      'foreign_keys=ON',
      'secure_delete=ON',
      'temp_store=MEMORY',
    ]) {
      db.pragma(pragma);
    }
    migrate(db, folder, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Takes the write lock at the start, so that it waits for other processes instead of failing halfway. */
export function inTransaction<T>(db: Db, work: () => T): T {
  return db.transaction(work).immediate();
}

/** Runs a query whose one column holds JSON. */
export function selectJson<T>(db: Db, schema: z.ZodType<T>, sql: string, ...values: unknown[]): T[] {
  const texts = db
    .prepare<unknown[], string>(sql)
    .pluck()
    .all(...values);
  return texts.map((text) => schema.parse(JSON.parse(text)));
}
