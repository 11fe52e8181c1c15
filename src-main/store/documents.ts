import { type DocumentInfo, type Excerpt, documentInfoSchema, excerptSchema } from '@shared/document';
import { markSchema } from '@shared/workspace';
import { z } from 'zod';
import { moveMarks } from './move-marks';
import { type Db, inTransaction, selectJson } from './database';

export interface DocumentText {
  info: DocumentInfo;
  excerpts: Excerpt[];
}

export interface LoadedDocument extends DocumentText {
  bytes: Uint8Array;
}

const storedMarkSchema = z.object({ entity: z.string(), index: z.int(), mark: markSchema });

/** Moves every entity's marks to the new passages, and notes those that find none. */
function carryMarks(db: Db, hash: string, after: Excerpt[]): void {
  const select =
    "SELECT json_object('entity', entity_id, 'index', position, 'mark', json(mark)) FROM marks WHERE hash = ?";
  const marks = selectJson(db, storedMarkSchema, select, hash);
  const before = (marks.length > 0 && documentExcerpts(db, hash)) || [];
  db.prepare('DELETE FROM marks WHERE hash = ?').run(hash);
  for (const [entity, own] of Map.groupBy(marks, (each) => each.entity)) {
    const { moved, lost } = moveMarks(own, before, after);
    for (const { index, mark } of moved)
      db.prepare('INSERT INTO marks VALUES (?, ?, ?, ?)').run(entity, hash, index, JSON.stringify(mark));
    for (const { index, mark } of lost) {
      const what = `The ${mark.kind === 'pin' ? 'pin' : 'exclusion'} at “${before[index]?.place}”`;
      const notice = `${what} could not be placed when the document was read again. Set it again if it still matters.`;
      db.prepare('INSERT OR IGNORE INTO lost_marks VALUES (?, ?, ?)').run(entity, hash, notice);
    }
  }
}

/** A document is stored once. Only a newer reader's passages replace the first. Runs keep their own. */
export function storeDocument(db: Db, { info, excerpts, bytes }: LoadedDocument): void {
  // The name belongs to whoever added the file, and goes when they do.
  const reading = [JSON.stringify({ ...info, name: '' }), JSON.stringify(excerpts)];
  inTransaction(db, () => {
    const stored = documentInfo(db, info.hash);
    if (!stored) db.prepare('INSERT INTO documents VALUES (?, ?, ?, ?)').run(info.hash, ...reading, bytes);
    else if ((stored.reader ?? 1) < (info.reader ?? 1)) {
      carryMarks(db, info.hash, excerpts);
      db.prepare('UPDATE documents SET info = ?, excerpts = ? WHERE hash = ?').run(...reading, info.hash);
    }
  });
}

export function documentInfo(db: Db, hash: string): DocumentInfo | undefined {
  return selectJson(db, documentInfoSchema, 'SELECT info FROM documents WHERE hash = ?', hash)[0];
}

export function documentExcerpts(db: Db, hash: string): Excerpt[] | undefined {
  return selectJson(db, z.array(excerptSchema), 'SELECT excerpts FROM documents WHERE hash = ?', hash)[0];
}

export function documentBytes(db: Db, hash: string): Uint8Array | undefined {
  return db.prepare<[string], Uint8Array>('SELECT bytes FROM documents WHERE hash = ?').pluck().get(hash);
}
