// Queries across runs for the estimate. Imported runs stay out of the history, since nothing vouches for their scores.
import type { RunInputs } from '@shared/run/inputs';
import type { RunLog } from '@shared/run/tasks';
import { unlessDamaged } from '../system/damage';
import type { Db } from './database';
import { readInputs, readLog, readRecord } from './runs';
import type { RunRecord } from '@shared/run/entries';

/** Runs of the user's own cases. An evaluation's are fictional, and some have no frameworks. */
const OWN = `hosts IS NOT NULL AND id NOT IN (SELECT value ->> 'id' FROM model_facts WHERE key LIKE 'evaluation/%')`;

function idsOf(db: Db, sql: string, ...values: string[]): string[] {
  return db
    .prepare<string[], string>(sql)
    .pluck()
    .all(...values);
}

function logsOf(db: Db, ids: string[]): RunLog[] {
  // A damaged run must not stop every later one. The check of the database names it.
  return ids.flatMap((id) => unlessDamaged(() => readLog(db, id)) ?? []);
}

export function logsWithOutcomes(db: Db): RunLog[] {
  return logsOf(
    db,
    idsOf(db, `SELECT id FROM runs WHERE ${OWN} AND id IN (SELECT run_id FROM entries WHERE kind = 'outcome')`),
  );
}

export function importedLogsWithOutcomes(db: Db): RunLog[] {
  const sql = "SELECT id FROM runs WHERE hosts IS NULL AND id IN (SELECT run_id FROM entries WHERE kind = 'outcome')";
  return logsOf(db, idsOf(db, sql));
}

/** A run of the user's own, with those of its reruns that have outcomes. Empty for any other run. */
export function logsOfCase(db: Db, id: string): RunLog[] {
  const sql = `SELECT id FROM runs WHERE ${OWN} AND (title, entity) = (SELECT title, entity FROM runs WHERE id = ?)
    AND (id = ? OR id IN (SELECT run_id FROM entries WHERE kind = 'outcome'))`;
  const ids = idsOf(db, sql, id, id);
  return ids.includes(id) ? logsOf(db, ids) : [];
}

export function logsPastHorizon(db: Db, now: string): RunLog[] {
  const sql = `SELECT id FROM runs JOIN run_inputs ON run_id = id WHERE ${OWN}
    AND json_valid(inputs) AND julianday(created_at) + (inputs ->> '$.case.scenario.horizon_days') < julianday(?)`;
  return logsOf(db, idsOf(db, sql, now));
}

export function latestLocalRun(db: Db): RunInputs | undefined {
  const [id] = idsOf(db, `SELECT id FROM runs WHERE ${OWN} ORDER BY created_at DESC LIMIT 1`);
  return id === undefined ? undefined : (unlessDamaged(() => readInputs(db, id)) ?? undefined);
}

export function runsWithVetoes(db: Db): string[] {
  const sql = `SELECT run_id FROM entries, json_each(iif(json_valid(body), body, '{}'), '$.notes') AS note
    WHERE kind = 'call' AND note.value ->> 'veto' IS NOT NULL GROUP BY run_id ORDER BY max(at) DESC`;
  return idsOf(db, sql);
}

/** One at a time, since an installation may hold thousands. */
export function* ownRecords(db: Db): Generator<RunRecord> {
  for (const id of idsOf(db, `SELECT id FROM runs WHERE ${OWN} ORDER BY created_at`)) {
    const record = unlessDamaged(() => readRecord(db, id));
    if (record) yield record;
  }
}
