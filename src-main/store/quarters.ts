// Which run a case was rolled forward from, and what an entity watches.
import { randomUUID } from 'node:crypto';
import { type Indicator, indicatorSchema } from '@shared/quarter/indicator';
import { z } from 'zod';
import { type Db, selectJson } from './database';
import { erase } from './erase';
import type { Dependents } from '@shared/quarter/dependents';

const linkSchema = z.object({
  run: z.string(),
  /** The figures that were carried forward, at the values that they were carried at. */
  kept: z.array(z.object({ id: z.string(), value: z.number() })),
});
type Link = z.infer<typeof linkSchema>;

export type Lineage = Link & { indicators: Indicator[] };

export function linkCase(db: Db, caseId: string, { run, kept }: Link): void {
  db.prepare('INSERT INTO case_lineage VALUES (?, ?, ?)').run(caseId, run, JSON.stringify(kept));
}

export function listIndicators(db: Db, entityId: string): Indicator[] {
  return selectJson(db, indicatorSchema, 'SELECT body FROM indicators WHERE entity_id = ? ORDER BY rowid', entityId);
}

export function lineageOf(db: Db, entityId: string, caseId: string): Lineage | undefined {
  const sql = "SELECT json_object('run', run_id, 'kept', json(kept)) FROM case_lineage WHERE case_id = ?";
  const [link] = selectJson(db, linkSchema, sql, caseId);
  return link && { ...link, indicators: listIndicators(db, entityId) };
}

/** What the entity's latest roll-forward kept. A second case that is rolled to the same date rests on those too. */
export function lastKept(db: Db, entityId: string): Link['kept'] {
  const sql = `SELECT kept FROM case_lineage JOIN runs ON runs.id = run_id WHERE entity_id = ?
    ORDER BY case_lineage.rowid DESC LIMIT 1`;
  return selectJson(db, linkSchema.shape.kept, sql, entityId)[0] ?? [];
}

export function addIndicator(db: Db, entityId: string, indicator: Omit<Indicator, 'id'>): void {
  const id = randomUUID();
  db.prepare('INSERT INTO indicators VALUES (?, ?, ?)').run(id, entityId, JSON.stringify({ ...indicator, id }));
}

export function removeIndicator(db: Db, id: string): void {
  erase(db, 'DELETE FROM indicators WHERE id = ?', id);
}

export function followersOf(db: Db, runId: string): Pick<Dependents, 'later_runs' | 'cases'> {
  const runs = `SELECT id, title FROM runs JOIN run_inputs ON run_id = id
    WHERE CASE WHEN json_valid(inputs) THEN inputs ->> '$.previous.run' END = ? ORDER BY created_at`;
  const cases = "SELECT body ->> 'title' FROM cases JOIN case_lineage ON case_id = id WHERE run_id = ?";
  return {
    later_runs: db.prepare<[string], { id: string; title: string }>(runs).all(runId),
    cases: db.prepare<[string], string>(cases).pluck().all(runId),
  };
}
