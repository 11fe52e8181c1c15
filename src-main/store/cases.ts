import { randomUUID } from 'node:crypto';
import { Refusal } from '@shared/errors';
import { type StoredCase, caseBodySchema } from '@shared/workspace';
import { z } from 'zod';
import { type Db, selectJson } from './database';
import { erase } from './erase';

const storedCaseSchema = caseBodySchema.extend({ id: z.string(), entity_id: z.string(), updated_at: z.string() });
const SELECT = "SELECT json_set(body, '$.id', id, '$.entity_id', entity_id, '$.updated_at', updated_at) FROM cases";

/** All cases, or one entity's. */
export function listCases(db: Db, entityId: string | null = null): StoredCase[] {
  const sql = `${SELECT} WHERE ifnull(?, entity_id) = entity_id ORDER BY updated_at DESC`;
  return selectJson(db, storedCaseSchema, sql, entityId);
}

export function getCase(db: Db, id: string): StoredCase {
  const [found] = selectJson(db, storedCaseSchema, `${SELECT} WHERE id = ?`, id);
  if (!found) throw new Refusal('That case no longer exists.');
  return found;
}

export function saveCase(
  db: Db,
  entityId: string,
  body: z.infer<typeof caseBodySchema>,
  id: string = randomUUID(),
): string {
  const { title, scenario, dimensions } = body;
  const insert = db.prepare('INSERT OR REPLACE INTO cases VALUES (?, ?, ?, ?)');
  insert.run(id, entityId, JSON.stringify({ title, scenario, dimensions }), new Date().toISOString());
  return id;
}

export function deleteCase(db: Db, id: string): void {
  db.prepare('DELETE FROM case_lineage WHERE case_id = ?').run(id);
  erase(db, 'DELETE FROM cases WHERE id = ?', id);
}
