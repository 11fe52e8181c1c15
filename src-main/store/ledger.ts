import type { LedgerLine } from '@shared/workspace';
import { z } from 'zod';
import { type Db, selectJson } from './database';

export interface Outgoing {
  destination: string;
  remote: boolean;
  runId: string | null;
  purpose: string;
  bytes: number;
}

/** Written before the call leaves, so that a crash cannot hide one. Returns the function that records its reply. */
export function recordCall(
  db: Db,
  { destination, remote, runId, purpose, bytes }: Outgoing,
): (received: number) => void {
  const insert = db.prepare('INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)');
  const { lastInsertRowid } = insert.run(new Date().toISOString(), destination, Number(remote), runId, purpose, bytes);
  return (received) => db.prepare('UPDATE ledger SET bytes_received = ? WHERE id = ?').run(received, lastInsertRowid);
}

const lineSchema = z.object({
  at: z.string(),
  destination: z.string(),
  remote: z.coerce.boolean(),
  entity: z.string().nullable(),
  purpose: z.string(),
  bytes_sent: z.int(),
  bytes_received: z.int().nullable(),
});

export function readLedger(db: Db): LedgerLine[] {
  const fields = Object.keys(lineSchema.shape).map((name) => `'${name}', ${name}`);
  const sql = `SELECT json_object(${fields.join(', ')}) FROM ledger LEFT JOIN runs ON runs.id = run_id ORDER BY ledger.id DESC`;
  return selectJson(db, lineSchema, sql);
}
