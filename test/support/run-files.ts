import { importRun } from '@main/publish/import-run';
import type { Bundle } from '@main/publish/run-file/bundle';
import { encodeRunFile } from '@main/publish/run-file/encode';
import { hashJson } from '@main/system/hash';
import { openDatabase } from '@main/store/database';
import type { RunRecord } from '@shared/run/entries';
import { recordOf } from './records';

export function bundleOf(record: RunRecord): Bundle<never> {
  return { ...record, status: 'complete', contents: 'shown', transcripts: [], documents: [] };
}

export async function runFileOf(record: RunRecord, status: Bundle['status'] = 'complete'): Promise<Buffer> {
  return Buffer.from(await encodeRunFile({ bundle: { ...bundleOf(record), status } }));
}

/** A file as someone who knows the format would forge it: with every hash made anew, and no signature on it. */
export function resealed({ hash: _hash, signature: _signature, ...body }): Buffer {
  delete body.record.seals;
  for (const event of body.record.events) event.hash = hashJson(event.entry);
  return Buffer.from(JSON.stringify({ ...body, hash: hashJson(body) }));
}

/** Stores a run without starting the app. Its words include "Eligible collateral". */
export function storeRun(folder: string, record = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } })): string {
  const db = openDatabase(folder);
  importRun(db, bundleOf(record));
  db.close();
  return record.inputs.id;
}
