// What users stored with format 2 must open whole in every later version. These fixtures are never made anew.
// The database holds a finished run in steps, and one that was killed in SR's second dimension, after RC's whole turn.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { importRun } from '@main/publish/import-run';
import { loadRunFile } from '@main/publish/run-file/load';
import { databaseFile } from '@main/store/database';
import { folderSalt } from '@main/store/encryption';
import { examine } from '@main/store/examine';
import { openStore } from '@main/store/open';
import { listRuns, readRecord, readView } from '@main/store/runs';
import { keyFromPassphrase } from '@main/store/unlock';
import { RULES_VERSION } from '@shared/run/inputs';
import { assessCalls } from '@shared/run/tasks';
import { viewRun } from '@shared/run/view';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';

const fixture = (name: string) => path.join(ROOT, 'test/fixtures/format-2', name);
const load = async (file: string) => (await loadRunFile({ file }, () => {}))!;

// Sentences that code composes may be reworded. Every other field stays, and more may be added.
const { caveats: _caveats, questions: _questions, ...RUN } = JSON.parse(readFileSync(fixture('run.dissensus'), 'utf8'));
const { record: _record, hash: _hash, signature: SIGNATURE, ...SHOWN } = RUN;
const UNFINISHED = 'fa183a0e-2e9c-4634-8e23-310328454846';

test('a signed run file verifies, and says how far its steps could be checked', async () => {
  const db = databaseOf(new Laptop());
  importRun(db, await load(fixture('run.dissensus')));
  const run = readView(db, SHOWN.id);
  expect(run).toMatchObject(SHOWN);
  expect(run.version.signed_by).toMatchObject([{ author: 'Analyst' }]);
  expect(run.origin).toMatchObject({
    made_by: [{ key: SIGNATURE.key }],
    warnings: [],
    unchecked: [expect.stringMatching(/^An earlier release’s steps made 23 results. Their scores, .* sender’s word/)],
  });
});

test.each(['dissensus.db', 'encrypted.db'])('%s opens, and that run file still merges into it', async (name) => {
  const { data } = new Laptop();
  cpSync(fixture(name), databaseFile(data));
  const salt = folderSalt(data);
  expect(salt !== null).toBe(name === 'encrypted.db');
  const key = salt === null ? null : await keyFromPassphrase(data, 'correct horse battery', salt);
  const { db } = openStore(data, { exclusively: (work) => work() }, key);
  onTestFinished(() => void db.close());

  expect(examine(db)).toEqual({ general: [], runs: [] });
  expect(listRuns(db).map(({ status }) => status)).toEqual(['interrupted', 'complete']);
  expect(readView(db, SHOWN.id)).toMatchObject(SHOWN);
  expect(importRun(db, await load(fixture('run.dissensus'))).added).toEqual([]);
});

test('an unfinished run keeps its answers, and can be run again', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  cpSync(fixture('dissensus.db'), databaseFile(laptop.data));
  const db = databaseOf(laptop);
  const before = readRecord(db, UNFINISHED).entries;

  expect(await laptop.refusal('resume', UNFINISHED)).toContain('--again');
  expect(await laptop.json('resume', UNFINISHED, '--again', ...ollama.inSteps)).toMatchObject({
    rules: RULES_VERSION,
    status: 'complete',
  });
  expect(readRecord(db, UNFINISHED).entries).toEqual(before);

  const { file } = await laptop.json('export', UNFINISHED, '--contents', 'documents', '--out', 'run.dissensus');
  const other = databaseOf(new Laptop());
  importRun(other, await load(file));
  expect(readView(other, UNFINISHED).origin!.unchecked).toEqual([expect.stringMatching(/steps made 3 results/)]);
});

test('sensitivity that a later release asked is not passed off as the parameter’s alone', async () => {
  const record = await load(fixture('run.dissensus'));
  const caveats = () => viewRun(record, { status: 'complete', activities: [] }).caveats.join();
  expect(caveats()).not.toContain('later release');
  for (const call of assessCalls(record).filter(({ task }) => task.variant)) call.later_rules = RULES_VERSION;
  expect(caveats()).toContain('a swing may come from that change of steps');
});
