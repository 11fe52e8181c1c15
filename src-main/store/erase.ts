import { rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { type Db, inTransaction, snapshotFolder } from './database';

const checkpointSchema = z.tuple([z.object({ busy: z.number() })]);

/** Runs a deletion, and then removes what it deleted from every file in the data folder. */
export function erase(db: Db, sql: string, ...values: string[]): void {
  inTransaction(db, () => {
    db.prepare(sql).run(...values);
    db.exec(`DELETE FROM documents
      WHERE hash NOT IN (SELECT hash FROM entity_documents UNION SELECT hash FROM run_documents)`);
  });
  rmSync(snapshotFolder(path.dirname(db.name)), { recursive: true, force: true });
  // secure_delete has zeroed the pages, but the write-ahead log holds their earlier versions until it is emptied.
  const [{ busy }] = checkpointSchema.parse(db.pragma('wal_checkpoint(TRUNCATE)'));
  if (busy) {
    throw new Error(
      'It is deleted, but another program is reading the database, so a copy stays in its log until that program closes.',
    );
  }
}
