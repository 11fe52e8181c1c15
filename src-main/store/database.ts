import { chmodSync, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import Database from 'better-sqlite3-multiple-ciphers';
import type { z } from 'zod';
import { type DataKey, keyText } from './cipher';
import { DAMAGED_ROW, DamagedDatabase, DamagedRow } from '../system/damage';
import { firstFormat } from './migrations/001-first-format';
import { keyFigures } from './migrations/002-key-figures';
import { provenance } from './migrations/003-provenance';
import { lostMarks } from './migrations/004-lost-marks';
import { quarters } from './migrations/005-quarters';
import { keptAnswers } from './migrations/006-kept-answers';
import { whileLocked } from './ownership';
import { moveDurably, withStagedFile } from './staging';
import { signedPapers } from './migrations/007-signed-papers';
import { portfolios } from './migrations/008-portfolios';

export type Db = Database.Database;

export const MIGRATIONS = [
  firstFormat,
  keyFigures,
  provenance,
  lostMarks,
  quarters,
  keptAnswers,
  signedPapers,
  portfolios,
];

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

/** The one place where a database file is opened. */
export function connect(file: string, key: DataKey | null): Db {
  const db = new Database(file, { timeout: 30_000 });
  if (key) db.pragma(`key='${keyText(key)}'`);
  // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore `fullfsync`.
  db.exec('PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON; PRAGMA temp_store=MEMORY');
  return db;
}

export function withConnection<T>(file: string, key: DataKey | null, work: (db: Db) => T): T {
  const db = connect(file, key);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export interface DatabaseFile {
  file: string;
  key: DataKey | null;
}

/** Writes one consistent state of a database to a new file, under the same key, another or none. */
export function copyDatabase(source: DatabaseFile, target: DatabaseFile): void {
  withConnection(target.file, target.key, (db) => {
    chmodSync(target.file, 0o600);
    db.exec('PRAGMA foreign_keys=OFF; PRAGMA journal_mode=MEMORY');
    db.prepare('ATTACH ? AS source KEY ?').run(source.file, keyText(source.key));
    db.transaction(() => {
      const parts = db.prepare<[], { type: string; name: string; sql: string }>(
        "SELECT type, name, sql FROM source.sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY type <> 'table'",
      );
      for (const { type, name, sql } of parts.all()) {
        db.prepare(sql).run();
        const quoted = `"${name.replaceAll('"', '""')}"`;
        if (type === 'table') db.exec(`INSERT INTO main.${quoted} SELECT * FROM source.${quoted}`);
      }
      db.pragma(`main.user_version = ${Number(db.pragma('source.user_version', { simple: true }))}`);
    })();
  });
}

export function applyMigrations(db: Db, migrations: readonly string[] = MIGRATIONS): void {
  inTransaction(db, () => {
    // Read under the write lock: another process may have got here first.
    for (const step of migrations.slice(formatOf(db, migrations.length))) db.exec(step);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

export function createDatabase({ file, key }: DatabaseFile, migrations: readonly string[] = MIGRATIONS): void {
  withConnection(file, key, (db) => {
    chmodSync(file, 0o600);
    applyMigrations(db, migrations);
    db.pragma('journal_mode=WAL');
  });
}

function takeSnapshot(folder: string, key: DataKey | null, format: number): void {
  mkdirSync(snapshotFolder(folder), { recursive: true, mode: 0o700 });
  withStagedFile(folder, (file) => {
    copyDatabase({ file: databaseFile(folder), key }, { file, key });
    moveDurably(file, path.join(snapshotFolder(folder), `format-${format}.db`));
  });
}

/** A new database appears whole, so an empty file in its place is always damage. */
function ensureDatabase(folder: string, key: DataKey | null, migrations: readonly string[]): void {
  const isThere = (): boolean => existsSync(databaseFile(folder));
  if (isThere()) return;
  whileLocked(folder, 'creation', () => {
    if (isThere()) return;
    if (existsSync(`${databaseFile(folder)}-wal`)) throw new DamagedDatabase('Only its log is left.');
    withStagedFile(folder, (file) => {
      createDatabase({ file, key }, migrations);
      moveDurably(file, databaseFile(folder));
    });
  });
}

const SMALLEST_PAGE_BYTES = 512;

export function openDatabase(
  folder: string,
  migrations: readonly string[] = MIGRATIONS,
  key: DataKey | null = null,
): Db {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  ensureDatabase(folder, key, migrations);
  // SQLite would take such a file for a new database, and delete the log beside it.
  if (statSync(databaseFile(folder)).size < SMALLEST_PAGE_BYTES) throw new DamagedDatabase('Its file is empty.');
  const db = connect(databaseFile(folder), key);
  try {
    const found = formatOf(db, migrations.length);
    if (found === 0) throw new DamagedDatabase('It has no tables.');
    chmodSync(databaseFile(folder), 0o600);
    db.exec('PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON');
    if (found < migrations.length) {
      takeSnapshot(folder, key, found);
      applyMigrations(db, migrations);
    }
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
  try {
    // Compiling a parser for each schema takes a command longer than it saves even on a run of 600 calls.
    return texts.map((text) => schema.parse(JSON.parse(text), { jitless: true }));
  } catch (cause) {
    throw new DamagedRow(DAMAGED_ROW, { cause });
  }
}
