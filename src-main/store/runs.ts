import { sum } from '@shared/collections';
import { passageSchema } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import { type Hosts, hostsSchema, modelName } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { type RunInputs, runInputsSchema } from '@shared/run/inputs';
import type { Setting } from '@shared/pathways/changes';
import { mapAt } from '@shared/run/moments';
import { type Provenance, originCaveats, originOf } from '@shared/run/origin';
import { type Activity, type RunState, type RunStatus, activitySchema, runStatusSchema } from '@shared/run/progress';
import type { RunLog } from '@shared/run/tasks';
import { type RunView, viewRun } from '@shared/run/view';
import { type RunSummary, runHeadlineSchema } from '@shared/workspace';
import { z } from 'zod';
import { DamagedRow, unlessDamaged } from '../system/damage';
import { type Db, inTransaction, selectJson } from './database';
import { readEntries } from './entries';
import { erase } from './erase';
import { hasOwner } from './ownership';
import { knownKeys, readProvenance } from './provenance';
import { listCaveats } from '@shared/run/caveat-words';
import { worded } from '@shared/run/caveats';

/** What this machine knows about a run that the run's record does not hold. */
export interface LocalRunFacts {
  entity_id: string | null;
  /** Null for an imported run. */
  hosts: Hosts | null;
}

function headlineOf(record: RunLog): string {
  const map = mapAt(record);
  const contested = map.filter((row) => row.category === 'contested').length;
  return JSON.stringify({ model: modelName(record.inputs.model), contested, dimensions: map.length });
}

