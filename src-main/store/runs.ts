import { sum } from '@shared/collections';
import { passageSchema } from '@shared/document';
import { Refusal, known } from '@shared/errors';
import { type Hosts, hostsSchema } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { type RunInputs, runInputsSchema } from '@shared/run/inputs';
import { type Activity, type RunState, type RunStatus, activitySchema, runStatusSchema } from '@shared/run/progress';
import { type RunView, viewRun } from '@shared/run/view';
import { type RunSummary, runHeadlineSchema } from '@shared/workspace';
import { z } from 'zod';
import { type Db, inTransaction, selectJson } from './database';
import { readEntries } from './entries';
import { erase } from './erase';
import { hasOwner } from './ownership';

/** What this machine knows about a run that the run's record does not hold. */
export interface RunHome {
  entity_id: string | null;
  /** Null for an imported run. */
  hosts: Hosts | null;
}

function headlineOf(record: RunRecord, status: RunStatus): string {
  const { map, model } = viewRun(record, { status, activities: [] });
  const contested = map.filter((row) => row.category === 'contested').length;
  return JSON.stringify({ model: model.name, contested, dimensions: map.length });
}

export function insertRun(db: Db, record: RunRecord, home: RunHome, status: RunStatus): void {
  const { id, created_at, case: frozen } = record.inputs;
  inTransaction(db, () => {
    const hosts = home.hosts && JSON.stringify(home.hosts);
    const insert = db.prepare('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    insert.run(
      id,
      home.entity_id,
      created_at,
      frozen.title,
      frozen.entity.name,
      status,
      headlineOf(record, status),
      hosts,
    );
    db.prepare('INSERT INTO run_inputs VALUES (?, ?, ?)').run(
      id,
      JSON.stringify(record.inputs),
      JSON.stringify(record.passages),
    );
  });
}

/** Ties a run to those of its documents that are stored, so that they outlive their entity's copy. Counts the new ties. */
export function keepDocuments(db: Db, inputs: RunInputs): number {
  const link = db.prepare('INSERT OR IGNORE INTO run_documents SELECT ?, hash FROM documents WHERE hash = ?');
  return sum(inputs.documents.map(({ hash }) => link.run(inputs.id, hash).changes));
}

export function replacePassages(db: Db, { inputs, passages }: RunRecord): void {
  db.prepare('UPDATE run_inputs SET passages = ? WHERE run_id = ?').run(JSON.stringify(passages), inputs.id);
}

export function setStatus(db: Db, record: RunRecord, status: RunStatus): void {
  inTransaction(db, () => {
    db.prepare('UPDATE runs SET status = ?, headline = ? WHERE id = ?').run(
      status,
      headlineOf(record, status),
      record.inputs.id,
    );
    db.prepare('DELETE FROM activities WHERE run_id = ?').run(record.inputs.id);
  });
}

export function setActivity(db: Db, runId: string, task: string, activity: Activity | null): void {
  if (activity)
    db.prepare('INSERT OR REPLACE INTO activities VALUES (?, ?, ?)').run(runId, task, JSON.stringify(activity));
  else db.prepare('DELETE FROM activities WHERE run_id = ? AND task = ?').run(runId, task);
}

function statusOf(db: Db, id: string): RunStatus {
  const stored = (): RunStatus =>
    runStatusSchema.parse(db.prepare('SELECT status FROM runs WHERE id = ?').pluck().get(id));
  // The owner is looked for first: one that finishes in between has written its status before letting go.
  const owned = hasOwner(db, id);
  const status = stored();
  return status === 'running' && !owned && !hasOwner(db, id) ? 'interrupted' : status;
}

export function runState(db: Db, id: string): RunState {
  const status = statusOf(db, id);
  const activities = selectJson(db, activitySchema, 'SELECT body FROM activities WHERE run_id = ? ORDER BY rowid', id);
  return { status, activities: status === 'running' ? activities : [] };
}

const summarySchema = runHeadlineSchema.extend({
  id: z.string(),
  status: runStatusSchema,
  title: z.string(),
  entity: z.string(),
  created_at: z.string(),
  imported: z.coerce.boolean(),
});

/** Newest first; all runs, or one entity's. */
export function listRuns(db: Db, entityId: string | null = null): RunSummary[] {
  const sql = `SELECT json_set(headline, '$.id', id, '$.status', status, '$.title', title, '$.entity', entity,
    '$.created_at', created_at, '$.imported', hosts IS NULL) FROM runs WHERE ? IS NULL OR entity_id = ? ORDER BY created_at DESC`;
  return selectJson(db, summarySchema, sql, entityId, entityId).map((run) =>
    run.status === 'running' ? { ...run, status: statusOf(db, run.id) } : run,
  );
}

export function runExists(db: Db, id: string): boolean {
  return db.prepare('SELECT 1 FROM runs WHERE id = ?').get(id) !== undefined;
}

/** Takes a whole id, or enough of its start to tell it from the others. */
export function findRunId(db: Db, start: string): string {
  const select = db.prepare<[number, string], string>('SELECT id FROM runs WHERE substr(id, 1, ?) = ? LIMIT 2').pluck();
  const [id, other] = start === '' ? [] : select.all(start.length, start);
  if (!id) throw new Refusal(`There is no run "${start}". "dissensus list" shows the stored runs.`);
  if (other) throw new Refusal(`More than one run starts with "${start}". Give more of its id.`);
  return id;
}

export function runHome(db: Db, id: string): RunHome {
  const schema = z.object({ entity_id: z.string().nullable(), hosts: hostsSchema.nullable() });
  const sql = "SELECT json_object('entity_id', entity_id, 'hosts', json(hosts)) FROM runs WHERE id = ?";
  return known(selectJson(db, schema, sql, id)[0], 'the run');
}

export function readInputs(db: Db, id: string): RunInputs {
  return known(selectJson(db, runInputsSchema, 'SELECT inputs FROM run_inputs WHERE run_id = ?', id)[0], 'the run');
}

export function readRecord(db: Db, id: string): RunRecord {
  const [passages] = selectJson(db, z.array(passageSchema), 'SELECT passages FROM run_inputs WHERE run_id = ?', id);
  return { inputs: readInputs(db, id), passages: known(passages, 'the run'), entries: readEntries(db, id) };
}

export function readView(db: Db, id: string, revision?: string): RunView {
  // The state comes first, so that a finished status is never paired with an unfinished log.
  const state = runState(db, id);
  return viewRun(readRecord(db, id), state, revision);
}

export function deleteRun(db: Db, id: string): void {
  erase(db, 'DELETE FROM runs WHERE id = ?', id);
}
