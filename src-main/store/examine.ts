// Looks for damage: SQLite's own check of the pages, then whether what the rows hold can still be read.
import { entriesOf } from '@shared/run/entries';
import { hashBytes, hashJson } from '../system/hash';
import { listCases } from './cases';
import { isDamagedDatabase, unlessDamaged } from '../system/damage';
import type { Db } from './database';
import { documentBytes, documentExcerpts, documentInfo } from './documents';
import { listEntities } from './entities';
import { readTranscript } from './entries';
import { readAgentChanges, readSettings } from './preferences';
import { readProvenance } from './provenance';
import { listRuns, readRecord, localRunFacts } from './runs';
import { readPapers } from './signed-papers';

export interface Damage {
  /** Damage that deleting a run would not mend. */
  general: string[];
  runs: string[];
}

function isSoundRun(db: Db, id: string): boolean {
  const record = unlessDamaged(() => readRecord(db, id));
  if (!record || !unlessDamaged(() => [readProvenance(db, id), localRunFacts(db, id), readPapers(db, id)]))
    return false;
  return entriesOf(record, 'call').every((call) => {
    const transcript = unlessDamaged(() => readTranscript(db, id, call.id));
    return transcript === undefined || hashJson(transcript) === call.transcript_hash;
  });
}

function isSoundDocument(db: Db, hash: string): boolean {
  const readable = unlessDamaged(() => documentInfo(db, hash) && documentExcerpts(db, hash));
  return readable !== null && hashBytes(documentBytes(db, hash) ?? '') === hash;
}

function pageDamage(db: Db): string[] {
  if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') return ['some of its pages cannot be read'];
  return db.prepare('PRAGMA foreign_key_check').get() ? ['some rows belong to others that are gone'] : [];
}

function rowDamage(db: Db, onProgress: (fraction: number) => void): Damage {
  const tables = { entity: listEntities, case: listCases, setting: readSettings, agent: readAgentChanges };
  const general = Object.entries(tables)
    .filter(([, read]) => unlessDamaged(() => read(db)) === null)
    .map(([name]) => `a stored ${name} cannot be read`);
  const hashes = db.prepare<[], string>('SELECT hash FROM documents').pluck().all();
  if (!hashes.every((hash) => isSoundDocument(db, hash))) general.push('a stored document has changed');
  const runs = listRuns(db).filter(({ id, damaged }, index, all) => {
    if (index % 20 === 0) onProgress(index / all.length);
    return damaged || !isSoundRun(db, id);
  });
  return { general, runs: runs.map(({ id }) => id) };
}

export function examine(db: Db, onProgress: (fraction: number) => void = () => {}): Damage {
  try {
    const general = pageDamage(db);
    // One transaction, so that a run that another process deletes meanwhile is not taken for damage.
    return general.length > 0 ? { general, runs: [] } : db.transaction(() => rowDamage(db, onProgress))();
  } catch (error) {
    if (isDamagedDatabase(error)) return { general: ['some of its pages cannot be read'], runs: [] };
    throw error;
  }
}

/** Null when there is none. */
export function damageInWords({ general, runs }: Damage): { detail: string; remedy: string } | null {
  const found = [...general, ...runs.map((id) => `run ${id} cannot be read`)];
  if (found.length === 0) return null;
  return {
    detail: `The database is damaged: ${found.slice(0, 10).join('; ')}.`,
    remedy:
      general.length > 0
        ? 'Export the runs that still open, then restore a back-up.'
        : `Delete ${runs.length > 1 ? 'those runs' : 'that run'}, or restore a back-up.`,
  };
}