export function insertRun(db: Db, record: RunRecord, home: LocalRunFacts, status: RunStatus): void {
  const { id, created_at, case: frozen } = record.inputs;
  inTransaction(db, () => {
    const hosts = home.hosts && JSON.stringify(home.hosts);
    const insert = db.prepare('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    insert.run(id, home.entity_id, created_at, frozen.title, frozen.entity.name, status, headlineOf(record), hosts);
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

export function replaceInputs(db: Db, { inputs, passages }: RunRecord): void {
  db.prepare('UPDATE run_inputs SET inputs = ?, passages = ? WHERE run_id = ?').run(
    JSON.stringify(inputs),
    JSON.stringify(passages),
    inputs.id,
  );
}

export function refreshHeadline(db: Db, record: RunRecord): void {
  db.prepare('UPDATE runs SET headline = ? WHERE id = ?').run(headlineOf(record), record.inputs.id);
}

export function setStatus(db: Db, record: RunRecord, status: RunStatus): void {
  inTransaction(db, () => {
    db.prepare('UPDATE runs SET status = ?, headline = ? WHERE id = ?').run(
      status,
      headlineOf(record),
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
  // The owner is looked for first: one that finishes in between has written its status before letting go.
  const owned = hasOwner(db, id);
  const sql = 'SELECT json_quote(status) FROM runs WHERE id = ?';
  const status = required(selectJson(db, runStatusSchema, sql, id)[0], 'the run');
  return status === 'running' && !owned && !hasOwner(db, id) ? 'interrupted' : status;
}

export function runState(db: Db, id: string): RunState {
  const status = statusOf(db, id);
  const activities = selectJson(db, activitySchema, 'SELECT body FROM activities WHERE run_id = ? ORDER BY rowid', id);
  return { status, activities: status === 'running' ? activities : [] };
}

interface ListedRow extends Pick<RunSummary, 'id' | 'title' | 'entity' | 'created_at'> {
  status: string;
  headline: string;
  imported: number;
}

function summaryOf(db: Db, { headline, ...row }: ListedRow): RunSummary {
  const listed = { ...row, imported: row.imported === 1 };
  try {
    const status = row.status === 'running' ? statusOf(db, row.id) : runStatusSchema.parse(row.status);
    // The stored line is written when work ends, which a crash prevents.
    const current = status === 'interrupted' ? unlessDamaged(() => headlineOf(readLog(db, row.id))) : null;
    return { ...runHeadlineSchema.parse(JSON.parse(current ?? headline)), ...listed, status };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    // One damaged row must not hide the other runs.
    return { model: '', contested: 0, dimensions: 0, ...listed, status: 'failed', damaged: true };
  }
}

/** Newest first; all runs, or one entity's. */
export function listRuns(db: Db, entityId: string | null = null): RunSummary[] {
  const select = db.prepare<unknown[], ListedRow>(`SELECT id, status, title, entity, created_at, headline,
    hosts IS NULL AS imported FROM runs WHERE ? IS NULL OR entity_id = ? ORDER BY created_at DESC`);
  return select.all(entityId, entityId).map((row) => summaryOf(db, row));
}

export function runExists(db: Db, id: string): boolean {
  return db.prepare('SELECT 1 FROM runs WHERE id = ?').get(id) !== undefined;
}

/** Takes a whole id, or enough of its start to tell it from the others. */
export function findRunId(db: Db, start: string): string {
  const select = db.prepare<[number, string], string>('SELECT id FROM runs WHERE substr(id, 1, ?) = ? LIMIT 2').pluck();
  const [id, other] = start === '' ? [] : select.all(start.length, start);
  if (!id) throw new Refusal(`There is no run "${start}".`, { inTerminal: '"dissensus list" shows the stored runs.' });
  if (other) throw new Refusal(`More than one run starts with "${start}". Give more of its id.`);
  return id;
}

export function localRunFacts(db: Db, id: string): LocalRunFacts {
  const schema = z.object({ entity_id: z.string().nullable(), hosts: hostsSchema.nullable() });
  const sql = "SELECT json_object('entity_id', entity_id, 'hosts', json(hosts)) FROM runs WHERE id = ?";
  return required(selectJson(db, schema, sql, id)[0], 'the run');
}

function namingRun<T>(id: string, read: () => T | undefined): T {
  const value = unlessDamaged(read);
  if (value !== null && value !== undefined) return value;
  throw new DamagedRow(`Run ${id} is damaged and cannot be read. Delete it, or restore a back-up.`);
}

export function readInputs(db: Db, id: string): RunInputs {
  return namingRun(id, () => selectJson(db, runInputsSchema, 'SELECT inputs FROM run_inputs WHERE run_id = ?', id)[0]);
}

export function readLog(db: Db, id: string): RunLog {
  return { inputs: readInputs(db, id), entries: namingRun(id, () => readEntries(db, id)) };
}

export function readRecord(db: Db, id: string): RunRecord {
  const sql = 'SELECT passages FROM run_inputs WHERE run_id = ?';
  return {
    inputs: readInputs(db, id),
    passages: namingRun(id, () => selectJson(db, z.array(passageSchema), sql, id)[0]),
    entries: namingRun(id, () => readEntries(db, id)),
  };
}

export function readView(db: Db, id: string, revision?: string, whatIf?: Setting[]): RunView {
  // The state comes first, so that a finished status is never paired with an unfinished log.
  const state = namingRun(id, () => runState(db, id));
  const record = readRecord(db, id);
  return withOrigin(db, record, viewRun(record, state, revision, whatIf), (provenance) => provenance);
}

/** Who sent files since is no part of what was signed. */
export function viewAsSigned(db: Db, record: RunRecord, status: RunStatus): RunView {
  const view = viewRun(record, { status, activities: [] });
  return withOrigin(db, record, view, (provenance) => ({ ...provenance, senders: [] }));
}

function withOrigin(db: Db, record: RunRecord, view: RunView, asShown: (stored: Provenance) => Provenance): RunView {
  const { id } = record.inputs;
  const origin = namingRun(id, () =>
    originOf(record, localRunFacts(db, id).hosts === null, asShown(readProvenance(db, id)), knownKeys(db)),
  );
  return { ...view, origin, ...listCaveats([...view.caveat_details, ...originCaveats(origin).map(worded)]) };
}

export function deleteRun(db: Db, id: string): void {
  erase(db, 'DELETE FROM runs WHERE id = ?', id);
}
