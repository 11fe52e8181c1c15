import { randomUUID } from 'node:crypto';
import { type Entry, type Transcript, type Unstamped, entrySchema, transcriptSchema } from '@shared/run/entries';
import { type Db, inTransaction, selectJson } from './database';

export type NewEntry = Unstamped<Entry>;

/** An entry is replaced only by a merge, with a fuller copy of itself. */
export function insertEntry(db: Db, runId: string, entry: Entry): void {
  db.prepare('INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)').run(
    runId,
    entry.id,
    entry.kind,
    entry.at,
    JSON.stringify(entry),
  );
}

export function insertTranscript(db: Db, runId: string, callId: string, transcript: Transcript): boolean {
  const insert = db.prepare('INSERT OR IGNORE INTO transcripts VALUES (?, ?, ?)');
  return insert.run(runId, callId, JSON.stringify(transcript)).changes > 0;
}

/**
 * Commits an entry. Its time follows the entries before it even if clocks differ by up to a day, and always follows an
 * outcome, ruling or settlement that it supersedes.
 */
export function appendEntry(db: Db, runId: string, content: NewEntry, transcript?: Transcript): Entry {
  return inTransaction(db, () => {
    const latest = `SELECT max(at) FROM entries WHERE run_id = ?
      AND (julianday(at) < julianday('now', '+1 day') OR (kind = ? AND body ->> 'dimension' = ?))`;
    const superseded = 'dimension' in content ? content.dimension : null;
    const last = db.prepare<unknown[], string | null>(latest).pluck().get(runId, content.kind, superseded);
    const at = new Date(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0)).toISOString();
    const entry = entrySchema.parse({ ...content, id: randomUUID(), at });
    insertEntry(db, runId, entry);
    if (transcript) insertTranscript(db, runId, entry.id, transcript);
    return entry;
  });
}

export function countEntries(db: Db, runId: string): number {
  return db.prepare<[string], number>('SELECT count(*) FROM entries WHERE run_id = ?').pluck().get(runId) ?? 0;
}

export function readEntries(db: Db, runId: string): Entry[] {
  return selectJson(db, entrySchema, 'SELECT body FROM entries WHERE run_id = ? ORDER BY at, id', runId);
}

export function readTranscript(db: Db, runId: string, callId: string): Transcript | undefined {
  return selectJson(
    db,
    transcriptSchema,
    'SELECT body FROM transcripts WHERE run_id = ? AND call_id = ?',
    runId,
    callId,
  )[0];
}
