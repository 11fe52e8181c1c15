import { type Paper, paperSchema } from '@shared/review/paper';
import { hashJson } from '../system/hash';
import { type Db, selectJson } from './database';

/** Returns the hash by which a sign-off names it. */
export function storePaper(db: Db, runId: string, paper: Paper): string {
  const body = JSON.stringify(paper);
  const hash = hashJson(paperSchema.parse(JSON.parse(body)));
  db.prepare('INSERT OR IGNORE INTO signed_papers VALUES (?, ?, ?)').run(runId, hash, body);
  return hash;
}

export function readPapers(db: Db, runId: string): Paper[] {
  return selectJson(db, paperSchema, 'SELECT body FROM signed_papers WHERE run_id = ? ORDER BY hash', runId);
}

export function readPaper(db: Db, runId: string, hash: string): Paper | undefined {
  const [paper] = selectJson(
    db,
    paperSchema,
    'SELECT body FROM signed_papers WHERE run_id = ? AND hash = ?',
    runId,
    hash,
  );
  if (paper && hashJson(paper) !== hash)
    throw new Error('The stored paper is not the one that was signed. Restore a back-up.');
  return paper;
}
