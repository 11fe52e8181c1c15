// The slow half of back-up, restore and encryption. It runs in a worker, and writes only to a file that is not yet in use.
import { chmodSync, copyFileSync, existsSync, renameSync } from 'node:fs';
import { Refusal } from '@shared/errors';
import { isDamagedDatabase } from '../system/damage';
import { type DatabaseFile, type Db, applyMigrations, copyDatabase, formatOf, withConnection } from './database';
import { type Damage, damageInWords, examine } from './examine';
import { withStagedFile } from './staging';
import { count } from '@shared/format';

type Progress = (fraction: number) => void;

export interface Copying {
  folder: string;
  source: DatabaseFile;
  target: DatabaseFile;
}

export function examineFile({ file, key }: DatabaseFile, onProgress: Progress): Damage {
  return withConnection(file, key, (db) => examine(db, onProgress));
}

/** A copy of a damaged database must never take the place of a good one. */
export function copyIfSound({ source, target }: Copying, onProgress: Progress): void {
  const damage = damageInWords(examineFile(source, onProgress));
  if (damage)
    throw new Error(`${damage.detail} No back-up was written, and an earlier one is as it was. ${damage.remedy}`);
  copyDatabase(source, target);
  if (withConnection(target.file, target.key, (db) => db.pragma('quick_check(1)', { simple: true })) !== 'ok')
    throw new Error('The copy did not read back whole. Check that disk, or choose another.');
}

/** A copy of a file, with its log if it has one. The user's own files are never opened, so never changed. */
function withCopy<T>(folder: string, original: string, work: (file: string) => T): T {
  return withStagedFile(folder, (file) => {
    for (const suffix of ['', '-wal'].filter((each) => existsSync(original + each))) {
      copyFileSync(original + suffix, file + suffix);
      chmodSync(file + suffix, 0o600);
    }
    return work(file);
  });
}

const HELD = `SELECT 'run ' || id FROM runs UNION ALL SELECT 'entity ' || id FROM entities
  UNION ALL SELECT 'case ' || id FROM cases UNION ALL SELECT 'event ' || id FROM entries`;

function heldBy(db: Db): string[] {
  return db.prepare<[], string>(HELD).pluck().all();
}

/** What an earlier back-up holds and the database lacks. Null if the file is no back-up that this key opens. */
export function onlyInBackup({ folder, source, target }: Copying): string[] | null {
  const held = withCopy(folder, target.file, (file) => {
    try {
      return withConnection(file, target.key, heldBy);
    } catch (error) {
      if (isDamagedDatabase(error) || String(error).includes('no such table')) return null;
      throw error;
    }
  });
  const here = new Set(withConnection(source.file, source.key, heldBy));
  const lacking = Map.groupBy(held?.filter((each) => !here.has(each)) ?? [], (each) => each.replace(/ .*/, ''));
  if (lacking.has('run')) lacking.delete('event');
  return (
    held && [...lacking].map(([kind, own]) => count(own.length, kind, kind === 'entity' ? 'entities' : `${kind}s`))
  );
}

function vet(db: Db, isEncrypted: boolean, onProgress: Progress): Damage {
  try {
    const isOurs = formatOf(db) > 0 && db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'run_inputs'").get();
    if (!isOurs) throw new Refusal('It is not a Dissensus back-up.');
  } catch (error) {
    if (!isDamagedDatabase(error)) throw error;
    const undecrypted = isEncrypted && String(error).includes('not a database');
    throw new Refusal(undecrypted ? 'The passphrase is wrong.' : 'It is damaged, or not a Dissensus back-up.');
  }
  try {
    // No file can give consent, not even a back-up.
    db.exec('PRAGMA journal_mode=MEMORY; DELETE FROM consents');
    applyMigrations(db);
  } catch (error) {
    throw isDamagedDatabase(error) ? new Refusal('The back-up is damaged.') : error;
  }
  const damage = examine(db, onProgress);
  if (damage.general.length > 0) throw new Refusal(`The back-up is damaged: ${damage.general.join('; ')}.`);
  return damage;
}

/** Makes of a back-up a database that is fit to use. Returns its damaged runs, which are no reason to lose the rest. */
export function prepareRestore({ folder, source, target }: Copying, onProgress: Progress): string[] {
  return withCopy(folder, source.file, (file) => {
    const { runs } = withConnection(file, source.key, (db) => vet(db, source.key !== null, onProgress));
    if (source.key?.secret === target.key?.secret) renameSync(file, target.file);
    else copyDatabase({ file, key: source.key }, target);
    return runs;
  });
}
